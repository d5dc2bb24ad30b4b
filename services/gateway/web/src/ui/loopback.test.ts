import { expect, test } from "vitest";
import { isLoopback } from "./loopback";

test.each([
  ["localhost:8080", true],
  ["app.localhost", true],
  ["127.0.1.1", true],
  ["[::1]:8080", true],
  ["0.0.0.0:8080", true],
  ["192.168.1.20:8080", false],
  ["localhost.example", false],
  ["127.example", false],
])("a link to %s works only on this machine: %s", (host, expected) => {
  expect(isLoopback(`http://${host}/t/x`)).toBe(expected);
});
