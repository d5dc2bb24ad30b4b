import { Link, useLocation, useSearchParams } from "wouter";
import type { RankHistory, Tournament } from "../../api/schema";
import { useLink } from "../../app/useLink";
import { ButtonLink } from "../../ui/Button";
import { CopyButton } from "../../ui/CopyButton";
import { TextField } from "../../ui/fields";
import { Card, Page } from "../../ui/Page";
import { Empty, Loaded } from "../../ui/states";
import { Download } from "../Downloads";
import { localTime } from "../localTime";
import { MomentText } from "../tables/Audit";
import { RoundPairings } from "../tables/Pairings";
import { Path } from "../tables/Path";
import { Standings } from "../tables/Standings";
import { useAddress } from "../useAddress";
import { useTable } from "../useTable";
import { useTournament } from "../useTournament";
import { roundName } from "../wording";
import { RankChart } from "./RankChart";
import { Stepper } from "./Stepper";

/** A tournament at any of its moments. The address holds the moment and the chosen player, so it can be sent on. */
export default function ReplayPage() {
  return <Loaded of={useTournament()}>{(tournament) => <Replay key={tournament.id} tournament={tournament} />}</Loaded>;
}

function Replay({ tournament }: { tournament: Tournament }) {
  const { id, name, status, round, version } = tournament;
  const [params] = useSearchParams();
  const player = params.get("player");
  const link = useLink(useAddress()({}));
  // The server folds the whole log for a chart, so one that is still being played is read once a round.
  const edition = status === "finished" ? version : round;
  const top = useTable("GET /tournaments/{id}/rank-history", { id }, edition);
  const own = useTable("GET /tournaments/{id}/rank-history", player ? { id, players: player } : null, edition).data;
  return (
    <Page
      title={`Replay: ${name}`}
      width="wide"
      actions={
        <>
          <CopyButton small text={link}>
            Link to this moment
          </CopyButton>
          {status === "finished" && (
            <Download id={id} file="archive">
              Archive
            </Download>
          )}
          <ButtonLink small href={`/t/${id}`}>
            Back to the tournament
          </ButtonLink>
        </>
      }
    >
      <Loaded of={top}>
        {({ moments, lines }) => {
          if (round === 0) return <Empty title="Nothing to replay">No round has been played.</Empty>;
          const fits = own?.moments.at(-1)?.version === moments.at(-1)?.version;
          const charted = lines.some((line) => line.player === player);
          const extra = own?.lines.filter((line) => fits && !charted && line.player === player) ?? [];
          return <Story tournament={tournament} moments={moments} lines={[...lines, ...extra]} />;
        }}
      </Loaded>
    </Page>
  );
}

function Story({ tournament, moments, lines }: RankHistory & { tournament: Tournament }) {
  const [params] = useSearchParams();
  const [, navigate] = useLocation();
  const address = useAddress();
  const player = params.get("player");
  const time = Date.parse(params.get("time") ?? "") || undefined;
  const version = Number(params.get("at")) || Infinity;
  const at = Math.max(
    0,
    moments.findLastIndex((each) => (time ? Date.parse(each.time) <= time : each.version <= version)),
  );
  const moment = moments[at];
  if (!moment) return null;

  // Between two moments, the round under way is the one that the later moment belongs to.
  const round = Math.max(1, ((time && moments[at + 1]) || moment).round);
  const corrections = moments.filter(({ action }) => action === "corrected");
  const step = (index: number) =>
    navigate(address({ at: String(moments[index]?.version), time: undefined }), { replace: true });
  function goToTime(typed: string) {
    if (Date.parse(typed)) navigate(address({ at: undefined, time: new Date(typed).toISOString() }), { replace: true });
  }

  return (
    <>
      <section aria-label="Timeline" className="card grid grid-cols-1 gap-4">
        <Stepper moments={moments} at={at} onStep={step} />
        <div className="flex flex-wrap items-start justify-between gap-3">
          <div aria-live="polite" className="min-h-16 min-w-0 flex-1 basis-60 text-lg">
            <MomentText moment={moment} />
          </div>
          <TextField
            label="Standings at any time"
            type="datetime-local"
            step={1}
            value={localTime(time ?? moment.time)}
            onChange={goToTime}
          />
        </div>
        <RankChart moments={moments} lines={lines} at={at} chosen={player} />
        {corrections.length > 0 && (
          <p className="flex flex-wrap gap-x-3 text-sm text-muted">
            Dashed lines mark corrections:
            {corrections.map((each, index) => (
              <Link
                key={each.version}
                href={address({ at: String(each.version), time: undefined })}
                replace
                className="link"
              >
                Correction {index + 1}
              </Link>
            ))}
          </p>
        )}
      </section>
      <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-2">
        <Card title="Standings then">
          <Standings
            tournament={tournament}
            asOf={time ? { time: new Date(time).toISOString() } : { version: moment.version }}
          />
        </Card>
        {player ? (
          <section aria-label="Path" className="card flex flex-col gap-3">
            <Path key={player} tournament={tournament} player={player} />
          </section>
        ) : (
          <Card title={`Pairings: ${roundName(tournament, round)}`}>
            <RoundPairings tournament={tournament} round={round} />
          </Card>
        )}
      </div>
    </>
  );
}
