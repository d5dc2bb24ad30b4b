import { useState } from "react";
import type { GameKind } from "../api/schema";
import { NeedsAccount } from "../session/NeedsAccount";
import { Choice } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";
import { playMatch } from "./featured";
import { InviteForm } from "./InviteForm";
import { QuickMatch } from "./QuickMatch";

export default function ChallengeDialog({ game, onClose }: { game: GameKind; onClose(): void }) {
  const [way, setWay] = useState<"friend" | "quick">("friend");
  function onMatch(id: string) {
    onClose();
    playMatch(id);
  }
  return (
    <Dialog title={game === "grid" ? "Word Grid online" : "Start a duel"} onClose={onClose}>
      <NeedsAccount to="play against others">
        <div className="grid gap-4">
          <Choice
            label="Opponent"
            hideLabel
            value={way}
            onChange={setWay}
            options={[
              ["friend", "Invite a friend"],
              ["quick", "Quick match"],
            ]}
          />
          {way === "friend" && <InviteForm game={game} onMatch={onMatch} />}
          {way === "quick" && <QuickMatch game={game} onMatch={onMatch} />}
        </div>
      </NeedsAccount>
    </Dialog>
  );
}
