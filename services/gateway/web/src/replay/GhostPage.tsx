import { useParams } from "wouter";
import { api } from "../api/client";
import type { Ghost } from "../api/schema";
import { useApi } from "../api/useApi";
import { Avatar } from "../match/Avatar";
import { useMe } from "../session/session";
import { Form } from "../ui/Form";
import { useTitle } from "../ui/Page";
import { Loaded } from "../ui/states";
import { GhostRace } from "./GhostRace";

/** Rises as a race goes on, so that two views of it can be ordered. */
const progress = ({ race }: Ghost) => (race ? race.game.rows.length + (race.result ? 1 : 0) : -1);

export default function GhostPage() {
  const { id = "" } = useParams();
  const me = useMe().player;
  const source = useApi(
    "GET /ghosts/{id}",
    { id },
    {
      stale: (next, shown) => progress(next) < progress(shown),
      every: ({ race }) => (race && !race.result ? race.next_row_in_ms : undefined),
    },
  );
  useTitle("Ghost race");

  async function start() {
    source.set(await api("POST /ghosts/{id}/race", { id }));
    source.reload();
  }
  return (
    <>
      <h1 className="sr-only">Ghost race</h1>
      <Loaded of={source}>
        {(ghost) =>
          ghost.race ? (
            <GhostRace key={ghost.race.game.id} ghost={ghost} race={ghost.race} source={source} />
          ) : (
            <section className="card mx-auto mt-2 grid max-w-md gap-4 text-center sm:mt-10 sm:p-8">
              <div aria-hidden className="flex items-center justify-center gap-4 text-3xl">
                <Avatar name={me.name} side={0} />
                <span className="eyebrow">vs</span>
                <Avatar name={ghost.player.name} side={1} />
              </div>
              <div>
                <h2 className="text-2xl font-extrabold">Race {ghost.player.name}'s ghost</h2>
                <p className="text-muted">
                  {ghost.length} letters · {ghost.max_guesses} guesses{ghost.hard && " · hard mode"}
                </p>
              </div>
              <p className="text-muted">
                You get the word that {ghost.player.name} played, and their marks appear at the pace they were made.
                Fewer guesses win, then the shorter time. You have one try, and it counts in no statistic.
              </p>
              {ghost.player.id === me.id && (
                <p className="font-semibold">This is your own ghost. Send its address to a friend.</p>
              )}
              <Form submit="Start the race" onSubmit={start} />
            </section>
          )
        }
      </Loaded>
    </>
  );
}
