import { useLocation, useSearchParams } from "wouter";

/** The address of this page with some of its parameters changed, or with undefined left out. */
export function useAddress(): (changes: Record<string, string | undefined>) => string {
  const [path] = useLocation();
  const [params] = useSearchParams();
  return (changes) => {
    const kept = Object.entries({ ...Object.fromEntries(params), ...changes }).filter(([, value]) => value);
    return kept.length > 0 ? `${path}?${new URLSearchParams(kept as string[][])}` : path;
  };
}
