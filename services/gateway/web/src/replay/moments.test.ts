import { expect, test } from "vitest";
import type { Frame, Match, Step } from "../api/schema";
import { momentsOf } from "./moments";

const frames = (...steps: [Step, number][]): Frame[] =>
  steps.map(([step, elapsed_ms], position) => ({ step, elapsed_ms, position, match: { position } as Match }));

test("a turn that ends with its move is one moment, which shows the grid after both", () => {
  const moments = momentsOf(frames(["started", 0], ["letter", 5], ["word", 9], ["turn_end", 9], ["finished", 9]));
  expect(moments.map(({ step, match }) => [step, match?.position])).toEqual([
    ["started", 0],
    ["letter", 1],
    ["word", 3],
    ["finished", 4],
  ]);
});

test("a pass is a moment of its own", () => {
  expect(momentsOf(frames(["letter", 5], ["turn_end", 8])).map(({ step }) => step)).toEqual(["letter", "turn_end"]);
});
