import { useState } from "react";
import { api } from "../../api/client";
import type { Change, Pairing } from "../../api/schema";
import { useLoad } from "../../api/useApi";
import { Dialog } from "../../ui/Dialog";
import { Select, TextField } from "../../ui/fields";
import { Form, Refusal } from "../../ui/Form";
import { count, figure } from "../../ui/format";
import { toast } from "../../ui/notices";
import { Loading } from "../../ui/states";
import { Table } from "../../ui/Table";

/** Few enough that the reason and the button stay in view on a laptop. */
const mostShown = 3;

/** Changes the result of a pairing's last match, after showing who would move. */
export default function Correction({ id, pairing, onClose }: { id: string; pairing: Pairing; onClose(): void }) {
  const { players, names, match = "", matches, result } = pairing;
  const [winner, setWinner] = useState(players.find((player) => player !== result?.winner) ?? "");
  const [reason, setReason] = useState("");
  const correction = { id, match, winner: winner || null };
  const preview = useLoad(winner, () => api("POST /tournaments/{id}/corrections", { ...correction, dry_run: true }));

  async function correct() {
    await api("POST /tournaments/{id}/corrections", { ...correction, reason });
    onClose();
    toast("The result is corrected.");
  }
  return (
    <Dialog title="Correct a result" onClose={onClose}>
      <Form submit="Correct the result" onSubmit={correct}>
        <Select
          label={matches.length > 1 ? `Right result of match ${matches.length}` : "Right result"}
          value={winner}
          onChange={setWinner}
          options={[...players.map((player, side) => [player, `${names[side]} won`] as const), ["", "A draw"]]}
        />
        <div aria-live="polite" className="min-w-0">
          {preview.data ? (
            <Moves changes={preview.data.changes} players={players} />
          ) : preview.error ? (
            <Refusal error={preview.error} />
          ) : (
            <Loading label="Working out who moves" />
          )}
        </div>
        <TextField
          label="Reason"
          hint="Everyone can read it. Ratings and past pairings stand."
          value={reason}
          onChange={setReason}
          required
          autoComplete="off"
        />
      </Form>
    </Dialog>
  );
}

const move = (before: number, after: number) =>
  before === after ? figure(after) : `${figure(before)} → ${figure(after)}`;

function Moves({ changes, players }: { changes: Change[]; players: string[] }) {
  if (changes.length === 0) return <p className="rounded-xl bg-sunken p-3">Nobody would move.</p>;
  const concerned = ({ player }: Change) => players.includes(player);
  const shown = changes.filter((change, index) => index < mostShown || concerned(change));
  return (
    <>
      <p className="font-semibold">{count(changes.length, "player")} would move.</p>
      <Table
        caption="Who would move"
        rows={shown}
        rowKey={({ player }) => player}
        highlight={concerned}
        columns={[
          { header: "Player", cell: ({ name }) => <bdi className="wrap-anywhere">{name}</bdi> },
          {
            header: "Rank",
            numeric: true,
            cell: ({ rank_before: before, rank_after: after }) => (
              <span
                className={`whitespace-nowrap ${after < before ? "text-good" : after > before ? "text-danger" : ""}`}
              >
                {move(before, after)}
              </span>
            ),
          },
          {
            header: "Points",
            numeric: true,
            cell: (change) => (
              <span className="whitespace-nowrap">{move(change.points_before, change.points_after)}</span>
            ),
          },
        ]}
      />
      {changes.length > shown.length && (
        <p className="text-sm text-muted">And {figure(changes.length - shown.length)} more.</p>
      )}
    </>
  );
}
