import { lazy, type ReactNode, Suspense, useState } from "react";
import type { GameKind } from "../api/schema";
import { Button } from "../ui/Button";

const ChallengeDialog = lazy(() => import("./ChallengeDialog"));

/** Opens the ways to find an opponent. */
export function ChallengeButton({ game, children }: { game: GameKind; children: ReactNode }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button small tone="primary" icon="bolt" onClick={() => setOpen(true)}>
        {children}
      </Button>
      <Suspense>{open && <ChallengeDialog game={game} onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
