import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import {
  answer,
  expectSync,
  freshName,
  owner,
  PASSWORD,
  refocus,
  signOutOnceSaved,
  signUp,
  storedFor,
} from "../support/accounts.ts";
import { expectToFit } from "../support/fit.ts";
import { Line } from "../support/line.ts";
import { Game, OPENING, WON } from "../support/records.ts";
import { NextRelease } from "../support/release.ts";
import { Table } from "../support/table.ts";
import { expect, test } from "../support/test.ts";

test.use({ serviceWorkers: "allow" });

test.beforeEach(({ expectedErrors }) => {
  expectedErrors.push(/ERR_CONNECTION|ERR_EMPTY_RESPONSE|ERR_FAILED/);
});

async function installed(page: Page): Promise<void> {
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

test("a member who opens their account with no server can still sign out", async ({ table, page, server }) => {
  await table.resume(OPENING);
  await signUp(page);
  await expectSync(page, "Saved");
  const account = await owner(page);
  await installed(page);
  await server.stop();
  try {
    await page.goto("/account");
    await expect(page.getByRole("heading", { name: "You are offline" })).toBeVisible();
    await table.button("Sign out").click();
    await table.ready();
    await expect.poll(() => storedFor(page, account)).toEqual([]);
    await page.goto("/account");
    await expect(table.button("Sign out")).toBeHidden();
    await expectToFit(page, "the offline page");
    // A week later, Safari has dropped all that scripts wrote.
    await page.evaluate(() => localStorage.clear());
    for (const name of ["spider_signed_out", "spider_forget"]) await page.context().clearCookies({ name });
  } finally {
    await server.start();
  }
  await table.open();
  expect(await owner(page)).toBe("guest");
});

test("after one visit, both games, links, rules, statistics and the solver need no server", async ({
  table,
  page,
  server,
}) => {
  const origins = new Set<string>();
  page.on("request", (request) => origins.add(new URL(request.url()).origin));
  await table.open();
  await installed(page);
  await server.stop();
  try {
    await table.open(OPENING.link);
    await table.play(OPENING.actions);
    await table.reload();
    await table.expectToShow(OPENING);
    await table.askCanIWin();
    await expect(table.notice).toContainText("You can win from here.");
    expect(await table.statistics()).toMatchObject({ "In progress": "1" });

    await table.open("/learn?lesson=7");
    await expect(table.game).toHaveText("Lesson 7 of 9");
    await expect(table.button("Draw Pile 4, 7 of spades")).toBeFocused();

    await table.open("/puzzles?number=3");
    await expect(page.locator(".guide")).toContainText("It can be done in");
    await table.resume(new Game(1, ["d", "d", "d", "d", "d"], 2), 2);
    await table.giveUp();
    await table.button("Review").click();
    await expect(page.locator(".study")).toContainText("Your play gave away", { timeout: 90_000 });

    const timed = new Game(77, [], 2, "timed");
    await table.open(timed.link.replaceAll("&", "&amp;"));
    await table.expectToShow(timed);
    await page.goto("/rules");
    await expect(page.getByRole("heading", { name: "Strategy" })).toBeVisible();
    await page.goto("/compete");
    await expect(page.getByRole("heading", { name: "You are offline" })).toBeVisible();
    expect([...origins]).toEqual([server.url]);
  } finally {
    await server.start();
  }
});

test("a member's offline play syncs later, and no cache holds anything personal", async ({ table, page, server }) => {
  const { name } = await signUp(page);
  const account = await owner(page);
  await installed(page);
  await page.goto("/account");
  await server.stop();
  try {
    await table.open(OPENING.link);
    await table.play(OPENING.actions);
    await expectSync(page, "Offline");
  } finally {
    await server.start();
  }
  await refocus(page);
  await expectSync(page, "Saved");
  expect((await (await page.request.get("/account/export")).json()).games).toHaveLength(1);

  await signOutOnceSaved(page);
  await table.ready();
  const cached = await page.evaluate(async () => {
    const responses = await (await caches.open((await caches.keys())[0])).matchAll();
    return Promise.all(responses.filter((each) => !/\.(wasm|png)$/.test(each.url)).map((each) => each.text()));
  });
  expect(cached.filter((text) => text.includes("<html"))).toHaveLength(9);
  expect(cached.filter((text) => text.includes(name) || text.includes(account))).toEqual([]);
});

test("signing out with no server warns, clears this browser, and ends the session later", async ({
  table,
  page,
  context,
  server,
}) => {
  await signUp(page);
  const account = await owner(page);
  await installed(page);
  await page.goto("/account");
  const session = (await context.cookies()).filter(({ name }) => name === "spider_session");
  await server.stop();
  try {
    const tab = new Table(await context.newPage());
    await tab.open(OPENING.link);
    await tab.play(OPENING.actions);
    await tab.page.close();

    expect(await answer(table.button("Sign out"), "dismiss")).toContain("hasn't synced yet");
    expect(await storedFor(page, account)).not.toEqual([]);
    await answer(table.button("Sign out"), "accept");
    await table.ready();
    expect(await owner(page)).toBe("guest");
    await expect.poll(() => storedFor(page, account)).toEqual([]);
  } finally {
    await server.start();
  }
  await page.goto("/account");
  await expect(page).toHaveURL("/login");
  expect((await context.cookies()).map(({ name }) => name).toSorted()).toEqual(["spider_browser", "spider_probe"]);
  await context.addCookies(session);
  expect((await page.request.post("/api/v1/account", { data: {} })).status()).toBe(401);
});

test("a member stays signed in when the first page after signing in is the shell", async ({
  table,
  page,
  request,
  server,
}) => {
  const username = freshName();
  const { id } = await (await request.post("/api/v1/signup", { data: { username, password: PASSWORD } })).json();
  const line = await Line.to(server.url);
  await page.goto(`${line.url}/login`);
  await installed(page);
  line.holdAnswer("GET", "/");
  await page.getByLabel("Username").fill(username);
  await page.getByLabel("Password").fill(PASSWORD);
  await page.keyboard.press("Enter");
  await table.ready();
  expect(await owner(page)).toBe(id);
  await expectSync(page, "Saved");
  line.close();
});

test("a refereed game gets the table offline, and the offline page leaves by itself", async ({
  table,
  page,
  server,
}) => {
  await table.open();
  await installed(page);
  await server.stop();
  try {
    await page.goto("/compete/game/0123456789abcdef");
    await expect(page.locator("main.game")).toBeAttached();
    for (const address of ["/compete/game/0123456789abcdef/contest", "/compete"]) {
      await page.goto(address);
      await expect(page.getByRole("heading", { name: "You are offline" })).toBeVisible();
    }
  } finally {
    await server.start();
  }
  await expect(page.getByRole("heading", { name: "Play a match" })).toBeVisible();
});

test("a new release takes over without breaking the game or mixing files", async ({ table, page, context, server }) => {
  const site = await NextRelease.inFrontOf(server.url);
  await table.open(site.url + OPENING.link);
  await installed(page);
  await table.play(OPENING.actions);
  const old = await page.locator("html").getAttribute("data-assets");

  const takeover = page.evaluate(
    () => new Promise((resolve) => navigator.serviceWorker.addEventListener("controllerchange", () => resolve(true))),
  );
  site.release();
  const tab = new Table(await context.newPage());
  const files: string[] = [];
  tab.page.on("request", (request) => files.push(new URL(request.url()).pathname));
  await tab.open(site.url);
  await tab.expectToShow(OPENING);
  expect(files.filter((path) => path.startsWith("/assets/") && !path.startsWith(NextRelease.PREFIX))).toEqual([]);
  await takeover;
  expect(await page.evaluate(() => caches.keys())).toEqual([old, NextRelease.PREFIX]);
  await tab.page.close();
  const another = new Table(await context.newPage());
  await another.open(site.url);
  await another.page.close();
  expect(await page.evaluate(() => caches.keys())).toEqual([old, NextRelease.PREFIX]);

  // The old page still finds the old solver, which the server no longer has.
  await table.button("Coach").click();
  await expect(table.speech).toContainText(/column/);
  await expect(async () => {
    await table.reload();
    expect(await page.evaluate(() => caches.keys())).toEqual([NextRelease.PREFIX]);
  }).toPass();
  await table.expectToShow(OPENING);
  site.close();
});

test("it can be installed", async ({ table, page, context }) => {
  await table.open();
  const { errors, data, url } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  const manifest = JSON.parse(data ?? "");
  expect([errors, manifest.display, manifest.start_url]).toEqual([[], "standalone", "/"]);
  for (const { src, sizes } of manifest.icons) {
    const png = await (await page.request.get(new URL(src, url).href)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
});

// Each release adds what it keeps in a browser to `fixtures`, with what a player then saw.
const FIXTURES = join(import.meta.dirname, "../fixtures");
for (const name of readdirSync(FIXTURES)) {
  test(`the browser storage in ${name} opens whole`, async ({ device, server }) => {
    const { storage, columns, statistics } = JSON.parse(readFileSync(join(FIXTURES, name), "utf8"));
    const table = await device({ storageState: { cookies: [], origins: [{ ...storage, origin: server.url }] } });
    await table.open();
    expect(await table.columns()).toEqual(columns);
    await expect(table.page.locator("html")).toHaveAttribute("data-set-back", "plum");
    await expect(table.page.locator(".warning")).toBeHidden();
    for (const [variant, figures] of Object.entries<Record<string, string>>(statistics)) {
      expect(await table.statistics(variant)).toMatchObject(figures);
    }
    await table.page.getByRole("link", { name: "Review" }).last().click();
    await table.button("Last").click();
    await expect(table.stat("done")).toHaveText("8/8");
  });
}

test("after any visit the daily deal works that day and the next, and its entry is sent later", async ({
  table,
  page,
  server,
  device,
}) => {
  test.slow();
  const { name } = await signUp(page);
  await table.open("/?seed=5");
  await installed(page);
  const play = page.getByRole("link", { name: "Play 1 suit" });
  const seed = async () => Number(/seed=(\d+)/.exec((await play.getAttribute("href")) ?? "")?.[1]);
  const tomorrow = new Date(Date.now() + 24 * 60 * 60 * 1000);
  await server.stop();
  try {
    await page.goto("/daily");
    const today = await seed();
    await page.goto(`/daily?day=${tomorrow.toISOString().slice(0, 10)}`);
    expect(await seed(), "tomorrow's waits for its date").toBe(today);
    await play.click();
    await table.ready();
    await table.play(new Game(today).solved().moves.split(" "));
    await expect(table.stat("streak")).toHaveText("1");
    await table.button("Daily results").click();
    await expect(page.locator('[aria-current="date"]')).toHaveAccessibleName(/won/);

    await page.clock.setSystemTime(tomorrow);
    await page.goto("/daily");
    expect(await seed()).not.toBe(today);
    await expect(table.stat("streak")).toHaveText("1");
    await expectToFit(page, "the daily deal, offline");
    await page.clock.setSystemTime(Date.now());
  } finally {
    await server.start();
  }
  await table.open("/stats");
  await expectSync(page, "Saved");
  const other = (await device()).page;
  await other.goto("/daily");
  await expect(other.getByRole("row", { name })).toContainText("Won");
});

test("installing is offered once, with a win, if the browser allows it", async ({ table, page }) => {
  const allow = () =>
    page.evaluate(() => {
      const prompt = () => document.body.setAttribute("data-prompted", "");
      dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
    });
  for (const id of [1, 2]) {
    await table.resume(WON.upTo(-1), id);
    await allow();
    await expect(table.button("Install the app")).toBeHidden();
    await table.play(WON.actions.slice(-1));
    await expect(table.panel).toContainText("You won");
    await expect(table.button("Install the app")).toHaveCount(id === 1 ? 1 : 0);
    if (id === 2) return;
    await table.button("Install the app").click();
    await expect(page.locator("body")).toHaveAttribute("data-prompted");
  }
});
