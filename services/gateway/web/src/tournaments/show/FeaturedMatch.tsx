import { MatchClock } from "../../match/MatchClock";
import { useMatch } from "../../match/useMatch";
import { Board } from "../../ui/Board";
import { GridBoard } from "../../ui/GridBoard";

/** A match for a room to watch. A duel shows marks alone, even where the viewer may see its letters. */
export function FeaturedMatch({ id }: { id: string }) {
  const match = useMatch(id).data;
  if (!match) return <li className="card" />;
  const { players, settings, legs } = match;
  const grid = legs?.at(-1);
  return (
    <li className="card flex min-h-52 flex-col gap-1 p-[0.6em] text-[0.8em]">
      <div className="grid grid-cols-[1fr_auto_1fr] items-center gap-2 text-center font-bold">
        {players.map(({ id: player, name, points }, side) => (
          <p key={player} className={`row-start-1 truncate ${side ? "col-start-3 text-rival" : "text-brand"}`}>
            {grid && `${points ?? 0} · `}
            <bdi>{name}</bdi>
          </p>
        ))}
        <p className="col-start-2 row-start-1">
          <MatchClock match={match} />
        </p>
      </div>
      <div className="flex min-h-0 flex-1 gap-[1em]">
        {grid ? (
          <div className="fit">
            <GridBoard grid={grid} />
          </div>
        ) : (
          players.map(({ id: player, name, rows }) => (
            <div key={player} className="fit">
              <Board
                label={`${name}'s board`}
                length={settings.length ?? 5}
                maxGuesses={settings.max_guesses ?? 6}
                rows={rows.map(({ marks }) => ({ marks }))}
              />
            </div>
          ))
        )}
      </div>
    </li>
  );
}
