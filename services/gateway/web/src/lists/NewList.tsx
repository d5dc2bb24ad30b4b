import { useState } from "react";
import { api } from "../api/client";
import { FileField, TextArea, TextField } from "../ui/fields";
import { Form } from "../ui/Form";
import { count } from "../ui/format";
import { toast } from "../ui/notices";
import { Card } from "../ui/Page";
import { decodeText, largestFile, splitWords, wordsPart } from "./words";

export function NewList({ onCreated }: { onCreated(): void }) {
  const [name, setName] = useState("");
  const [text, setText] = useState("");
  const answers = splitWords(text);

  async function read(file: File) {
    if (file.size > largestFile) return toast(`${file.name} is larger than 1 MB.`);
    const content = decodeText(new Uint8Array(await file.arrayBuffer()));
    if (content.includes("\0")) return toast(`${file.name} is not a text file. Save it as text or CSV.`);
    const words = wordsPart(content);
    if (!words.text.trim()) return toast(`${file.name} has no words${words.under ? ` under “${words.under}”` : ""}.`);
    if (words.under) toast(`Took the column under “${words.under}”.`);
    setText((before) => `${before}\n${words.text}`.trim());
    setName((before) => before || file.name.replace(/\.\w+$/, "").slice(0, 80));
  }

  async function create() {
    const list = await api("POST /word-lists", { name: name.trim(), answers });
    toast(`Saved, with ${count(list.size, "word")}.`);
    setName("");
    setText("");
    onCreated();
  }

  return (
    <Card title="New list">
      <Form submit="Save list" onSubmit={create}>
        <TextField label="List name" required maxLength={80} value={name} onChange={setName} />
        <TextArea
          label="Words"
          hint={`${count(answers.length, "word")} so far. Each has four to seven letters, A to Z; 20,000 at most.`}
          placeholder="planet, comet, orbit, nebula"
          rows={6}
          required
          spellCheck={false}
          autoCapitalize="none"
          value={text}
          onChange={setText}
        />
        <FileField
          label="Or add a file"
          hint="Text or CSV, up to 1 MB."
          accept=".txt,.csv,text/plain,text/csv"
          onFile={read}
        />
      </Form>
    </Card>
  );
}
