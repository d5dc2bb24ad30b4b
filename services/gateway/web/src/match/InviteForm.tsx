import { useState } from "react";
import { api } from "../api/client";
import { Choice } from "../ui/Choice";
import { TextField } from "../ui/fields";
import { Form } from "../ui/Form";
import { type ChallengeProps, GameOptionsFields } from "./GameOptionsFields";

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

export function InviteForm({ options, onOptions, onMatch }: ChallengeProps) {
  const grid = options.game === "grid";
  const [opponent, setOpponent] = useState("");
  const [clock, setClock] = useState(grid ? 60 : 300);

  async function invite() {
    const match = await api("POST /matches", {
      ...options,
      opponent: opponent.trim() || undefined,
      clock_seconds: clock,
    });
    onMatch(match.id);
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
      <GameOptionsFields value={options} onChange={onOptions} />
      {options.legs === 1 && <p className="-mt-3 text-sm text-muted">A match of one leg is unrated.</p>}
      <Choice<number>
        label={grid ? "Clock for each turn" : "Clock"}
        value={clock}
        onChange={setClock}
        options={clocks[options.game]}
      />
    </Form>
  );
}
