import { useState } from "react";
import { api, once } from "../api/client";
import { Choice } from "../ui/Choice";
import { PasswordField, TextField } from "../ui/fields";
import { Form } from "../ui/Form";
import { sessionChanged } from "./session";

/** Makes an account for a visitor, or signs them in to theirs. */
export function SignInForm() {
  const [way, setWay] = useState<"up" | "in">("up");
  const [name, setName] = useState("");
  const [password, setPassword] = useState("");
  const signingUp = way === "up";

  async function submit() {
    await api(signingUp ? "POST /accounts" : "POST /tokens", { name: name.trim(), password }, once);
    await sessionChanged();
  }

  return (
    <div className="grid gap-4">
      <Choice
        label="How to get in"
        hideLabel
        value={way}
        onChange={setWay}
        options={[
          ["up", "Sign up"],
          ["in", "Sign in"],
        ]}
      />
      <Form key={way} submit={signingUp ? "Create account" : "Sign in"} onSubmit={submit}>
        <TextField
          label="Name"
          hint={signingUp && "3 to 24 letters, digits, _ or -"}
          value={name}
          onChange={setName}
          required
          autoComplete="username"
          autoCapitalize="none"
          spellCheck={false}
        />
        <PasswordField
          label="Password"
          hint={signingUp && "At least 8 characters. Your games so far stay yours."}
          fresh={signingUp}
          value={password}
          onChange={setPassword}
        />
      </Form>
    </div>
  );
}
