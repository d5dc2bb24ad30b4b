import type { Match, Seat } from "../api/schema";

/** In the order of a match's players. */
export const seats = ["A", "B"] as const;

export function namesOf({ players }: Pick<Match, "players">): Record<Seat, string> {
  return { A: players[0]?.name ?? "", B: players[1]?.name ?? "" };
}
