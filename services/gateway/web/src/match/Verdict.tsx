import type { ReactNode } from "react";
import { api } from "../api/client";
import { useAction } from "../api/useAction";
import { ghostBoard } from "../replay/GhostButton";
import { LookBack } from "../replay/LookBack";
import { hasAccount, useMe } from "../session/session";
import { Button, ButtonLink } from "../ui/Button";
import { Outcome } from "../ui/Outcome";
import { playMatch } from "./featured";
import type { MatchProps } from "./props";
import { RatingChanges } from "./RatingChanges";
import { describeResult } from "./wording";

/** The referee's verdict on a finished match. Its children are further buttons. */
export function Verdict({ match, leave, children }: MatchProps & { children?: ReactNode }) {
  const { player: me } = useMe();
  const { title, why } = describeResult(match, me.id);
  const rematch = useAction(async () => playMatch((await api("POST /matches/{id}/rematch", { id: match.id })).id));
  // Only its owner, who is the first player, may start play on a custom list.
  const askers = match.settings.word_list ? match.players.slice(0, 1) : match.players;
  const mayRematch =
    (hasAccount(me) || match.players.some(({ bot }) => bot)) &&
    !match.tournament &&
    askers.some(({ id }) => id === me.id);
  return (
    <Outcome
      won={match.result?.winner === me.id}
      title={title}
      detail={why}
      actions={
        <>
          {mayRematch && (
            <Button tone="primary" busy={rematch.busy} onClick={() => rematch.run()}>
              Rematch
            </Button>
          )}
          {match.tournament && !location.pathname.startsWith("/t/") && (
            <ButtonLink tone="primary" href={`/t/${match.tournament}`}>
              To the tournament
            </ButtonLink>
          )}
          {children}
          {leave}
          <LookBack id={match.id} ghost={ghostBoard(match, me.id)} />
        </>
      }
    >
      <RatingChanges match={match} />
    </Outcome>
  );
}
