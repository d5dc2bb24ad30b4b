import { expect, test } from "vitest";
import { age, bytes, ceiling, idIn } from "./format";

test("a chart's scale ends on a round number that holds its peak", () => {
  expect([0, 1, 1.2, 5, 5.1, 730, 2000].map(ceiling)).toEqual([1, 1, 2, 5, 10, 1000, 2000]);
});

test("sizes and ages take their largest unit", () => {
  expect([0, 1536, 5 * 2 ** 30].map(bytes)).toEqual(["0 B", "1.5 KiB", "5 GiB"]);
  expect(age("2027-03-15T09:00:00Z", "2027-03-15T09:05:30Z")).toBe("5 min");
});

test("a pasted link stands for its id", () => {
  expect(["https://words.example.org/t/abc123/projector?x=1", " abc123 "].map(idIn)).toEqual(["abc123", "abc123"]);
});
