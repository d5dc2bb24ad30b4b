/** The largest file that is read, in bytes. Twenty thousand words need far less. */
export const largestFile = 1 << 20;

/** Splits pasted text at spaces, commas and semicolons. The server judges each word. */
export function splitWords(text: string): string[] {
  return text
    .split(/[\s,;]+/)
    .map((word) => word.replace(/^"(.*)"$/, "$1"))
    .filter(Boolean);
}

const heading = /^(spelling )?words?:?$|^(word ?list|spellings?):?$/i;
const total = /^(grand )?totals?:?$/i;

/** Divides CSV into rows of cells, at the delimiter that most lines have. A quoted cell may hold that, and line breaks. */
function rowsOf(text: string): string[][] {
  const lines = text.split("\n");
  const use = (mark: string) => lines.filter((line) => line.includes(mark)).length;
  const delimiter = ["\t", ";", ","].reduce((best, next) => (use(next) > use(best) ? next : best));
  const cells = new RegExp(` *(?:"((?:[^"]|"")*)" *|([^${delimiter}\\n]*))(${delimiter}|\\n|$)`, "g");
  const rows: string[][] = [[]];
  for (const [, quoted, plain, end] of text.matchAll(cells)) {
    rows.at(-1)!.push((quoted ?? plain ?? "").trim());
    if (end !== delimiter) rows.push([]);
  }
  return rows.filter((row) => row.some(Boolean));
}

/**
 * The part of a file that holds words: the column under a heading such as "Word", or else all of it.
 * Only titles, which have spaces in them, may stand above a heading; further down, WORD is a word.
 * A spreadsheet's last row of sums is left out.
 */
export function wordsPart(file: string): { text: string; under?: string } {
  const text = file.replace(/\r\n?/g, "\n").replace(/^(```\w*|"?sep=.\W*?)$\n?/gim, "");
  const rows = rowsOf(text);
  const at = rows.findIndex((row) => row.some((cell) => heading.test(cell)) || !row.find(Boolean)!.includes(" "));
  const column = rows[at]?.findIndex((cell) => heading.test(cell)) ?? -1;
  if (column < 0) return { text };
  const last = rows.at(-1)!;
  const summed = last.length > 1 && total.test(last.find(Boolean)!) && last.some((cell) => /^\d/.test(cell));
  const words = rows.slice(at + 1, summed ? -1 : undefined).map((row) => row[column] ?? "");
  return { text: words.join("\n"), under: rows[at]![column]! };
}

/** Reads a text file as editors and spreadsheets save it: UTF-16 with a mark, UTF-8, or else Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder("utf-16le").decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}
