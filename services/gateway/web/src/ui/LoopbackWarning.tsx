import { isLoopback } from "./loopback";

/** Says how to mend a link that no other device can follow. */
export function LoopbackWarning({ link }: { link: string }) {
  if (!isLoopback(link)) return null;
  const port = new URL(link).port || "8080";
  return (
    <div
      role="note"
      className="rounded-xl border-l-4 border-present bg-sunken px-3 py-2 text-left text-sm print:hidden"
    >
      <p className="font-bold">This link works only on this computer.</p>
      <p>
        For other devices, start the server with <code className="whitespace-nowrap">--listen :{port}</code>, then open
        this page at the computer's network address, or give that address as{" "}
        <code className="whitespace-nowrap">--public-url</code>.
      </p>
    </div>
  );
}
