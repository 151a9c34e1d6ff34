import {
  expectSync,
  owner,
  refocus,
  signIn,
  signOut,
  signOutOnceSaved,
  signUp,
  storedFor,
} from "../support/accounts.ts";
import { expectNoViolations } from "../support/axe.ts";
import { type Game, OPENING, WON } from "../support/records.ts";
import { Table } from "../support/table.ts";
import { expect, PHONE, test } from "../support/test.ts";

const OFFLINE = /ERR_INTERNET_DISCONNECTED|ERR_FAILED|Failed to fetch\s.*wasm_split/;

/** Signs up with a game in progress, and opens it on both tables. */
async function share(laptop: Table, phone: Table, game: Game): Promise<string> {
  await laptop.resume(game);
  const { name } = await signUp(laptop.page);
  await laptop.open();
  await expectSync(laptop.page, "Saved");
  await signIn(phone.page, name);
  await phone.ready();
  await expectSync(phone.page, "Saved");
  return name;
}

test("from a guest's laptop to a member's phone, and back", async ({ table: laptop, device }) => {
  await laptop.resume(WON.upTo(-1), 2);
  await laptop.play(WON.actions.slice(-1));
  await laptop.choose("Card back", "Plum");
  await laptop.open(OPENING.link);
  await laptop.play(OPENING.actions.slice(0, 2));
  const { name } = await signUp(laptop.page);
  await expectSync(laptop.page, "Saved");
  await laptop.open();

  const rendered = await device({ javaScriptEnabled: false });
  await signIn(rendered.page, name);
  await rendered.expectToShow(OPENING.upTo(2));

  const phone = await device(PHONE);
  await signIn(phone.page, name);
  await phone.ready();
  await expect(phone.page.locator("html")).toHaveAttribute("data-set-back", "plum");
  await phone.play(["u", "d"]);
  await expectSync(phone.page, "Saved");
  await refocus(laptop.page);
  await laptop.expectToShow(OPENING.with(["10-4", "d"]));

  await signOutOnceSaved(laptop.page);
  await signIn(laptop.page, name);
  for (const table of [laptop, phone]) {
    await expect.poll(() => table.statistics()).toMatchObject({ Played: "1", Won: "1", "In progress": "1" });
  }
});

test("two devices play one game differently: both lines are kept, and the pick syncs", async ({
  table: laptop,
  device,
  expectedErrors,
}) => {
  expectedErrors.push(OFFLINE);
  const phone = await device(PHONE);
  await share(laptop, phone, OPENING.upTo(1));
  await phone.page.context().setOffline(true);
  await phone.play(["d"]);
  await laptop.play(["9-7", "5-4"]);
  await expectSync(laptop.page, "Saved");
  await phone.page.context().setOffline(false);

  await expect(phone.panel).toContainText("This game went two ways");
  await expect(phone.panel).toBeFocused();
  await expect(phone.panel.locator(".lines > div")).toContainText([/Played on a (computer|phone)/, /Played on a/]);
  await expectNoViolations(phone.page);
  await phone.page.getByRole("button", { name: "The other one: 3 moves" }).click();
  await phone.expectToShow(OPENING.upTo(3));
  await phone.play(["3-1"]);
  await expectSync(phone.page, "Saved");
  await refocus(laptop.page);
  await laptop.expectToShow(OPENING);
  await expect(laptop.panel).toBeHidden();

  await laptop.menu("Review");
  for (const name of ["Other line", "Last"]) await laptop.button(name).click();
  await laptop.expectToShow(OPENING.with(["10-4", "d"]));
});

test("play goes on offline, and only what changed goes up afterwards", async ({
  table,
  page,
  context,
  device,
  expectedErrors,
}) => {
  expectedErrors.push(OFFLINE);
  await table.resume(WON, 2);
  const phone = await device(PHONE);
  await share(table, phone, OPENING.upTo(1));
  await context.setOffline(true);
  await table.play(OPENING.actions.slice(1));
  await expectSync(page, "Offline");
  const response = page.waitForResponse("**/api/v1/sync");
  await context.setOffline(false);
  expect((await response).request().postDataJSON().games).toHaveLength(1);
  await expectSync(page, "Saved");
  await phone.reload();
  await phone.expectToShow(OPENING);
});

test("a change goes up within two seconds, or at once when the page hides", async ({ table, page }) => {
  await signUp(page);
  await page.clock.install();
  await table.open(OPENING.link);
  await expectSync(page, "Saved");
  await page.clock.pauseAt(Date.now() + 10_000);
  for (const [action, prompt] of [
    ["10-4", () => page.clock.runFor(2000)],
    ["9-7", () => table.setHidden(true)],
  ] as const) {
    await table.play([action]);
    await expectSync(page, "Saving");
    await prompt();
    await expectSync(page, "Saved");
  }
});

