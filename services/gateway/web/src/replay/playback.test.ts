import { expect, test } from "vitest";
import { advance, elapsedAt } from "./playback";

const times = [0, 8000, 8000, 40_000];

test("real time keeps the recorded pace, and a speed divides it", () => {
  expect(advance(times, 0, 2000, 1)).toBe(0.25);
  expect(advance(times, 0, 500, 4)).toBe(0.25);
  expect(elapsedAt(times, advance(times, 0.25, 14_000, 1))).toBe(16_000);
});

test("moments with no time between them pass together", () => {
  expect(advance(times, 0, 8000, 1)).toBe(2);
});

test("without waits, every moment takes as long as any other", () => {
  expect([900, 1800, 2250].map((milliseconds) => advance(times, 0, milliseconds, 0))).toEqual([1, 2, 2.5]);
});

test("playing stops at the end", () => {
  expect(advance(times, 2.5, 3_600_000, 16)).toBe(3);
  expect(elapsedAt(times, 3)).toBe(40_000);
  expect(advance([0], 0, 100, 1)).toBe(0);
});
