import type { NewGame } from "../api/schema";
import { savedStore } from "../store";

export type WordOptions = Omit<NewGame, "mode">;

/** What the player chose for their last game, which the next one repeats. */
export const wordOptions = savedStore<WordOptions>("options", {});

/** The id of each player's current solo game on this device. */
export const soloGames = savedStore<Record<string, string>>("games", {});
