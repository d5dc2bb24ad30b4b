import { expect, test } from "./support/fixtures";
import { board, keyboard } from "./support/play";

test("a first visit to the home page takes under 150 KB", async ({ visitor }) => {
  const page = await visitor();
  const sizes = [];
  page.on("requestfinished", (request) => sizes.push(request.sizes()));
  await page.goto("/");
  await expect(keyboard(page)).toBeVisible();
  await page.keyboard.type("crane\n");
  await expect(board(page).locator("[data-mark]")).toHaveCount(5);

  const replies = await Promise.all(sizes);
  const bytes = replies.reduce((sum, reply) => sum + reply.responseHeadersSize + reply.responseBodySize, 0);
  console.log(`The first visit took ${replies.length} requests and ${Math.round(bytes / 1000)} KB.`);
  expect(bytes).toBeGreaterThan(10_000);
  expect(bytes).toBeLessThan(150_000);
});

test("a typed letter is in the very next frame", async ({ visitor }) => {
  const page = await visitor();
  await page.goto("/");
  await expect(keyboard(page)).toBeVisible();
  await board(page).evaluate((element) => {
    window.drawn = [];
    addEventListener("keydown", () => requestAnimationFrame(() => window.drawn.push(element.textContent)), true);
  });
  for (const typed of ["C", "CR", "CRA"]) {
    await page.keyboard.press(typed.at(-1).toLowerCase());
    await page.waitForFunction((count) => window.drawn.length === count, typed.length);
  }
  expect(await page.evaluate(() => window.drawn)).toEqual(["C", "CR", "CRA"]);
});
