import type { ReactNode } from "react";
import type { Match } from "../api/schema";
import type { Resource } from "../api/useApi";

/** What every stage of a match is shown from. */
export interface MatchProps {
  match: Match;
  source: Resource<Match>;
  /** A button that leads away from the match. */
  leave?: ReactNode;
}
