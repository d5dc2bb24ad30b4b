import { Link } from "wouter";
import type { Player } from "../api/schema";
import { hasAccount } from "../session/session";

/** A name, which leads to its profile if it has one. */
export function PlayerLink({ player }: { player: Player }) {
  if (!hasAccount(player) || player.bot || player.erased) return <bdi className="wrap-anywhere">{player.name}</bdi>;
  return (
    <Link href={`/players/${player.name}`} className="link wrap-anywhere">
      {player.name}
    </Link>
  );
}
