/** Seconds as 4:05, or 1:04:05 from an hour up. */
export function clockText(seconds: number) {
  const two = (n: number) => String(n).padStart(2, "0");
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  return `${hours > 0 ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}

/** A number with its thousands marked. */
export const figure = (n: number) => n.toLocaleString("en");

/** A number with its noun: "1 guess", "2 guesses". */
export function count(n: number, one: string, many = `${one}s`) {
  return `${figure(n)} ${n === 1 ? one : many}`;
}
