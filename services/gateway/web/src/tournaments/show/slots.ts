const mostSlots = 4;

/**
 * The matches on the big screen. The server's choice changes with every result, but a room cannot follow that:
 * a match keeps its place until it is `over`, and the next featured one then takes that place.
 */
export function fillSlots(slots: string[], over: string[], featured: string[]): string[] {
  const waiting = featured.filter((id) => !slots.includes(id) && !over.includes(id));
  const kept = slots.flatMap((id) => (over.includes(id) ? waiting.splice(0, 1) : [id]));
  return [...kept, ...waiting].slice(0, mostSlots);
}
