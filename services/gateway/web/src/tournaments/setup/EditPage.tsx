import { useLocation } from "wouter";
import { api } from "../../api/client";
import { ButtonLink } from "../../ui/Button";
import { Page } from "../../ui/Page";
import { Empty, Loaded } from "../../ui/states";
import { useTournament } from "../useTournament";
import { choicesOf } from "./choices";
import { SettingsForm } from "./SettingsForm";

export default function EditPage() {
  const [, navigate] = useLocation();
  return (
    <Loaded of={useTournament()}>
      {(tournament) => {
        const { id, organising, status, entrants } = tournament;
        return (
          <Page title="Edit tournament" actions={<ButtonLink href={`/t/${id}`}>Back</ButtonLink>}>
            <div className="card">
              {organising && status === "open" ? (
                <SettingsForm
                  initial={choicesOf(tournament)}
                  players={entrants > 1 ? entrants : 30}
                  submit="Save changes"
                  onSubmit={async (request) => {
                    await api("PUT /tournaments/{id}", { id, ...request });
                    navigate(`/t/${id}`);
                  }}
                />
              ) : (
                <Empty title="These settings are fixed">Only the organiser can change them, until the start.</Empty>
              )}
            </div>
          </Page>
        );
      }}
    </Loaded>
  );
}
