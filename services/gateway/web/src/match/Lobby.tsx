import { type ReactNode, useEffect } from "react";
import { useLocation } from "wouter";
import { api } from "../api/client";
import { useAction } from "../api/useAction";
import { useLive } from "../live/live";
import { refreshSessionQuietly, useMe } from "../session/session";
import { useStore } from "../store";
import { Button } from "../ui/Button";
import { featured, onShow, playMatch } from "./featured";
import { useMatch } from "./useMatch";
import { describeSettings } from "./wording";

const changes = ["sync", "invited", "invitation_ended", "match_started", "match_finished"];

/** Keeps the player's invitations and running match current on every screen, and tells of those not on show. */
export function Lobby() {
  const { player, match, invitations = [] } = useMe();
  const shown = useStore(onShow);
  const [location] = useLocation();

  useLive(({ name }) => {
    if (!changes.includes(name)) return;
    refreshSessionQuietly();
    // A read may trail its event by a moment.
    if (name !== "sync") setTimeout(refreshSessionQuietly, 1000);
  });
  useEffect(() => {
    if (!match) return;
    featured.set(match);
    return () => {
      // A verdict that was read elsewhere need not greet the player at home.
      if (featured.get() === match && window.location.pathname !== "/" && onShow.get().includes(match))
        featured.set("");
    };
  }, [match]);
  useEffect(() => () => featured.set(""), [player.id]);

  const waiting = match ? [] : invitations.filter((id) => !shown.includes(id)).slice(-3);
  return (
    <div
      aria-live="polite"
      className="pointer-events-none fixed inset-x-2 top-16 z-30 grid justify-items-center gap-2 sm:justify-items-end sm:px-2 print:hidden"
    >
      {waiting.map((id) => (
        <InvitationNotice key={id} id={id} />
      ))}
      {match && location !== "/" && !shown.includes(match) && (
        <Notice title="Your match is under way">
          <Button small tone="primary" onClick={() => playMatch(match)}>
            Go to it
          </Button>
        </Notice>
      )}
    </div>
  );
}

function InvitationNotice({ id }: { id: string }) {
  const me = useMe().player.id;
  const source = useMatch(id);
  const decline = useAction(async () => source.set(await api("POST /matches/{id}/decline", { id })));
  const match = source.data;
  const [from] = match?.players ?? [];
  if (match?.status !== "invited" || !from || from.id === me) return null;
  return (
    <Notice title={`${from.name} challenges you`} detail={describeSettings(match.settings)}>
      <Button small tone="primary" onClick={() => playMatch(id)}>
        Accept
      </Button>
      <Button small busy={decline.busy} onClick={() => decline.run()}>
        Decline
      </Button>
    </Notice>
  );
}

function Notice({ title, detail, children }: { title: string; detail?: string; children: ReactNode }) {
  return (
    <section
      aria-label={title}
      className="card rise pointer-events-auto flex w-full max-w-sm flex-wrap items-center justify-between gap-2 border-2 border-brand p-3 shadow-xl"
    >
      <div className="min-w-0">
        <p className="text-lg font-bold wrap-anywhere">{title}</p>
        {detail && <p className="text-sm text-muted">{detail}</p>}
      </div>
      <div className="flex gap-2">{children}</div>
    </section>
  );
}
