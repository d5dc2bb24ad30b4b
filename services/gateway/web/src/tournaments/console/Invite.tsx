import { useState } from "react";
import { api } from "../../api/client";
import type { Roster } from "../../api/schema";
import { useAction } from "../../api/useAction";
import { useLink } from "../../app/useLink";
import { ButtonLink } from "../../ui/Button";
import { CopyButton } from "../../ui/CopyButton";
import { FileField } from "../../ui/fields";
import { Refusal } from "../../ui/Form";
import { count } from "../../ui/format";
import { LoopbackWarning } from "../../ui/LoopbackWarning";
import { Card } from "../../ui/Page";
import { QrCode } from "../QrCode";
import type { TournamentProps } from "../useTournament";

/** The ways in: the link, its QR code, and a roster. */
export default function Invite({ tournament, source }: TournamentProps) {
  const { id, entry_open, entry_closed, entrants, status, settings } = tournament;
  const link = useLink(`/t/${id}`);
  const admitting = entry_open || entry_closed || status === "open";
  return (
    <Card title={entry_open ? "Let players in" : "Share"}>
      <LoopbackWarning link={link} />
      <div className="@container">
        <div className="grid grid-cols-1 gap-4 @2xl:grid-cols-[3fr_2fr]">
          <div className="flex items-center gap-3">
            <QrCode text={link} label="QR code of the entry link" className="size-28 border border-line @2xl:size-40" />
            <div className="grid min-w-0 justify-items-start gap-2 text-sm">
              <p className="wrap-anywhere select-all">{link}</p>
              <CopyButton small text={link}>
                Copy link
              </CopyButton>
              {entry_open && (
                <p className="text-muted">
                  Players open it and {settings.accounts_only ? "sign in" : "type a nickname"}, or give their join code.
                </p>
              )}
            </div>
          </div>
          <div className="grid grid-cols-1 content-start gap-3 border-line empty:hidden @max-2xl:border-t @max-2xl:pt-3 @2xl:border-l @2xl:pl-4">
            {admitting && <RosterUpload id={id} onAdded={source.reload} />}
            {entrants > 0 && <ButtonLink href={`/t/${id}/cards`}>Join-code cards</ButtonLink>}
          </div>
        </div>
      </div>
    </Card>
  );
}

function RosterUpload({ id, onAdded }: { id: string; onAdded(): void }) {
  const [added, setAdded] = useState<Roster>();
  const upload = useAction(
    async (file: File) => {
      setAdded(undefined);
      setAdded(await api("POST /tournaments/{id}/roster", { id }, { body: file, timeout: 130_000 }));
      onAdded();
    },
    { inline: true },
  );
  const warnings = added?.warnings ?? [];
  return (
    <div className="grid grid-cols-1 gap-2">
      <FileField
        label="Or upload a roster"
        hint="A list of names as CSV, text or Excel. Each gets a join code."
        accept=".csv,.tsv,.txt,.xlsx,text/*"
        onFile={upload.run}
      />
      <Refusal error={upload.error} />
      <div role="status" className="text-sm wrap-anywhere empty:sr-only">
        {upload.busy && "Reading the roster…"}
        {added && <p className="font-semibold text-good">Added {count(added.entrants.length, "player")}.</p>}
        {warnings.slice(0, 5).map((warning) => (
          <p key={warning}>{warning}</p>
        ))}
        {warnings.length > 5 && <p>And {count(warnings.length - 5, "more such name")}.</p>}
      </div>
    </div>
  );
}
