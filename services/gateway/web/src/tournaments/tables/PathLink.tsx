import { Link } from "wouter";
import { useAddress } from "../useAddress";

/** A name that leads to its player's path. It is isolated, so that right-to-left text cannot reorder its neighbours. */
export function PathLink({ player, name, className = "" }: { player: string; name?: string; className?: string }) {
  return (
    <Link href={useAddress()({ player })} className={`rounded wrap-anywhere hover:underline ${className}`}>
      <bdi>{name}</bdi>
    </Link>
  );
}
