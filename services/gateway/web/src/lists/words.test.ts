import { expect, test } from "vitest";
import { decodeText, splitWords, wordsPart } from "./words";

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

test.each([
  ["no heading", "planet,comet\n"],
  ["a heading", "Words\r\nplanet\r\ncomet\r\n"],
  ["a title and a sep line", "sep=;\nWeek 3, space;\n\nNo;Word\n1;planet\n2;comet"],
  ["a row of sums", "Word,Marks\nplanet,1\ncomet,2\nTotal,3\n"],
  ["meanings", 'Meaning,Word\n"large, round\nthing",planet\nicy rock,"comet"\n'],
])("a file with %s gives only its words", (_, file) => {
  expect(splitWords(wordsPart(file).text)).toEqual(["planet", "comet"]);
});

test("WORD and TOTAL are kept where they are words", () => {
  expect(wordsPart("planet\nword\ncomet")).toEqual({ text: "planet\nword\ncomet" });
  expect(splitWords(wordsPart("Word,Meaning\nplanet,a world\ntotal,a sum").text)).toEqual(["planet", "total"]);
});

test("a file of headings alone has no words", () => {
  expect(wordsPart("Word,Meaning,Marks\n")).toEqual({ text: "", under: "Word" });
});
