import { lazy, Suspense, useState } from "react";
import type { Match } from "../api/schema";
import { Button, type Look } from "../ui/Button";

const GhostDialog = lazy(() => import("./GhostDialog"));

/** The board of a finished match that this player may send as a ghost. On a custom list only its owner, the first player, may. */
export function ghostBoard({ players, settings }: Match, player: string): string | undefined {
  const senders = settings.word_list ? players.slice(0, 1) : players;
  return senders.find(({ id, rows }) => id === player && rows.length > 0)?.game;
}

/** Makes a link at which a friend races a finished board. */
export function GhostButton({ board, ...look }: Look & { board: string }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button small icon="ghost" {...look} onClick={() => setOpen(true)}>
        Send ghost
      </Button>
      <Suspense>{open && <GhostDialog board={board} onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
