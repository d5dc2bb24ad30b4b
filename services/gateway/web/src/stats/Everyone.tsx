import { useState } from "react";
import type { Game } from "../api/schema";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { DailyChart } from "./DailyChart";

/** Opens the chart of a finished daily, for which there is no room under its board. */
export function Everyone({ game }: { game: Game }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button small onClick={() => setOpen(true)}>
        How everyone did
      </Button>
      {open && (
        <Dialog title="How everyone did" onClose={() => setOpen(false)}>
          <DailyChart puzzle={game.puzzle} own={game.status === "won" ? String(game.rows.length) : "X"} />
        </Dialog>
      )}
    </>
  );
}
