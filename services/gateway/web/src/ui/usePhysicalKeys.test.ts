import { expect, test } from "vitest";
import { gameKey } from "./usePhysicalKeys";

test.each([
  [{ key: "r" }, "R"],
  [{ key: "R", shiftKey: true }, "R"],
  [{ key: "Enter" }, "Enter"],
  [{ key: "r", ctrlKey: true }, undefined],
  [{ key: "r", metaKey: true }, undefined],
  [{ key: "Enter", altKey: true }, undefined],
  [{ key: "r", isComposing: true }, undefined],
  ...["F5", "Dead", "1", " ", "é", "ß", "ı", "ſ"].map((key) => [{ key }, undefined]),
])("%o is the game's key %s", (press, expected) => {
  expect(gameKey(press)).toBe(expected);
});
