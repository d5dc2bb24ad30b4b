import { useState } from "react";
import { prefix } from "../api/client";
import { problemOf } from "../api/problem";
import { useAction } from "../api/useAction";
import { Button } from "../ui/Button";
import { Refusal } from "../ui/Form";
import { Card } from "../ui/Page";
import { bytes } from "./format";
import { adminToken, noteAction } from "./operator";

export function Backup() {
  const [received, setReceived] = useState(0);
  // A plain link could not carry the token.
  const { run, busy, error } = useAction(
    async () => {
      const response = await fetch(`${prefix}/ops/backup`, {
        headers: { Authorization: `Bearer ${adminToken.get()}` },
      });
      if (!response.ok) throw await problemOf(response);
      let size = 0;
      const counter = new TransformStream<Uint8Array, Uint8Array>({
        transform(chunk, next) {
          setReceived((size += chunk.length));
          next.enqueue(chunk);
        },
      });
      const href = URL.createObjectURL(await new Response(response.body?.pipeThrough(counter)).blob());
      const download = /filename="?([^";]+)/.exec(response.headers.get("Content-Disposition") ?? "")?.[1];
      Object.assign(document.createElement("a"), { href, download: download ?? "wordclash.backup" }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
      noteAction();
    },
    { inline: true },
  );
  return (
    <Card title="Backup">
      <p className="text-muted">
        One file holds everything, with password hashes and the words of games under way, so keep it private. For a
        large log, use <code>wordclash backup</code>.
      </p>
      <Refusal error={error} />
      <Button className="mt-auto" icon="download" busy={busy} onClick={run}>
        {busy ? `Received ${bytes(received)}` : "Download a backup"}
      </Button>
    </Card>
  );
}
