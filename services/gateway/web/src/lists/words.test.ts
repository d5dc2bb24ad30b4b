import { expect, test } from "vitest";
import { decodeText, splitWords } from "./words";

test("words may come as lines, CSV or prose, and a bad one is kept for the server to name", () => {
  expect(splitWords('"planet",comet;\r\n orbit\tdon\'t\n')).toEqual(["planet", "comet", "orbit", "don't"]);
});

test.each([
  ["UTF-8 with a mark", Buffer.from("\ufeffcafé")],
  ["UTF-16LE", Buffer.from("\ufeffcafé", "utf16le")],
  ["UTF-16BE", Buffer.from("\ufeffcafé", "utf16le").swap16()],
  ["Windows-1252", Buffer.from("café", "latin1")],
])("a file in %s is read", (_, bytes) => {
  expect(decodeText(bytes)).toBe("café");
});
