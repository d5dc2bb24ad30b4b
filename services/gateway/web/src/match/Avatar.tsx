const sides = ["-rotate-6 bg-brand", "rotate-6 bg-rival"];

/** A player's initial on a tile, in the colour of their side and the size of the text around it. */
export function Avatar({ name, side }: { name: string; side: number }) {
  return (
    <span
      aria-hidden
      className={`grid size-[1.9em] shrink-0 place-items-center rounded-[25%] leading-none font-extrabold text-on-brand uppercase ${sides[side]}`}
    >
      {[...name.replace(/^Player /, "")][0]}
    </span>
  );
}
