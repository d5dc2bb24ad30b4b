import { useState } from "react";
import type { Match } from "../api/schema";
import { type Resource, useApi } from "../api/useApi";
import { useLive } from "../live/live";
import { useMe } from "../session/session";

/** A match, kept current: each of its events prompts a read, and the newest view wins. */
export function useMatch(id: string): Resource<Match> {
  const me = useMe().player.id;
  const [heard, setHeard] = useState(0);
  const source = useApi(
    "GET /matches/{id}",
    { id },
    {
      stale: (next, shown) => next.position < shown.position,
      // A read may trail its event. Who is connected, and a clock given back after an outage, come with no event at all.
      every: ({ position, status }) => {
        if (status === "invited" || status === "playing")
          return position < heard ? 300 : status === "invited" ? 1500 : 5000;
      },
    },
  );
  const spectating = source.data?.players.every((player) => player.id !== me);
  useLive(
    (event) => {
      if (event.data.match === id) setHeard(event.id);
      if (event.data.match === id || event.name === "sync") source.reload();
    },
    spectating ? id : undefined,
  );
  return source;
}
