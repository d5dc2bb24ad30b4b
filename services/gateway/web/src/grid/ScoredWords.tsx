import type { Grid, Seat } from "../api/schema";

/** Each player's words, leg by leg. */
export function ScoredWords({ legs, names }: { legs: Grid[]; names: Record<Seat, string> }) {
  return (
    <section aria-label="Scored words" className="card grid content-start gap-3">
      <h2 className="text-xl font-bold">Scored words</h2>
      {legs.map(({ id, words, status }, leg) => (
        <div key={id} className="grid gap-1">
          {legs.length > 1 && <h3 className="eyebrow">Leg {leg + 1}</h3>}
          {words.length === 0 && (
            <p className="text-sm text-muted">
              {status === "playing" ? "None yet. A word of two letters or more scores its length, once." : "None."}
            </p>
          )}
          <ol className="grid gap-1">
            {words.map(({ word, by }) => (
              <li
                key={word}
                className={`flex items-baseline gap-2 rounded-lg px-3 py-1 ${by === "A" ? "bg-brand-soft" : "bg-rival-soft"}`}
              >
                <span className="font-bold tracking-wider">{word}</span>{" "}
                <span className="flex-1 truncate text-right text-sm text-muted">{names[by]}</span>{" "}
                <span className="font-bold tabular-nums">+{word.length}</span>
              </li>
            ))}
          </ol>
        </div>
      ))}
    </section>
  );
}
