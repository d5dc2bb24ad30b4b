import { useEffect, useState } from "react";
import { clockText } from "../ui/format";
import { serverNow } from "./live";

/** Whole seconds until a time on the server's clock, never below zero. */
export function useSecondsUntil(time: string | undefined): number | undefined {
  const [now, setNow] = useState(() => Math.floor(serverNow() / 250));
  useEffect(() => {
    const timer = setInterval(() => setNow(Math.floor(serverNow() / 250)), 250);
    return () => clearInterval(timer);
  }, []);
  return time === undefined ? undefined : Math.max(0, Math.round(Date.parse(time) / 1000 - now / 4));
}

/** The time left, as 4:59. It turns red for the last ten seconds. */
export function Countdown({ to, label = "Time left" }: { to: string; label?: string }) {
  const seconds = useSecondsUntil(to) ?? 0;
  return (
    <span role="timer" aria-label={label} className={`tabular-nums ${seconds <= 10 ? "text-danger" : ""}`}>
      {clockText(seconds)}
    </span>
  );
}
