import { useState } from "react";
import { api } from "../../api/client";
import type { Entrant, Tournament } from "../../api/schema";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { entrantStatuses } from "../wording";
import { type Act, ActDialog } from "./ActDialog";

interface Props {
  tournament: Tournament;
  entrant: Entrant;
  /** Takes the entrant as an act left them, or nothing once they are removed. */
  onChanged(entrant?: Entrant): void;
  onClose(): void;
}

/** One entrant's join code, and all that the organiser can do about them. */
export function ManageEntrant(props: Props) {
  const { name, status, join_code } = props.entrant;
  const [asking, setAsking] = useState<Act>();
  if (asking) return <ActDialog act={asking} onClose={() => setAsking(undefined)} />;
  return (
    <Dialog title={name} onClose={props.onClose}>
      <p className="text-muted">{entrantStatuses[status]}</p>
      {join_code && (
        <p className="mt-3 grid rounded-xl bg-sunken p-3 text-center">
          <span className="eyebrow">Join code</span>
          <code className="text-2xl font-bold tracking-widest select-all">{join_code}</code>
        </p>
      )}
      <div className="mt-3 grid gap-2 sm:grid-cols-2">
        {actsFor(props).map((act) => (
          <Button key={act.name} tone={act.tone} onClick={() => setAsking(act)}>
            {act.name}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}

function actsFor({ tournament, entrant: { player, name, status, join_code }, onChanged }: Props): Act[] {
  const who = { id: tournament.id, player };
  const live = tournament.status !== "finished";
  const handle =
    (verb: "code" | "withdraw" | "disqualify"): Act["run"] =>
    ({ reason }) =>
      api(`POST /tournaments/{id}/entrants/{player}/${verb}`, { ...who, reason }).then(onChanged);

  const acts: (Act | false)[] = [
    !!join_code && {
      name: "Rename",
      effect: "The new name shows everywhere, in past rounds too.",
      asks: { label: "New name", initial: name, required: true },
      run: ({ text, reason }) =>
        api("POST /tournaments/{id}/entrants/{player}/name", { ...who, name: text, reason }).then(onChanged),
    },
    !!join_code && {
      name: "Reissue code",
      effect: `The old code stops working, and ${name} is signed out everywhere.`,
      run: handle("code"),
    },
    live &&
      status === "checked_in" && {
        name: "Withdraw",
        effect: `${name} is not paired again until they rejoin. Their results stand.`,
        run: handle("withdraw"),
      },
    live &&
      status !== "disqualified" && {
        name: "Disqualify",
        effect: `${name} is not paired again, and cannot rejoin. Their results stand.`,
        tone: "danger",
        run: handle("disqualify"),
      },
    live && {
      name: "Remove",
      effect: `${name} is struck off the list. This is only for someone who has not been in the draw.`,
      tone: "danger",
      run: ({ reason }) =>
        api("POST /tournaments/{id}/entrants/{player}/remove", { ...who, reason }).then(() => onChanged()),
    },
  ];
  return acts.filter((act) => !!act);
}
