import { useState } from "react";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Dialog";
import { Refusal } from "../ui/Form";
import { figure } from "../ui/format";
import { toast } from "../ui/notices";
import { Card } from "../ui/Page";
import { operate, useOps } from "./operator";

export function Rebuild() {
  const progress = useOps("GET /ops/stats", {}, 1000);
  const [asking, setAsking] = useState(false);
  const { folded = 0, total = 0, rebuilding, database } = progress.data ?? {};
  async function rebuild() {
    progress.set(await operate("POST /ops/stats/rebuild", {}));
    toast("The rebuild has begun.");
  }
  return (
    <Card title="Read models">
      <p className="text-muted">Statistics, ratings and history can be folded again from the log while play goes on.</p>
      {progress.data && (
        <label className="grid gap-1 text-sm font-semibold tabular-nums">
          {rebuilding ? "Rebuilding: " : ""}
          {figure(folded)} of {figure(total)} messages are in {database === "sqlite" ? "SQLite" : "PostgreSQL"}
          <progress
            className="h-2 w-full overflow-hidden rounded-full bg-sunken [&::-moz-progress-bar]:bg-brand [&::-webkit-progress-bar]:bg-sunken [&::-webkit-progress-value]:bg-brand"
            value={total ? folded : 1}
            max={total || 1}
          />
        </label>
      )}
      <Refusal error={progress.error} />
      <Button className="mt-auto" icon="restart" busy={rebuilding} onClick={() => setAsking(true)}>
        Rebuild
      </Button>
      {asking && (
        <Confirm
          title="Rebuild the read models?"
          action="Drop and rebuild"
          onConfirm={rebuild}
          onClose={() => setAsking(false)}
        >
          <p>Statistics are incomplete until it ends. The log is not touched.</p>
        </Confirm>
      )}
    </Card>
  );
}