test("signing out warns of unsynced play, then leaves nothing in any tab", async ({
  table,
  page,
  context,
  expectedErrors,
}) => {
  expectedErrors.push(OFFLINE, /status of 401/);
  for (let id = 1; id <= 12; id++) await table.resume(WON, id);
  await signUp(page);
  await expectSync(page, "Saved");
  const account = await owner(page);
  await context.route("**/api/v1/sync", (route) => route.abort());
  const tab = new Table(await context.newPage());
  await tab.open(OPENING.link);
  await tab.play(["10-4"]);

  const warnings: string[] = [];
  page.on("dialog", (dialog) => (warnings.push(dialog.message()) === 1 ? dialog.dismiss() : dialog.accept()));
  await page.goto("/account");
  await Promise.all([page.waitForEvent("dialog"), page.getByRole("button", { name: "Sign out", exact: true }).click()]);
  await expect(page).toHaveURL("/account");
  expect(warnings[0]).toContain("hasn't synced");
  expect(await storedFor(page, account)).toContain(`spider.v1.${account}.archive`);
  await signOut(page);
  await table.ready();
  await expect(tab.page.locator("html")).toHaveAttribute("data-owner", "guest");
  await expect.poll(() => storedFor(page, account)).toEqual([]);
  expect(await table.statistics()).toMatchObject({ Played: "0", "In progress": "0" });
});

for (const way of ["Sign out after the session ended", "another sign-up", "Remove them"]) {
  test(`an account's data goes with ${way}`, async ({ table, page, context, expectedErrors }) => {
    expectedErrors.push(/status of 401/);
    page.on("dialog", (dialog) => dialog.accept());
    await table.resume(OPENING);
    await signUp(page);
    await expectSync(page, "Saved");
    const account = await owner(page);
    await page.goto("/account");
    if (way === "another sign-up") await signUp(page);
    else await context.clearCookies();
    if (way.startsWith("Sign out")) await table.button("Sign out").click();
    if (way === "Remove them") {
      await table.open();
      await table.button("Get them back").click();
      await table.button(way).click();
    }
    await expect(async () => expect(await storedFor(page, account)).toEqual([])).toPass();
  });
}

test("an expired session loses nothing, and its games reach no other account", async ({
  table,
  page,
  context,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 401/);
  const { name } = await signUp(page);
  await table.open(OPENING.link);
  await context.clearCookies();
  await table.play(OPENING.actions.slice(0, 1));
  await expect(page.getByText("Your session has ended.")).toBeVisible();
  await table.play(OPENING.actions.slice(1));

  await signUp(page);
  await expectSync(page, "Saved");
  expect((await (await page.request.get("/account/export")).json()).games).toEqual([]);
  await signOut(page);
  await signIn(page, name);
  await table.expectToShow(OPENING);
  await expectSync(page, "Saved");
});

test("signing in asks whether the guest's games are the member's own", async ({ table, page, device }) => {
  const { name } = await signUp((await device()).page);
  await table.resume(OPENING);
  await signIn(page, name);
  await expect(table.panel).toContainText("This browser has 1 game that was played as a guest.");
  await expectNoViolations(page);
  await table.button("Add to my account").click();
  await table.expectToShow(OPENING);
  await expect.poll(async () => (await (await page.request.get("/account/export")).json()).games).toHaveLength(1);
});

test("while IndexedDB fails, older unsent games stay queued and the page doesn't say Saved", async ({
  table,
  page,
  context,
}) => {
  await signUp(page);
  const account = await owner(page);
  await page.goto("/rules");
  // Not a route, which the last request of a closing page would get past.
  await page.addInitScript(() => {
    const real = fetch;
    window.fetch = (request, options) =>
      request instanceof Request && request.url.endsWith("/api/v1/sync")
        ? Promise.reject(new TypeError())
        : real(request, options);
  });
  const games = Array.from({ length: 15 }, (_, index) => WON.attempt(index + 1, 1000 + index));
  await page.evaluate(
    ({ account, games }) => {
      for (const game of games) localStorage.setItem(`spider.v1.${account}.game.${game.id}`, JSON.stringify(game));
    },
    { account, games },
  );
  await table.open("/stats");
  await expect
    .poll(async () => (await storedFor(page, account)).filter((key) => key.includes(".game.")))
    .toHaveLength(12);

  await page.close();
  const broken = new Table(await context.newPage());
  await broken.page.addInitScript(() => Object.defineProperty(window, "indexedDB", { value: null }));
  await broken.open("/stats");
  await expectSync(broken.page, "Not synced");
  const sent = async () => (await (await context.request.get("/account/export")).json()).games;
  await expect.poll(sent).toHaveLength(12);

  const mended = new Table(await context.newPage());
  await mended.open("/stats");
  await expectSync(mended.page, "Saved");
  expect(await sent()).toHaveLength(15);
});
