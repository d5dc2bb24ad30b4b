import { expect, test } from "vitest";
import { fillSlots } from "./slots";

test("a match keeps its place until it is over, and then gives it up", () => {
  const slots = fillSlots([], [], ["a", "b", "c", "d"]);
  expect(fillSlots(slots, [], ["e", "f", "d", "a"])).toEqual(["a", "b", "c", "d"]);
  expect(fillSlots(slots, ["b"], ["e", "f", "d", "a"])).toEqual(["a", "e", "c", "d"]);
  expect(fillSlots(slots, ["b", "c"], ["a", "b", "d"])).toEqual(["a", "d"]);
});
