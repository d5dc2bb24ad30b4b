import { useState } from "react";
import type { GameKind } from "../api/schema";
import { NeedsAccount } from "../session/NeedsAccount";
import { Choice } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";
import { BotForm } from "./BotForm";
import { playMatch } from "./featured";
import { InviteForm } from "./InviteForm";
import { QuickMatch } from "./QuickMatch";

export default function ChallengeDialog({ game, onClose }: { game: GameKind; onClose(): void }) {
  const [way, setWay] = useState<"friend" | "quick" | "bot">("friend");
  function onMatch(id: string) {
    onClose();
    playMatch(id);
  }
  return (
    <Dialog title={game === "grid" ? "Word Grid online" : "Start a duel"} onClose={onClose}>
      <div className="grid gap-4">
        <Choice
          label="Opponent"
          hideLabel
          value={way}
          onChange={setWay}
          options={[
            ["friend", "A friend"],
            ["quick", "Quick match"],
            ["bot", "A bot"],
          ]}
        />
        {way === "bot" ? (
          <BotForm game={game} onMatch={onMatch} />
        ) : (
          <NeedsAccount to="play against other people">
            {way === "friend" ? (
              <InviteForm game={game} onMatch={onMatch} />
            ) : (
              <QuickMatch game={game} onMatch={onMatch} />
            )}
          </NeedsAccount>
        )}
      </div>
    </Dialog>
  );
}
