import { type ReactNode, useState } from "react";
import { api } from "../api/client";
import { useApi, useLoad } from "../api/useApi";
import { Countdown, useSecondsUntil } from "../live/Countdown";
import { untilCounted } from "../stats/Counted";
import { Everyone } from "../stats/Everyone";
import { Button, ButtonLink } from "../ui/Button";
import { Figures, useTitle } from "../ui/Page";
import { Loaded } from "../ui/states";
import { wordOptions } from "./options";
import { olderGame, SoloBoard } from "./SoloBoard";

export default function DailyPage() {
  // A game that is open at midnight stays on show until its player asks for the next.
  const [visit, setVisit] = useState(0);
  useTitle("Daily word");
  return <Daily key={visit} onNextDay={() => setVisit(visit + 1)} />;
}

function Daily({ onNextDay }: { onNextDay(): void }) {
  const source = useLoad("daily", () => api("POST /games", { mode: "daily", hard: wordOptions.get().hard }), {
    stale: olderGame,
  });
  const today = useApi("GET /daily", {}).data;
  const dayOver = useSecondsUntil(today?.ends_at) === 0;
  const countdown = today && <Countdown to={today.ends_at} label="Time to the next word" />;
  return (
    <Loaded of={source}>
      {(game) => (
        <SoloBoard
          key={game.id}
          game={game}
          source={source}
          tools={
            game.status === "playing" &&
            countdown && <p className="pr-1 text-sm text-muted">Next word in {countdown}</p>
          }
          next={
            dayOver ? (
              <Button tone="primary" onClick={onNextDay}>
                Play the new word
              </Button>
            ) : (
              <ButtonLink href="/" tone="primary">
                Keep playing
              </ButtonLink>
            )
          }
        >
          <Streak game={game.id} countdown={countdown} />
          <Everyone game={game} />
        </SoloBoard>
      )}
    </Loaded>
  );
}

function Streak({ game, countdown }: { game: string; countdown: ReactNode }) {
  const { data, error } = useApi("GET /me/stats", { after: game }, untilCounted);
  const daily = data?.catching_up ? undefined : data?.daily;
  return (
    <>
      <Figures
        of={[
          ["Day streak", daily?.streak ?? "…"],
          ["Best streak", daily?.best_streak ?? "…"],
          ["Next word", countdown],
        ]}
      />
      {(error || data?.catching_up) && <p className="text-sm text-muted">Statistics are catching up.</p>}
    </>
  );
}
