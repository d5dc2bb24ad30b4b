import { expect, test, vi } from "vitest";
import { wordOptions } from "./options";
import { startAnother } from "./startSolo";

test("a list remembered from another sign-in gives way to the standard one", async () => {
  vi.stubGlobal("fetch", async (_, { body }) =>
    JSON.parse(body).word_list ? Response.json({ code: "not_found" }, { status: 404 }) : Response.json({ id: "g" }),
  );
  expect(await startAnother("ben", { word_list: "anas", hard: true })).toEqual({ id: "g" });
  expect(wordOptions.get()).toEqual({ hard: true });
});
