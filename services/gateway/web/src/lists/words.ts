/** The largest file that is read, in bytes. Twenty thousand words need far less. */
export const largestFile = 1 << 20;

/** Splits pasted text at spaces, commas and semicolons. The server judges each word. */
export function splitWords(text: string): string[] {
  return text
    .split(/[\s,;]+/)
    .map((word) => word.replace(/^"(.*)"$/, "$1"))
    .filter(Boolean);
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
