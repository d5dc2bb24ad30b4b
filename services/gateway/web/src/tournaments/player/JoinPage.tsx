import { Page } from "../../ui/Page";
import { CodeForm } from "./CodeForm";

/** The short address on every card. Its QR code brings the join code after a #, which no server or log sees. */
export default function JoinPage() {
  return (
    <Page title="Join your tournament" width="narrow">
      <div className="card">
        <CodeForm initial={location.hash.slice(1)} />
      </div>
    </Page>
  );
}
