import { type CSSProperties, useEffect, useLayoutEffect, useRef, useState } from "react";
import type { Tournament } from "../../api/schema";
import { useApi } from "../../api/useApi";
import { Countdown } from "../../live/Countdown";
import { useLive } from "../../live/live";
import MatchView from "../../match/MatchView";
import { Button } from "../../ui/Button";
import { count } from "../../ui/format";
import { useTitle } from "../../ui/Page";
import { Loading } from "../../ui/states";
import { Announcement } from "../Announcement";
import { headline } from "../Progress";
import { figure } from "../wording";

export function OwnMatch({ tournament, match, onLeave }: { tournament: Tournament; match: string; onLeave(): void }) {
  const { name, you, status, ends_at, next_round_at } = tournament;
  const clock = next_round_at ?? ends_at;
  useTitle(you?.match ? "▶ Your match" : name);

  // The boards give up as much height as the banner takes, so that the keyboard stays in view.
  const banner = useRef<HTMLDivElement>(null);
  const [height, setHeight] = useState(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => setHeight(banner.current?.offsetHeight ?? 0));
    if (banner.current) observer.observe(banner.current);
    return () => observer.disconnect();
  }, []);

  return (
    <div style={{ "--banner": `${height}px` } as CSSProperties}>
      <div ref={banner} className="mx-auto grid max-w-3xl grid-cols-1 gap-1 pb-2 text-sm">
        <div className="flex items-center justify-between gap-2">
          <div className="min-w-0 leading-tight">
            <h1 className="truncate text-base font-bold">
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
        <p className="line-clamp-2 leading-tight wrap-anywhere text-muted max-sm:text-xs [@media(max-height:38rem)]:hidden">
          {you?.pairing?.why}
        </p>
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
