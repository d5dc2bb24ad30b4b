import { useState } from "react";
import type { Game } from "../api/schema";
import { useAction } from "../api/useAction";
import { useLoad } from "../api/useApi";
import { ChallengeButton } from "../match/ChallengeButton";
import { useMe } from "../session/session";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Form } from "../ui/Form";
import { announce } from "../ui/notices";
import { Loaded } from "../ui/states";
import { wordOptions } from "./options";
import { resumeSolo, startAnother } from "./startSolo";
import { olderGame, SoloBoard } from "./SoloBoard";
import { WordOptionsFields } from "./WordOptionsFields";

export function Solo() {
  const player = useMe().player.id;
  const source = useLoad(player, () => resumeSolo(player), { stale: olderGame });
  const [choosing, setChoosing] = useState(false);

  function begin(game: Game) {
    source.set(game);
    setChoosing(false);
    announce(`New game: ${game.length} letters, ${game.max_guesses} guesses.`);
  }
  const again = useAction(async () => begin(await startAnother(player)));

  return (
    <>
      <Loaded of={source}>
        {(game) => (
          <SoloBoard
            key={game.id}
            game={game}
            source={source}
            tools={
              <>
                <Button small icon="sliders" aria-label="New game" onClick={() => setChoosing(true)}>
                  <span>
                    New<span className="max-[359px]:hidden"> game</span>
                  </span>
                </Button>
                <ChallengeButton game="wordle">Duel</ChallengeButton>
              </>
            }
            next={
              <Button tone="primary" busy={again.busy} onClick={() => again.run()}>
                Play again
              </Button>
            }
          />
        )}
      </Loaded>
      {choosing && <NewGameDialog player={player} onStarted={begin} onClose={() => setChoosing(false)} />}
    </>
  );
}

function NewGameDialog({
  player,
  onStarted,
  onClose,
}: {
  player: string;
  onStarted(game: Game): void;
  onClose(): void;
}) {
  const [options, setOptions] = useState(wordOptions.get);
  return (
    <Dialog title="New game" onClose={onClose}>
      <Form submit="Start" onSubmit={() => startAnother(player, options).then(onStarted)}>
        <WordOptionsFields value={options} onChange={setOptions} />
      </Form>
    </Dialog>
  );
}
