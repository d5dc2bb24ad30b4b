// Faults that players have reported in other word games.
import { expect, test } from "./support/fixtures";
import { button, expectRows, holdGuesses, key, keyboard, soloOn, tap, type } from "./support/play";

test("repeated letters are marked once each, and a key shows its letter's best mark", async ({ person }) => {
  const mia = await person("Mia");
  const cases = [
    { secret: "ELDER", rows: ["ERROR eaaae"], keys: { R: "exact", O: "absent" } },
    { secret: "TERSE", rows: ["STEER ppppp"], keys: { E: "present" } },
    { secret: "ABIDE", rows: ["SPEED aapap"], keys: { E: "present" } },
    { secret: "CRANE", rows: ["CAPER epapp", "SCARE apepe"], keys: { C: "exact" } },
  ];
  for (const { secret, rows, keys } of cases) {
    await soloOn(mia, secret);
    await type(mia.page, ...rows.map((row) => row.slice(0, 5)));
    await expectRows(mia.page, rows);
    for (const [letter, mark] of Object.entries(keys))
      await expect(key(mia.page, letter)).toHaveAttribute("data-mark", mark);
  }
});

test("hard mode counts copies of a letter, costs no row, and outlasts a reload", async ({ person }) => {
  const mia = await person("Mia");
  const { page } = mia;
  await soloOn(mia, "CYNIC", { hard: true, guesses: ["CECUM"] });
  await type(page, "CECUM");
  await expectRows(page, ["CECUM eapaa"]);
  await page.reload();
  await expect(page.getByText("Hard", { exact: true })).toBeVisible();
  await type(page, "CANDY");
  await expect(page.getByRole("alert")).toContainText("C 2 times");
  await expectRows(page, ["CECUM eapaa", "CANDY"]);
});

test("shortcuts and other characters type nothing, and stay the browser's", async ({ visitor }) => {
  const page = await visitor();
  await page.goto("/");
  await expect(keyboard(page)).toBeVisible();
  await page.evaluate(() => {
    window.prevented = [];
    addEventListener("keydown", (event) =>
      setTimeout(() => event.defaultPrevented && window.prevented.push(event.key)),
    );
  });
  for (const keys of ["Control+r", "Meta+r", "Control+Shift+R", "Alt+r", "1", "F2", "a", "Shift+B"])
    await page.keyboard.press(keys);
  await expectRows(page, ["AB"]);
  await expect.poll(() => page.evaluate(() => window.prevented)).toEqual(["a", "B"]);
});

test("the physical Enter submits once, whatever was clicked before it", async ({ person }) => {
  const mia = await person("Mia");
  const { page } = mia;
  await soloOn(mia, "CRANE");
  await tap(page, ..."SLATE");
  await page.keyboard.press("Enter");
  await expectRows(page, ["SLATE aaeae"]);

  await tap(page, ..."BRINE");
  await button(page, "Switch to the dark theme").click();
  await page.keyboard.press("Enter");
  await expectRows(page, ["SLATE aaeae", "BRINE aeaee"]);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("Enter twice on the fifth guess leaves one row", async ({ person }) => {
  const mia = await person("Mia");
  const game = await soloOn(mia, "CRANE");
  await type(mia.page, "MOIST", "MOIST", "MOIST", "MOIST");
  await expectRows(mia.page, Array(4).fill("MOIST aaaaa"));
  const release = await holdGuesses(mia.page);
  await mia.page.keyboard.type("moist\n\nc");
  release();
  await expectRows(mia.page, [...Array(5).fill("MOIST aaaaa"), "C"]);
  expect(await mia.api(`GET /games/${game.id}`)).toMatchObject({ status: "playing", rows: { length: 5 } });
});

test("fast taps, and typing on while a guess is in flight, lose no letter", async ({ person }) => {
  const mia = await person("Mia", { hasTouch: true, isMobile: true, viewport: { width: 390, height: 760 } });
  const { page } = mia;
  await soloOn(mia, "THOSE");
  const release = await holdGuesses(page);
  const boxes = await Promise.all([..."GEESE", "Enter"].map((name) => key(page, name).boundingBox()));
  for (const { x, y, width, height } of boxes) await page.touchscreen.tap(x + width / 2, y + height / 2);
  await page.keyboard.type("house\nth");
  await expectRows(page, ["GEESE", "HOUSE", "TH"]);
  release();
  await expectRows(page, ["GEESE aaaee", "HOUSE ppaee", "TH"]);
});
