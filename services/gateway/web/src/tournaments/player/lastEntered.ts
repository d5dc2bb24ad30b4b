import { savedStore } from "../../store";

/** The tournament that each player last played in on this device: the way back to one that is unlisted. */
export const lastEntered = savedStore<Record<string, string>>("tournaments", {});
