import { useState } from "react";
import type { Policy } from "../api/schema";
import { createStore, useStore } from "../store";
import { Button } from "../ui/Button";
import { CopyButton } from "../ui/CopyButton";
import { Confirm } from "../ui/Dialog";
import { Checkbox, TextField } from "../ui/fields";
import { Form } from "../ui/Form";
import { toast } from "../ui/notices";
import { Card } from "../ui/Page";
import { Loaded } from "../ui/states";
import { adminToken, operate, useOps } from "./operator";

export function Access() {
  const policy = useOps("GET /ops/policy", {});
  return (
    <Card title="Who may do what">
      <Loaded of={policy}>{(saved) => <PolicyForm saved={saved} />}</Loaded>
    </Card>
  );
}

function PolicyForm({ saved }: { saved: Policy }) {
  const [closed, setClosed] = useState(saved.sign_ups_closed);
  const [limited, setLimited] = useState(saved.organisers_limited);
  const [names, setNames] = useState(saved.organisers.join(", "));
  async function save() {
    const organisers = names.split(/[\s,]+/).filter(Boolean);
    await operate("PUT /ops/policy", { sign_ups_closed: closed, organisers_limited: limited, organisers });
    toast("Saved.");
  }
  return (
    <Form submit="Save" tone="plain" onSubmit={save}>
      <Checkbox
        label="Close sign-ups"
        hint="Guests and entrants can still play."
        checked={closed}
        onChange={setClosed}
      />
      <Checkbox label="Limit who may make tournaments" checked={limited} onChange={setLimited} />
      {limited && <TextField label="Organisers" hint="Names, with commas between." value={names} onChange={setNames} />}
    </Form>
  );
}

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
