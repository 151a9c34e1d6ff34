import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { holdBack } from "../support/network.ts";
import { Game, OPENING, WON } from "../support/records.ts";
import { ROOT } from "../support/server.ts";
import type { Table } from "../support/table.ts";
import { expect, test } from "../support/test.ts";

const POOL = readFileSync(join(ROOT, "app/src/table/pool.txt"), "utf8").split(/\s+/);
const SLOW = { timeout: 90_000 };

/** Four suits, played by hints until there is none. */
const lost = () => new Game(1, [], 4).followingHints();

function seedOf(page: Page): string {
  return new URL(page.url()).searchParams.get("seed") ?? "";
}

/** Makes the worker's clock gain this much at each reading. */
async function setWorkerClock(page: Page, stepMs: number): Promise<void> {
  await page.route("**/solver-worker.js", async (route) => {
    const response = await route.fetch();
    const clock = `{ let time = 0; performance.now = () => (time += ${stepMs}); }`;
    await route.fulfill({ response, body: clock + (await response.text()) });
  });
}

/** Plays the move or deal that is lit. */
async function follow(table: Table): Promise<void> {
  const [, from, to] = /from column (\d+) to column (\d+)/.exec((await table.speech.textContent()) ?? "") ?? [];
  await table.play([from ? `${from}-${to}x${await table.page.locator(".card.hinted").count()}` : "d"]);
}

test("a first visit draws on the pool with no solver loaded, and the next deal is found ahead", async ({
  table,
  page,
}) => {
  const loaded: string[] = [];
  page.on("request", (request) => loaded.push(request.url()));
  await table.open();
  expect(POOL).toContain(seedOf(page));
  expect(new Game(Number(seedOf(page))).grade()).toBe("easy");
  expect(loaded.filter((url) => /worker/.test(url))).toEqual([]);

  await table.play(["d"]);
  const found = await page.waitForFunction(() =>
    JSON.parse(localStorage.getItem("spider.v1.guest.next.classic.1.easy") ?? "null"),
  );
  const seed = await found.jsonValue();
  await table.button("New game").click();
  await expect(page).toHaveURL(new Game(seed).link);
  expect([new Game(seed).solved().verdict, new Game(seed).grade()]).toEqual(["won", "easy"]);
});

test("the coach gives a reason, and its win counts", async ({ table, page }) => {
  await table.resume(WON.upTo(-1));
  await table.button("Coach").click();
  await expect(table.speech).toContainText(/from column \d+ to column \d+: \w+/);
  await expect(page.locator(".card.hinted").first()).toBeVisible();
  await expect(page.locator(".manner")).toHaveText("Coached");
  await follow(table);
  await expect(table.panel).toContainText("first best score");
  await table.button("Review").click();
  await expect(table.notice).toContainText(/The solver scores 1\d{3}/, SLOW);
});

test("the menu says whether the game can still be won", async ({ table }) => {
  await table.resume(OPENING);
  await table.askCanIWin();
  await expect(table.notice).toContainText("You can win from here.", SLOW);
});

test("a search that runs out of time says that it couldn't tell", async ({ table, page }) => {
  await setWorkerClock(page, 1e6);
  await table.open(new Game(1, [], 4).link);
  await table.askCanIWin();
  await expect(table.notice).toContainText("couldn't tell");
});

test("a question can be cancelled, and then marks nothing", async ({ table, page }) => {
  await table.resume(WON.upTo(-1));
  const release = await holdBack(page, "**/worker_bg.wasm");
  await table.askCanIWin();
  await table.button("Cancel").click();
  await expect.poll(() => page.workers()).toEqual([]);
  release();
  await table.play(WON.actions.slice(-1));
  await expect(table.panel).toContainText("first best score");
});

test("the solution plays with pause and step, and leaves the game as it was", async ({ table }) => {
  await table.resume(OPENING);
  await table.askSolver("Watch the solution");
  await expect(table.stat("moves")).not.toHaveText("4", SLOW);
  await expect(table.notice).toContainText("The solution");
  await table.button("Pause").click();
  await table.button("First").click();
  await table.button("Step").click();
  await expect(table.stat("moves")).toHaveText("5");
  await table.button("Last").click();
  await expect(table.stat("done")).toHaveText("8/8");
  await table.button("Close").click();
  await table.expectToShow(OPENING);
});

test("giving up shows where the game was lost, and is a plain loss", async ({ table }) => {
  await table.resume(lost());
  await table.giveUp();
  await expect(table.panel).toContainText(/could still be won after move \d+/, SLOW);
  expect(await table.statistics("Classic, 4 suits")).toMatchObject({ Played: "1", Won: "0" });
});

test("a solver that can't be loaded says so, and marks nothing", async ({ table, page, expectedErrors }) => {
  expectedErrors.push(/ERR_FAILED/);
  await page.context().route("**/worker_bg.wasm", (route) => route.abort());
  await table.resume(OPENING);
  await table.askCanIWin();
  await expect(table.notice).toContainText("The solver couldn't be started");
  await expect(page.locator(".assisted")).toBeHidden();
  await table.giveUp();
  await expect(table.panel).toContainText("The solver couldn't be started");
});
