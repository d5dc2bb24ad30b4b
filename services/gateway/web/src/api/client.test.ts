import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { api, once, unanswered } from "./client";

const fetch = vi.fn();
beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("fetch", fetch.mockReset());
});
afterEach(() => vi.useRealTimers());

const keys = () => fetch.mock.calls.map(([, { headers }]) => headers.get("Idempotency-Key"));

test("a command is retried under one key, and the next command has another", async () => {
  fetch.mockRejectedValueOnce(new TypeError("Failed to fetch"));
  fetch.mockResolvedValueOnce(new Response("", { status: 503, headers: { "Retry-After": "5" } }));
  fetch.mockImplementation(async () => Response.json({ id: "g" }));
  const call = api("POST /games/{id}/guesses", { id: "g", word: "CRANE" });
  await vi.advanceTimersByTimeAsync(4900);
  expect([fetch.mock.calls.length, unanswered.get()]).toEqual([2, 1]);
  await vi.runAllTimersAsync();
  expect([await call, unanswered.get()]).toEqual([{ id: "g" }, 0]);

  await api("POST /games/{id}/guesses", { id: "g", word: "CRANE" });
  expect(keys().map((key) => key === keys()[0])).toEqual([true, true, true, false]);
});

test("a refusal is thrown at once, with its code and items", async () => {
  fetch.mockResolvedValue(Response.json({ code: "invalid", detail: "No.", items: ["sun"] }, { status: 422 }));
  await expect(api("POST /word-lists", {})).rejects.toMatchObject({ code: "invalid", message: "No.", items: ["sun"] });
  expect(fetch).toHaveBeenCalledOnce();
});

test("a password is not sent twice", async () => {
  fetch.mockRejectedValue(new TypeError("Failed to fetch"));
  await expect(api("POST /me/password", {}, once)).rejects.toMatchObject({ code: "unavailable" });
  expect(fetch).toHaveBeenCalledOnce();
});

test("a parameter cannot leave its place in the address", async () => {
  fetch.mockResolvedValue(Response.json({}));
  await api("GET /matches/{id}", { id: "../me?x", after: "1&2", watch: undefined });
  expect(fetch.mock.calls[0][0]).toBe("/api/v1/matches/..%2Fme%3Fx?after=1%262");
});

test("a PUT carries its fields as JSON", async () => {
  fetch.mockResolvedValue(Response.json({}));
  await api("PUT /tournaments/{id}", { id: "t", name: "Cup" });
  expect(fetch.mock.calls[0]).toMatchObject(["/api/v1/tournaments/t", { body: '{"name":"Cup"}' }]);
});
