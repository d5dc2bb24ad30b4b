import { useState } from "react";
import { api, once } from "../api/client";
import { Choice } from "../ui/Choice";
import { TextField } from "../ui/fields";
import { Form } from "../ui/Form";
import { sessionChanged } from "./session";

const ways = { up: "Sign up", in: "Sign in", code: "Join code" };

/** Signs a visitor up, or in by password or by a tournament's join code. */
export function SignInForm({ onTournament }: { onTournament?(id: string): void }) {
  const [way, setWay] = useState<keyof typeof ways>("up");
  const [name, setName] = useState("");
  const [password, setPassword] = useState("");
  const [code, setCode] = useState("");

  async function submit() {
    const credentials = { name: name.trim(), password };
    const { tournament } = await (way === "up"
      ? api("POST /accounts", credentials, once)
      : api("POST /tokens", way === "in" ? credentials : { join_code: code.trim() }, once));
    await sessionChanged();
    if (tournament) onTournament?.(tournament);
  }

  const signingUp = way === "up";
  return (
    <div className="grid gap-4">
      <Choice
        label="How to get in"
        hideLabel
        value={way}
        onChange={setWay}
        options={[
          ["up", ways.up],
          ["in", ways.in],
          ["code", ways.code],
        ]}
      />
      <Form key={way} submit={signingUp ? "Create account" : "Sign in"} onSubmit={submit}>
        {way === "code" ? (
          <TextField
            label="Join code"
            hint="Your tournament's organiser has it."
            value={code}
            onChange={setCode}
            required
            autoComplete="off"
            autoCapitalize="characters"
          />
        ) : (
          <>
            <TextField
              label="Name"
              hint={signingUp ? "3 to 24 letters, digits, _ or -" : undefined}
              value={name}
              onChange={setName}
              required
              autoComplete="username"
              autoCapitalize="none"
              spellCheck={false}
            />
            <TextField
              label="Password"
              hint={signingUp ? "At least 8 characters. Your games so far stay yours." : undefined}
              type="password"
              value={password}
              onChange={setPassword}
              required
              autoComplete={signingUp ? "new-password" : "current-password"}
            />
          </>
        )}
      </Form>
    </div>
  );
}
