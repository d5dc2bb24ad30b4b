import type { Match } from "../api/schema";
import { useApi } from "../api/useApi";

/** What a finished match did to each player's rating. An unrated one shows nothing. */
export function RatingChanges({ match: { id, players, settings } }: { match: Match }) {
  const unrated = settings.word_list || settings.legs === 1 || players.some(({ bot }) => bot);
  const { data, error } = useApi("GET /matches/{id}/ratings", unrated ? null : { id }, {
    every: ({ catching_up }) => (catching_up ? 1000 : undefined),
  });
  if (data?.changes.length) {
    return (
      <ul aria-label="Ratings" className="flex max-w-full flex-wrap justify-center gap-x-4 text-sm">
        {data.changes.map(({ before, after }, side) => {
          const change = Math.round(after) - Math.round(before);
          return (
            <li key={side} className="wrap-anywhere tabular-nums">
              {players[side]?.name} <strong>{Math.round(after)}</strong>{" "}
              <strong className={change < 0 ? "text-danger" : "text-good"}>
                {change < 0 ? "−" : "+"}
                {Math.abs(change)}
              </strong>
            </li>
          );
        })}
      </ul>
    );
  }
  return (error || data?.catching_up) && <p className="text-sm text-muted">Ratings are catching up.</p>;
}
