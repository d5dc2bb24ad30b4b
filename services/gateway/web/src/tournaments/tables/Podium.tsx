import type { Tournament } from "../../api/schema";
import { useTable } from "../useTable";
import { medals } from "./Rank";

const steps = ["h-[4em]", "h-[3em]", "h-[2.2em]"];

/** The first three, in the size of the text around them. */
export function Podium({ tournament: { id, version } }: { tournament: Tournament }) {
  const top = useTable("GET /tournaments/{id}/standings", { id, limit: 3 }, version).data?.standings ?? [];
  return (
    <ol aria-label="Podium" className="flex min-h-[5.5em] items-end justify-center gap-[0.4em] text-center">
      {top.map(({ player, name, rank }, index) => (
        <li key={player} className={`grid w-1/3 grid-cols-1 gap-1 ${["order-2", "order-1", "order-3"][index]}`}>
          <bdi className="line-clamp-3 text-[max(0.875rem,0.65em)] leading-tight font-bold wrap-anywhere">{name}</bdi>
          <span className={`grid place-items-center rounded-t-[0.7em] ${steps[index]} ${medals[index]}`}>
            <b className="text-[1.5em]">{rank}</b>
          </span>
        </li>
      ))}
    </ol>
  );
}
