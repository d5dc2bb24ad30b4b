import { Link, useLocation, useSearchParams } from "wouter";

/** The address of this page with some of its parameters changed, or with undefined left out. */
export function useAddress(): (changes: Record<string, string | undefined>) => string {
  const [path] = useLocation();
  const [params] = useSearchParams();
  return (changes) => {
    const kept = Object.entries({ ...Object.fromEntries(params), ...changes }).filter(([, value]) => value);
    return kept.length > 0 ? `${path}?${new URLSearchParams(kept as string[][])}` : path;
  };
}

/** A name that leads to its player's path. It is isolated, so that right-to-left text cannot reorder its neighbours. */
export function PlayerLink({ player, name, className = "" }: { player: string; name?: string; className?: string }) {
  return (
    <Link href={useAddress()({ player })} className={`rounded wrap-anywhere hover:underline ${className}`}>
      <bdi>{name}</bdi>
    </Link>
  );
}
