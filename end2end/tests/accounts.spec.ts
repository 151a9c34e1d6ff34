import { readFileSync } from "node:fs";
import {
  answer,
  deleteAccount,
  expectSync,
  freshName,
  owner,
  PASSWORD,
  refocus,
  signIn,
  signOut,
  signUp,
  storedFor,
} from "../support/accounts.ts";
import { OPENING } from "../support/records.ts";
import { spider } from "../support/server.ts";
import { expect, test } from "../support/test.ts";

test("without JavaScript: sign up, out and in, and reset with the recovery code", async ({
  device,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 401/);
  const { page } = await device({ javaScriptEnabled: false });
  const { name, code } = await signUp(page);
  await signOut(page);
  await signIn(page, `  ${name.toUpperCase()} `);
  await expect(page).toHaveURL("/");
  await signOut(page);

  await page.goto("/recover");
  await page.getByLabel("Username").fill(name);
  await page.getByLabel("Recovery code").fill(code.toLowerCase());
  await page.getByLabel("New password").fill("a web of my own");
  await page.keyboard.press("Enter");
  await expect(page.locator(".recovery-code")).not.toHaveText(code);
  await signIn(page, name);
  await expect(page.getByRole("alert")).toHaveText("Wrong username or password.");
});

test("a lost recovery code can be replaced, which voids the old one", async ({ table, page }) => {
  const { name, code } = await signUp(page);
  await page.goto("/account");
  await page.getByLabel("Confirm your password").fill(PASSWORD);
  await table.button("New recovery code").click();
  const fresh = await page.locator(".recovery-code").innerText();
  const recover = async (code: string) =>
    (await page.request.post("/api/v1/recover", { data: { username: name, code, password: PASSWORD } })).status();
  expect([await recover(code), await recover(fresh)]).toEqual([401, 200]);
});

test("signing up leads back to Compete, and never off the site", async ({ page, device }) => {
  await page.goto("/compete/host");
  await page.getByRole("link", { name: "Sign up" }).click();
  const name = freshName();
  await page.getByLabel("Username").fill(name);
  await page.getByLabel("Password").fill(PASSWORD);
  await page.keyboard.press("Enter");
  await page.getByRole("link", { name: "Continue" }).click();
  await expect(page).toHaveURL("/compete/host");
  const other = (await device()).page;
  await other.goto("/login?next=//other.example");
  await other.getByLabel("Username").fill(name);
  await other.getByLabel("Password").fill(PASSWORD);
  await other.keyboard.press("Enter");
  await expect(other).toHaveURL((url) => url.hostname !== "other.example" && url.pathname === "/");
});

test("a refused form says why, and keeps the name as text", async ({ page, expectedErrors }) => {
  expectedErrors.push(/status of 4/);
  const name = `"><img src=x>`;
  await signIn(page, name);
  await expect(page.getByRole("alert")).toHaveText("Wrong username or password.");
  await expect(page.getByLabel("Username")).toHaveValue(name);

  await page.goto("/signup");
  await page.getByLabel("Username").fill(freshName());
  await page.getByLabel("Password").fill("short");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toHaveText("A password has 8 to 256 characters.");
});

test("a device can be signed out, and a new password ends the rest", async ({ page, device }) => {
  const { name } = await signUp(page);
  const [first, second] = [
    (await device({ javaScriptEnabled: false })).page,
    (await device({ javaScriptEnabled: false })).page,
  ];
  await signIn(first, name);
  await page.goto("/account");
  await page.getByRole("button", { name: /^Disconnect .* on / }).click();
  await expect(page.getByRole("status")).toHaveText("Signed out there.");
  await first.goto("/account");
  await expect(first).toHaveURL("/login");

  await signIn(second, name);
  await page.getByLabel("Current password").fill(PASSWORD);
  await page.getByLabel("New password").fill("a web of my own");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("status")).toContainText("Your password is changed");
  await second.goto("/account");
  await expect(second).toHaveURL("/login");
});

test("an account exports its games, and deleting it leaves nothing", async ({ table, page, expectedErrors }) => {
  expectedErrors.push(/status of 401/);
  await table.resume(OPENING);
  const { name } = await signUp(page);
  const exported = async () => (await page.request.get("/account/export")).json();
  await expect
    .poll(exported)
    .toMatchObject({ account: { name }, games: [{ lines: [{ moves: OPENING.actions.join(" ") }] }] });

  await deleteAccount(page);
  await page.getByRole("link", { name: "Play as a guest" }).click();
  await table.ready();
  expect(await table.statistics()).toMatchObject({ "In progress": "0" });
  await signIn(page, name);
  await expect(page.getByRole("alert")).toBeVisible();
});

test("signing out with no network and no offline copy clears this browser, and says so", async ({
  table,
  page,
  context,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_INTERNET_DISCONNECTED|status of 401/);
  await table.resume(OPENING);
  const { name } = await signUp(page);
  const account = await owner(page);
  await expectSync(page, "Saved");
  await page.goto("/account");
  await expectSync(page, "Saved");
  await context.setOffline(true);
  await table.button("Sign out").click();
  await expect(page.locator("main")).toHaveText("You are signed out, and this browser no longer holds your games.");
  await expect.poll(() => storedFor(page, account)).toEqual([]);

  await context.setOffline(false);
  await table.open();
  expect(await owner(page)).toBe("guest");
  await signIn(page, name);
  await table.ready();
  await table.expectToShow(OPENING);
});

