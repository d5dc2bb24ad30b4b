import { LoopbackWarning } from "./LoopbackWarning";

/** An address to give to a friend, and a warning if theirs could not open it. */
export function LinkToSend({ link }: { link: string }) {
  return (
    <>
      <p className="rounded-xl bg-sunken p-3 font-mono text-sm break-all select-all">{link}</p>
      <LoopbackWarning link={link} />
    </>
  );
}
