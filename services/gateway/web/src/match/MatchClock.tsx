import { useEffect } from "react";
import type { Match } from "../api/schema";
import { Countdown, useSecondsUntil } from "../live/Countdown";
import { announce } from "../ui/notices";

export function MatchClock({ match: { status, paused, deadline } }: { match: Match }) {
  const running = status === "playing" ? deadline : undefined;
  const seconds = useSecondsUntil(running);
  useEffect(() => {
    if (seconds === 30 || seconds === 10) announce(`${seconds} seconds left.`);
  }, [seconds]);
  if (running) return <Countdown to={running} />;
  return <span className="eyebrow">{status === "playing" && paused ? "Paused" : "vs"}</span>;
}