test("an export warns of unsent play, and is never a wrong file", async ({ table, page, context, expectedErrors }) => {
  expectedErrors.push(/ERR_FAILED|status of 401/);
  const files: string[] = [];
  page.on("download", (download) => files.push(download.suggestedFilename()));
  const link = page.getByRole("link", { name: "Export everything" });
  await signUp(page);
  await page.route("**/api/v1/sync", (route) => route.abort());
  await table.open(OPENING.link);
  await table.play(OPENING.actions);
  await page.goto("/account");
  expect(await answer(link, "dismiss")).toContain("missing from the file");
  await Promise.all([page.waitForEvent("download"), answer(link, "accept")]);

  await page.unroute("**/api/v1/sync");
  await page.reload();
  await expectSync(page, "Saved");
  await Promise.all([page.waitForEvent("download"), link.click()]);
  await page.evaluate(() => document.documentElement.setAttribute("data-unsent", ""));
  await answer(link, "dismiss");

  await page.reload();
  await expectSync(page, "Saved");
  await context.clearCookies();
  await link.click();
  await expect(page.getByRole("alert")).toHaveText("Your session has ended. Sign in, and export again.");
  expect(files).toEqual(["spider-export.json", "spider-export.json"]);
});

test("signing up claims the guest's games, and signing in doesn't", async ({ page, device }) => {
  const before = Date.now();
  const { name } = await signUp(page);
  const key = `spider.v1.${await owner(page)}.guest.taken`;
  expect(Number(await page.evaluate((key) => localStorage.getItem(key), key))).toBeGreaterThanOrEqual(before);
  const other = (await device()).page;
  await signIn(other, name);
  expect(await other.evaluate((key) => localStorage.getItem(key), key)).toBeNull();
});

test("other devices say that the account was deleted, and remove their copies", async ({
  page,
  device,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 401/);
  const { name } = await signUp(page);
  const other = await device();
  await signIn(other.page, name);
  await other.open(OPENING.link);
  await other.play(OPENING.actions);
  await expectSync(other.page, "Saved");
  const account = await owner(other.page);
  await page.request.post("/api/v1/account/delete", { data: { password: PASSWORD } });

  await refocus(other.page);
  await expect(other.page.locator(".warning")).toContainText("This account has been deleted");
  expect(await (await other.page.request.post("/api/v1/account", { data: {} })).json()).toMatchObject({
    code: "signed_out",
    is_account_deleted: true,
  });
  await other.page.reload();
  await expect(other.page.getByRole("heading", { name: "Your account has been deleted" })).toBeVisible();
  await expect.poll(() => storedFor(other.page, account)).toEqual([]);
  await other.page.getByRole("link", { name: "Statistics" }).click();
  await expect(other.page).toHaveURL("/stats");
  await expect(other.page.getByText("Your session has ended")).toBeHidden();
});

for (const javaScriptEnabled of [true, false]) {
  test(`any page says that the session has ended, ${javaScriptEnabled ? "with" : "without"} JavaScript`, async ({
    device,
  }) => {
    const table = await device({ javaScriptEnabled });
    const { page } = table;
    const notice = page.locator(".problem:visible", { has: page.getByRole("link", { name: "Sign in again" }) });
    await page.goto("/stats");
    await expect(notice).toHaveCount(0);
    if (javaScriptEnabled) await table.resume(OPENING);
    const { name } = await signUp(page);
    if (javaScriptEnabled) await expectSync(page, "Saved");
    await page.goto("/rules");
    const other = (await device()).page.request;
    await other.post("/api/v1/login", { data: { username: name, password: PASSWORD } });
    await other.post("/api/v1/account/devices/logout", { data: {} });

    for (const address of ["/stats", "/compete", "/account", "/stats"]) {
      await page.goto(address);
      await expect(notice).toContainText("Your session has ended");
    }
    await notice.getByRole("link").click();
    await page.getByLabel("Username").fill(name);
    await page.getByLabel("Password").fill(PASSWORD);
    await page.keyboard.press("Enter");
    await expect(page).toHaveURL("/stats");
    await expect(notice).toHaveCount(0);
  });
}

test("the recovery code can be copied, downloaded and printed", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const { name, code } = await signUp(page, `Zoë ${freshName()}`);
  await page.getByRole("button", { name: "Copy" }).click();
  await expect(page.getByText("Copied.")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(code);

  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "Download" }).click(),
  ]);
  expect(readFileSync(await file.path(), "utf8")).toContain(`${name}\n${code}`);

  await page.evaluate(() => Object.assign(window, { print: () => document.body.classList.add("printed") }));
  await page.getByRole("button", { name: "Print" }).click();
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".printed .recovery-code")).toBeVisible();
  await expect(page.getByRole("button", { name: "Print" })).toBeHidden();
});

test("a member whose name the host removed chooses another, and signs in with it", async ({ page, server }) => {
  const [{ name }, next] = [await signUp(page), freshName()];
  spider(["remove-name", name, "--database", server.database]);
  await page.goto("/account");
  await page.getByRole("textbox", { name: "Username" }).fill(next);
  await page.keyboard.press("Enter");
  await expect(page.getByText(`Signed in as ${next}`)).toBeVisible();
  await expect(page.getByText("The host has removed your name")).toBeHidden();
  await signOut(page);
  await signIn(page, next);
  await expect(page).toHaveURL("/");
});
