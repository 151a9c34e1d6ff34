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

async function ask(table: Table, question: string): Promise<void> {
  await table.button("Solver").click();
  await table.button(question).click();
}

function seedOf(page: Page): string {
  return new URL(page.url()).searchParams.get("seed") ?? "";
}

/** Makes the worker's clock gain this much at each reading. */
async function setWorkerClock(page: Page, stepMs: number): Promise<void> {
  await page.route("**/thinker.js", async (route) => {
    const response = await route.fetch();
    const clock = `{ let time = 0; performance.now = () => (time += ${stepMs}); }`;
    await route.fulfill({ response, body: clock + (await response.text()) });
  });
}

/** Plays the move or deal that is lit. */
async function follow(table: Table): Promise<void> {
  const [, from, to] = /from column (\d+) to column (\d+)/.exec(await table.notice.innerText()) ?? [];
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
  expect(loaded.filter((url) => /thinker|worker/.test(url))).toEqual([]);

  await table.play(["d"]);
  const found = await page.waitForFunction(() =>
    JSON.parse(localStorage.getItem("spider.v1.guest.next.classic.1") ?? "null"),
  );
  const seed = await found.jsonValue();
  await table.button("New game").click();
  await expect(page).toHaveURL(new Game(seed).link);
  expect(new Game(seed).solved().verdict).toBe("won");
});

test("plain random deals are one switch away, and need no solver", async ({ table, page }) => {
  await table.open();
  await table.choose("New deals", "Plain random");
  await table.button("New game").click();
  await table.play(["d"]);
  expect(POOL).not.toContain(seedOf(page));
  expect(page.workers()).toEqual([]);
});

test("the coach gives a reason, and marks nothing", async ({ table, page }) => {
  await table.resume(WON.upTo(-1));
  await table.button("Coach").click();
  await expect(table.notice).toContainText(/from column \d+ to column \d+: \w+/);
  await expect(page.locator(".card.hinted").first()).toBeVisible();
  await follow(table);
  await expect(table.panel).toContainText("first best score");
  await expect(table.panel).toContainText(/Solver's score\s*1\d{3}/, SLOW);
});

test("winning moves lead to a win, which is assisted for good and sets no best", async ({ table }) => {
  await table.resume(WON.upTo(-8));
  await ask(table, "Can I still win?");
  await expect(table.notice).toContainText("Yes, you can still win.");
  await table.reload();
  for (let moves = 0; moves < 60 && !(await table.panel.isVisible()); moves++) {
    await ask(table, "Show me a winning move");
    await expect(table.notice).toContainText("leads to a win");
    await follow(table);
  }
  await expect(table.panel).toContainText("An assisted game is counted apart");
  expect(await table.statistics()).toMatchObject({ Played: "0", "Best score": "–", "Assisted wins": "1 of 1" });
});

test("a lost position is called lost, and Take me back finds one that isn't", async ({ table }) => {
  const game = lost();
  await table.resume(game);
  await ask(table, "Can I still win?");
  await expect(table.notice).toContainText("No: there is no win from here.", SLOW);
  await table.button("Take me back").click();
  await expect(table.notice).toContainText(/Took back \d+ moves/, SLOW);
  const kept = game.upTo(Number(await table.stat("moves").innerText()));
  await table.expectToShow(kept);
  expect(kept.solved().verdict).toBe("won");
});

test("Take me back leaves a position that a longer search has just won", async ({ table }) => {
  const moves =
    "10-4 8-10 5-10 1-2 1-4 9-6 8-6 d 3-10 3-5 3-5 d 4-7 3-4 1-7 2-4 8-6 8-5 d 10-6 10-1 d 2-3 2-10 3-5x2 1-6 7-8 7-5 7-6x2 2-8 2-4 3-4 7-2 10-7x2 d";
  // The worker's clock stands still, so a slow machine can't run out of time.
  await setWorkerClock(table.page, 0);
  await table.resume(new Game(5, moves.split(" "), 4));
  await ask(table, "Can I still win?");
  await expect(table.notice).toContainText("Yes", SLOW);
  await ask(table, "Take me back to a winnable position");
  await expect(table.notice).toContainText("There is no need");
});

test("asking about a pasted copy marks the game that it came from", async ({ table, page }) => {
  await table.resume(WON.upTo(-1));
  await table.menu("Copy or open a record");
  await page.getByLabel("Paste a record").fill(WON.upTo(-1).record);
  await table.button("Open record").click();
  await ask(table, "Can I still win?");
  await expect(table.notice).toContainText("Yes");
  await table.menu("Back to the last unfinished game");
  await expect(table.speech).toHaveText("Game resumed.");
  await table.play(WON.actions.slice(-1));
  await expect(table.panel).toContainText("An assisted game is counted apart");
});

test("a search that runs out of time says that it couldn't tell", async ({ table, page }) => {
  await setWorkerClock(page, 1e6);
  await table.open(new Game(1, [], 4).link);
  await ask(table, "Can I still win?");
  await expect(table.notice).toContainText("Couldn't tell");
});

test("a question can be cancelled, and then marks nothing", async ({ table, page }) => {
  await table.resume(WON.upTo(-1));
  const release = await holdBack(page, "**/worker_bg.wasm");
  await ask(table, "Can I still win?");
  await table.button("Cancel").click();
  await expect.poll(() => page.workers()).toEqual([]);
  release();
  await table.play(WON.actions.slice(-1));
  await expect(table.panel).toContainText("first best score");
});

test("the solution plays with pause and step, and leaves the game as it was", async ({ table }) => {
  await table.resume(OPENING);
  await ask(table, "Watch the solution");
  await expect(table.stat("moves")).not.toHaveText("4", SLOW);
  await expect(table.notice).toContainText("Solution");
  await table.button("Pause").click();
  await table.button("First").click();
  await table.button("Step").click();
  await expect(table.stat("moves")).toHaveText("5");
  await table.button("Last").click();
  await expect(table.stat("done")).toHaveText("8/8");
  await table.button("Close").click();
  await table.expectToShow(OPENING);
});

test("watching the solution after a win keeps that win, and makes later attempts assisted", async ({ table }) => {
  await table.resume(WON.upTo(-1));
  await table.play(WON.actions.slice(-1));
  await table.button("Solution").click();
  await table.button("Close").click(SLOW);
  await table.button("Restart this deal").click();
  await table.play(["d"]);
  await table.button("New game").click();
  expect(await table.statistics()).toMatchObject({ Played: "1", Won: "1", "Assisted wins": "0 of 1" });
});

test("giving up shows where the game was lost, and is a plain loss", async ({ table }) => {
  await table.resume(lost());
  await ask(table, "Give up, and see where it was lost");
  await expect(table.panel).toContainText(/Solver's score\s*1\d{3}\s*Win last known\s*move \d+ of \d+/, SLOW);
  expect(await table.statistics("Classic, 4 suits")).toMatchObject({ Played: "1", Won: "0" });
});
