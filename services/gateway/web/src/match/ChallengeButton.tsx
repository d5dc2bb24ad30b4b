import { lazy, Suspense, useState } from "react";
import type { GameKind } from "../api/schema";
import { Button, type Look } from "../ui/Button";

const ChallengeDialog = lazy(() => import("./ChallengeDialog"));

/** Opens the ways to find an opponent. */
export function ChallengeButton({ game, size, ...look }: Look & { game: GameKind; size?: number }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button small tone="primary" icon="bolt" {...look} onClick={() => setOpen(true)} />
      <Suspense>{open && <ChallengeDialog game={game} size={size} onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
