import { useLocation } from "wouter";
import { api } from "../../api/client";
import { NeedsAccount } from "../../session/NeedsAccount";
import { useMe } from "../../session/session";
import { Page } from "../../ui/Page";
import { defaults } from "./choices";
import { SettingsForm } from "./SettingsForm";

export default function NewPage() {
  const [, navigate] = useLocation();
  const { name } = useMe().player;
  return (
    <Page title="New tournament" lead="Your players need no accounts. You can change all this until the start.">
      <div className="card">
        <NeedsAccount to="run a tournament">
          <SettingsForm
            initial={{ ...defaults, name: `${name}'s tournament` }}
            players={30}
            submit="Create tournament"
            onSubmit={async (request) => navigate(`/t/${(await api("POST /tournaments", request)).id}`)}
          />
        </NeedsAccount>
      </div>
    </Page>
  );
}
