import { api } from "../api/client";
import { asApiError } from "../api/problem";
import type { Game } from "../api/schema";
import { soloGames, wordOptions, type WordOptions } from "./options";

/** Starts a solo game, and remembers it and its options. */
export async function startSolo(player: string, options: WordOptions): Promise<Game> {
  const game = await api("POST /games", options);
  wordOptions.set(options);
  soloGames.set({ ...soloGames.get(), [player]: game.id });
  return game;
}

/** Starts a game, by default like the last. A remembered list that is no longer the player's gives way to the standard one. */
export function startAnother(player: string, options = wordOptions.get()): Promise<Game> {
  return startSolo(player, options).catch((error: unknown) => {
    if (!options.word_list || asApiError(error).code === "unavailable") throw error;
    return startSolo(player, { ...options, word_list: undefined });
  });
}

/** The player's current game, or a new one if they have none. */
export async function resumeSolo(player: string): Promise<Game> {
  const id = soloGames.get()[player];
  if (!id) return startAnother(player);
  return api("GET /games/{id}", { id }).catch((error: unknown) => {
    if (![403, 404].includes(asApiError(error).status)) throw error;
    return startAnother(player);
  });
}
