import type { ReactNode } from "react";

/** Lets what is too wide scroll sideways, by keyboard too. */
export function Scroller({
  label,
  className = "",
  children,
}: {
  label: string;
  className?: string;
  children: ReactNode;
}) {
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a keyboard must be able to scroll it
    <div role="group" aria-label={label} tabIndex={0} className={`relative overflow-x-auto rounded-lg ${className}`}>
      {children}
    </div>
  );
}
