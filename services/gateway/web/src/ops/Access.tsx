import { useState } from "react";
import type { Policy } from "../api/schema";
import { Checkbox, TextField } from "../ui/fields";
import { Form } from "../ui/Form";
import { toast } from "../ui/notices";
import { Card } from "../ui/Page";
import { Loaded } from "../ui/states";
import { operate, useOps } from "./operator";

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
