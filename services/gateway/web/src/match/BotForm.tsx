import { useState } from "react";
import { api } from "../api/client";
import type { GameKind, Strength } from "../api/schema";
import { SizeChoice } from "../grid/SizeChoice";
import type { WordOptions } from "../play/options";
import { WordOptionsFields } from "../play/WordOptionsFields";
import { savedStore, useStore } from "../store";
import { Choice } from "../ui/Choice";
import { Form } from "../ui/Form";

const lastStrength = savedStore<Strength>("strength", "medium");

/** Starts a match against a house bot, for which no account is needed. */
export function BotForm({ game, onMatch }: { game: GameKind; onMatch(id: string): void }) {
  const strength = useStore(lastStrength);
  const [words, setWords] = useState<WordOptions>({});
  const [size, setSize] = useState(4);
  const [legs, setLegs] = useState(1);

  async function start() {
    onMatch((await api("POST /bot-matches", { game, strength, ...(game === "grid" ? { size, legs } : words) })).id);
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
      {game === "grid" ? (
        <>
          <SizeChoice value={size} onChange={setSize} />
          <Choice
            label="Legs"
            value={legs}
            onChange={setLegs}
            options={[
              [1, "One"],
              [2, "Two"],
            ]}
          />
        </>
      ) : (
        <WordOptionsFields value={words} onChange={setWords} />
      )}
    </Form>
  );
}
