import { existsSync } from "node:fs";
import path from "node:path";
import { defineConfig } from "@playwright/test";
import { lanHost } from "./support/server";

function findChromium() {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  // The headless shell draws no window around each page, and so takes a third less processor time.
  const names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
  const found =
    process.env.CHROMIUM ?? names.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(existsSync);
  if (!found) throw new Error("Install Chromium, or set CHROMIUM to its path.");
  return found;
}

export default defineConfig({
  workers: 1,
  forbidOnly: true,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    actionTimeout: 20_000,
    viewport: { width: 1200, height: 800 },
    launchOptions: {
      executablePath: findChromium(),
      args: ["--disable-gpu", "--no-proxy-server", `--host-resolver-rules=MAP ${lanHost} 127.0.0.1`],
    },
  },
});
