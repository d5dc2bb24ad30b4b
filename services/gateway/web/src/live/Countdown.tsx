import { useEffect, useState } from "react";
import { clockText } from "../ui/format";
import { serverNow } from "./live";

/** The server's clock in seconds, to a quarter. */
function useServerSeconds(): number {
  const [quarters, setQuarters] = useState(() => Math.floor(serverNow() / 250));
  useEffect(() => {
    const timer = setInterval(() => setQuarters(Math.floor(serverNow() / 250)), 250);
    return () => clearInterval(timer);
  }, []);
  return quarters / 4;
}

/** Whole seconds until a time on the server's clock, never below zero. */
export function useSecondsUntil(time: string | undefined): number | undefined {
  const now = useServerSeconds();
  return time === undefined ? undefined : Math.max(0, Math.round(Date.parse(time) / 1000 - now));
}

/** The time that has passed, as 0:42. */
export function Stopwatch({ from }: { from: string }) {
  const seconds = Math.max(0, Math.floor(useServerSeconds() - Date.parse(from) / 1000));
  return (
    <span role="timer" aria-label="Time taken" className="tabular-nums">
      {clockText(seconds)}
    </span>
  );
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
