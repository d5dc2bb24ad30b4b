import { useState } from "react";
import { api } from "../api/client";
import type { GameKind } from "../api/schema";
import { SizeChoice } from "../grid/SizeChoice";
import type { WordOptions } from "../play/options";
import { WordOptionsFields } from "../play/WordOptionsFields";
import { Choice } from "../ui/Choice";
import { TextField } from "../ui/fields";
import { Form } from "../ui/Form";

const clocks = {
  wordle: [
    [60, "1 min"],
    [180, "3 min"],
    [300, "5 min"],
    [600, "10 min"],
  ],
  grid: [
    [15, "15 s"],
    [30, "30 s"],
    [60, "1 min"],
    [180, "3 min"],
  ],
} as const;

export function InviteForm({ game, onMatch }: { game: GameKind; onMatch(id: string): void }) {
  const grid = game === "grid";
  const [opponent, setOpponent] = useState("");
  const [words, setWords] = useState<WordOptions>({});
  const [size, setSize] = useState(4);
  const [legs, setLegs] = useState(2);
  const [clock, setClock] = useState(grid ? 60 : 300);

  async function invite() {
    const options = grid ? { size, legs } : words;
    onMatch(
      (await api("POST /matches", { game, opponent: opponent.trim() || undefined, clock_seconds: clock, ...options }))
        .id,
    );
  }

  return (
    <Form submit={opponent.trim() ? "Send invitation" : "Get a link"} onSubmit={invite}>
      <TextField
        label="Opponent's name"
        hint="Leave it empty for a link that anyone can accept."
        value={opponent}
        onChange={setOpponent}
        autoComplete="off"
        autoCapitalize="none"
        spellCheck={false}
      />
      {grid ? (
        <>
          <SizeChoice value={size} onChange={setSize} />
          <Choice
            label="Legs"
            value={legs}
            onChange={setLegs}
            options={[
              [2, "Two, rated"],
              [1, "One"],
            ]}
          />
        </>
      ) : (
        <WordOptionsFields value={words} onChange={setWords} />
      )}
      <Choice<number>
        label={grid ? "Clock for each turn" : "Clock"}
        value={clock}
        onChange={setClock}
        options={clocks[game]}
      />
    </Form>
  );
}
