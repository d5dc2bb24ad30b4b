import type { ComponentProps, ReactNode } from "react";
import { ScoredWords } from "./ScoredWords";

/** The stage, with the scored words beside it where there is room and below it where there is not. */
export function GridLayout({ children, ...words }: ComponentProps<typeof ScoredWords> & { children: ReactNode }) {
  return (
    <div className="@container">
      <div className="mx-auto grid max-w-xl grid-cols-1 items-start gap-4 sideways:max-w-none @4xl:max-w-none @4xl:grid-cols-[36rem_17rem] @4xl:justify-center @4xl:gap-8">
        <div className="stage">{children}</div>
        <ScoredWords {...words} />
      </div>
    </div>
  );
}
