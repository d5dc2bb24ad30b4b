import { useState } from "react";
import { createStore, useStore } from "../store";
import { Button } from "../ui/Button";
import { CopyButton } from "../ui/CopyButton";
import { Confirm } from "../ui/Dialog";
import { Card } from "../ui/Page";
import { adminToken, operate } from "./operator";

/** It outlives the card, which goes for a moment if a read with the old token is refused before the new one arrives. */
const drawn = createStore("");

export function Token() {
  const [asking, setAsking] = useState(false);
  const [fresh, current] = [useStore(drawn), useStore(adminToken)];
  async function rotate() {
    const { token } = await operate("POST /ops/token", {});
    drawn.set(token);
    adminToken.set(token);
  }
  return (
    <Card title="Admin token">
      {fresh === current ? (
        <>
          <p>Keep the new token now: it is not shown again.</p>
          <code className="rounded-xl bg-sunken p-3 wrap-anywhere select-all">{fresh}</code>
          <CopyButton text={fresh}>Copy the token</CopyButton>
        </>
      ) : (
        <p className="text-muted">Rotating draws a new token, and ends the old one on every instance at once.</p>
      )}
      <Button className="mt-auto" tone="danger" icon="lock" onClick={() => setAsking(true)}>
        Rotate the token
      </Button>
      {asking && (
        <Confirm title="Rotate the admin token?" action="Rotate" onConfirm={rotate} onClose={() => setAsking(false)}>
          <p>Prometheus, backup jobs and other operators are shut out until they have the new one.</p>
        </Confirm>
      )}
    </Card>
  );
}
