import { useParams } from "wouter";
import { useTitle } from "../ui/Page";
import MatchView from "./MatchView";

export default function MatchPage() {
  const { id = "" } = useParams();
  useTitle("Match");
  return (
    <>
      <h1 className="sr-only">Match</h1>
      <MatchView id={id} />
    </>
  );
}
