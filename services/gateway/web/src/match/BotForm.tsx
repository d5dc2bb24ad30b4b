import { api } from "../api/client";
import type { Strength } from "../api/schema";
import { savedStore, useStore } from "../store";
import { Choice } from "../ui/Choice";
import { Form } from "../ui/Form";
import { type ChallengeProps, GameOptionsFields } from "./GameOptionsFields";

const lastStrength = savedStore<Strength>("strength", "medium");

/** Starts a match against a house bot, for which no account is needed. */
export function BotForm({ options, onOptions, onMatch }: ChallengeProps) {
  const strength = useStore(lastStrength);

  async function start() {
    onMatch((await api("POST /bot-matches", { ...options, strength })).id);
  }
  return (
    <Form submit="Play the bot" onSubmit={start}>
      <p className="text-muted">
        A house bot is always ready. It sees only what a player would, and the match is unrated.
      </p>
      <Choice
        label="Strength"
        value={strength}
        onChange={lastStrength.set}
        options={[
          ["easy", "Easy"],
          ["medium", "Medium"],
          ["hard", "Hard"],
        ]}
      />
      <GameOptionsFields value={options} onChange={onOptions} />
    </Form>
  );
}
