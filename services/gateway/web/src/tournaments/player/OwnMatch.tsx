import { type CSSProperties, useEffect, useEffectEvent, useRef, useState } from "react";
import type { Tournament } from "../../api/schema";
import { useApi } from "../../api/useApi";
import { Countdown } from "../../live/Countdown";
import { useLive } from "../../live/live";
import MatchView from "../../match/MatchView";
import { Button } from "../../ui/Button";
import { count } from "../../ui/format";
import { toast } from "../../ui/notices";
import { useTitle } from "../../ui/Page";
import { Loading } from "../../ui/states";
import { Announcement } from "../Announcement";
import { headline } from "../Progress";
import { figure, opponent } from "../wording";
import { cue, prepareCue } from "./cue";
import { lastEntered } from "./lastEntered";

/** How long a verdict stays on show before the standings come back. */
const verdictMilliseconds = 6000;

/** The match to show in place of the tables: the player's own from its start until a moment after its end. */
export function useOwnMatch({ id, you }: Tournament) {
  const [current, player] = [you?.match, you?.standing.player];
  const [shown, setShown] = useState(current);
  const [known, setKnown] = useState(current);
  if (current !== known) {
    setKnown(current);
    if (current) setShown(current);
  }

  // In an Arena or a series the next match may replace a verdict before it has been read.
  const verdict = useRef("");
  useLive(({ name, data }) => {
    if (name !== "match_finished" || data.match !== shown) return;
    const { winner } = data.result as { winner: string | null };
    const word = data.secret ? ` The word was ${String(data.secret)}.` : "";
    verdict.current = `${winner ? (winner === player ? "You won" : "You lost") : "Nobody won"} your last match.${word} `;
  });
  const call = useEffectEvent(() => {
    cue();
    if (you?.pairing) toast(`${verdict.current}Go! You play ${opponent(you.pairing, you.standing.player)}.`);
    verdict.current = "";
  });
  useEffect(() => {
    if (current) return call();
    const timer = setTimeout(() => {
      setShown(undefined);
      verdict.current = "";
    }, verdictMilliseconds);
    return () => clearTimeout(timer);
  }, [current]);

  useEffect(() => {
    if (!player) return;
    lastEntered.set({ ...lastEntered.get(), [player]: id });
    return prepareCue();
  }, [id, player]);
  return { match: shown, leave: () => setShown(undefined), resume: () => setShown(current) };
}

export function OwnMatch({ tournament, match, onLeave }: { tournament: Tournament; match: string; onLeave(): void }) {
  const { name, you, status, announcement, ends_at, next_round_at } = tournament;
  const clock = next_round_at ?? ends_at;
  useTitle(you?.match ? "▶ Your match" : name);
  return (
    <div className="grid grid-cols-1 gap-2" style={{ "--banner": announcement ? "5.75rem" : "3rem" } as CSSProperties}>
      <div className="mx-auto flex h-10 w-full max-w-3xl items-center justify-between gap-2">
        <div className="min-w-0 leading-tight">
          <h1 className="truncate font-bold">
            {status === "paused" ? "Paused" : headline(tournament)}
            <span className="font-normal text-muted"> · {name}</span>
          </h1>
          {you && (
            <p className="truncate text-sm text-muted">
              Rank {figure(you.standing.rank)} · {count(you.standing.points, "point")}
              {you.standing.on_fire && " · counts double"}
              {clock && (
                <>
                  {next_round_at ? " · next in " : " · ends in "}
                  <Countdown to={clock} label={next_round_at ? "Next round in" : "Time left in the Arena"} />
                </>
              )}
            </p>
          )}
        </div>
        <Button small onClick={onLeave}>
          Standings
        </Button>
      </div>
      <div className="contents text-sm *:mx-auto *:w-full *:max-w-3xl">
        <Announcement tournament={tournament} />
      </div>
      <OnceOpen key={match} id={match} />
    </div>
  );
}

/** A pairing is known a moment before the referee has opened its match. */
function OnceOpen({ id }: { id: string }) {
  const { data, error, reload } = useApi("GET /matches/{id}", { id });
  const missing = !data && (!error || error.code === "not_found");
  useLive((event) => missing && event.data.match === id && reload());
  useEffect(() => {
    if (!missing) return;
    const timer = setInterval(reload, 1500);
    return () => clearInterval(timer);
  }, [missing, reload]);
  return missing ? <Loading label="Opening your match" /> : <MatchView id={id} />;
}
