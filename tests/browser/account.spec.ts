import { readFile } from "node:fs/promises";
import { expect, password, review, test, uniqueName } from "./support/fixtures";
import { button, expectRows, result, rows, signUp, type } from "./support/play";

const signInLink = (page) => page.getByRole("banner").getByRole("link", { name: "Sign in" });

test("a guest who signs up keeps their game, changes their password and deletes the account", async ({
  visitor,
  server,
}) => {
  const [page, elsewhere] = [await visitor(), await visitor()];
  const name = uniqueName("Noor");
  await page.goto("/");
  await type(page, "BOOKS");
  await expect.poll(() => rows(page)).toEqual([expect.stringMatching(/^BOOKS [eap]{5}$/)]);
  const played = await rows(page);
  await signInLink(page).click();
  await expect(button(page, "Create account")).toBeVisible();
  await review(page, "sign-up");
  await signUp(page, name);
  await page.getByRole("main").getByRole("link", { name: "Play" }).click();
  await expectRows(page, played);
  expect(await page.evaluate(() => document.cookie + JSON.stringify(Object.keys(localStorage).sort()))).toBe(
    '["wordclash.games","wordclash.options"]',
  );

  await elsewhere.goto("/account");
  await elsewhere.getByRole("radio", { name: "Sign in" }).check();
  await elsewhere.getByLabel("Name").fill(name);
  await elsewhere.getByLabel("Password").fill("not the password");
  await button(elsewhere, "Sign in").click();
  await expect(elsewhere.getByRole("main").getByRole("alert")).toContainText(/password/i);
  await elsewhere.getByLabel("Password").fill(password);
  await button(elsewhere, "Sign in").click();
  await expect(elsewhere.getByRole("heading", { name })).toBeVisible();

  await page.goto("/account");
  await page.getByLabel("Current password").fill(password);
  await page.getByLabel("New password").fill("another long password");
  await review(page, "account");
  await button(page, "Change password").click();
  await expect(signInLink(elsewhere)).toBeVisible();

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "Export my data" }).click(),
  ]);
  expect(await readFile(await download.path(), "utf8")).toContain(name);

  await button(page, "Delete my account").click();
  await page.getByLabel("Your password").fill("another long password");
  await button(page, "Delete for good").click();
  await expect(signInLink(page)).toBeVisible();
  await expect(server.api("POST /tokens", { name, password: "another long password" })).rejects.toThrow("401");
});

test("signing out in one tab signs out the others", async ({ person }) => {
  const { page, name } = await person("Noor");
  const other = await page.context().newPage();
  await other.goto("/");
  await expect(other.getByRole("link", { name })).toBeVisible();
  await page.goto("/account");
  await button(page, "Sign out").click();
  await expect(signInLink(other)).toBeVisible();
  await type(other, "BOOKS");
  await expect.poll(() => rows(other)).toEqual([expect.stringMatching(/^BOOKS [eap]{5}$/)]);
});

test("an uploaded word list names each word that it cannot take, and then plays", async ({ person }) => {
  const { page } = await person("Noor");
  await page.goto("/lists");
  const buffer = Buffer.from("\ufeffplanet\r\nsun\r\ncafé\r\n", "utf16le");
  await page.getByLabel("Or add a file").setInputFiles({ name: "<b>Space.txt", mimeType: "text/plain", buffer });
  await expect(page.getByText("3 words so far")).toBeVisible();
  await button(page, "Save list").click();
  await expect(page.getByRole("alert").getByRole("listitem")).toHaveText([/sun/i, /café/i]);
  await review(page, "lists-refused");

  await page.getByLabel("Words", { exact: true }).fill("planet");
  await button(page, "Save list").click();
  await expect(page.getByRole("heading", { name: "<b>Space" })).toBeVisible();
  await review(page, "lists");
  await button(page, "Play").click();
  await type(page, "PLANET");
  await expect(result(page)).toContainText("PLANET in 1 guess.");

  await page.goto("/lists");
  await button(page, "Remove").click();
  await button(page, "Remove list").click();
  await expect(page.getByText("No lists yet")).toBeVisible();
});

test("the about page carries the notices, and a wrong address says so", async ({ visitor }) => {
  const page = await visitor();
  await page.goto("/about");
  await expect(page.getByText("The collective work is Copyright")).toBeAttached();
  await review(page, "about");
  await page.goto("/m/nothing");
  await expect(page.getByRole("main").getByRole("alert")).toContainText("Nothing here");
  await page.goto("/nowhere");
  await expect(page.getByRole("heading", { name: "Page not found" })).toBeVisible();
  await review(page, "not-found");
});
