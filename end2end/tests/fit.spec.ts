import type { Page } from "@playwright/test";
import { deleteAccount, signIn, signUp } from "../support/accounts.ts";
import { challengeOf, fill } from "../support/challenges.ts";
import { expectDialogsToFit, expectToFit, misfitsAtEverySize } from "../support/fit.ts";
import { storeWins } from "../support/history.ts";
import { Game, OPENING, WON } from "../support/records.ts";
import { Server } from "../support/server.ts";
import type { Table } from "../support/table.ts";
import { expect, test } from "../support/test.ts";

/** Every page with a fixed address. */
const PAGES = {
  anyone: [
    "/",
    "/?mode=timed",
    "/learn",
    "/puzzles?number=4",
    "/rules",
    "/stats",
    "/daily",
    "/compete",
    "/compete/ladder/1",
    "/compete/week",
    "/news",
    "/challenge/new",
    "/solve",
  ],
  guest: ["/signup", "/login", "/recover"],
  member: ["/account", "/compete/host", "/compete/invite", "/compete/chips"],
};

/** For what the worker has to find. */
const SLOW = { timeout: 90_000 };

/** As long as a name may be, with nowhere to break. */
const longName = (last: string) => `WilhelminaWormwoodOfWestminster${last}`;

async function expectPagesToFit(page: Page, addresses: string[]): Promise<void> {
  for (const address of addresses) {
    expect.soft((await page.goto(address))?.status(), address).toBe(200);
    if (await page.locator(".table, .statistics, .solving").count()) await page.locator("[data-ready]").waitFor();
    await expectToFit(page, address);
  }
}

async function expectGamesToFit(table: Table): Promise<void> {
  const { page, words } = table;
  const mistake = words.for("Next mistake");
  const reviewed = () => page.locator(".graph svg").waitFor(SLOW);
  await table.resume(Game.load("cases/classic-tall-column"), 101);
  await table.button("Hint").click();
  await expect(table.notice).toHaveClass(/shown/);
  await expectToFit(page, "tall columns and a notice");

  await table.resume(WON.upTo(-1), 102);
  await table.play(WON.actions.slice(-1));
  await expect(table.panel).toContainText(words.say("label-won"));
  await expect(table.panel).not.toContainText("…", SLOW);
  await expectToFit(page, "a win");
  await table.button("Review").click();
  await reviewed();
  await expectToFit(page, "a review");
  await page.getByRole("slider").press("End");
  await table.button("Watch the solution").waitFor(SLOW);
  await expectToFit(page, "a review's end");

  await table.resume(new Game(1, ["d", "d", "d", "d", "d"], 2), 110);
  await table.choose("Show the chance of winning", "On");
  await table.choose("Count the unseen cards", "On");
  await expect(page.locator(".chance dd")).toHaveText(/%/, SLOW);
  await expectToFit(page, "the chance and the unseen cards");
  await table.choose("Show the chance of winning", "Off");
  await table.choose("Count the unseen cards", "Off");
  await table.giveUp();
  await table.button("Review").click();
  await reviewed();
  await expectToFit(page, "a verdict with a habit");
  await page.locator(".study").getByRole("button", { name: mistake }).click();
  await expectToFit(page, "a mistake");
  await table.button("Try again").click();
  await expect(page.locator(".guide nav a")).toHaveCount(6, SLOW);
  await expect(table.panel).toBeHidden(SLOW);
  await expectToFit(page, "a drill");
  await table.button("Deal").click();
  await page.locator(".controls .lit").waitFor(SLOW);
  await expectToFit(page, "a failed drill");

  await table.resume(Game.load("cases/timed-ended-for-860"), 103);
  await expectToFit(page, "Timed, paused");
  await table.button("Resume").click();
  await expectToFit(page, "Timed, in play");
  await table.button("End").click();
  await expectToFit(page, "Timed, asking to end");
  await table.button("End game").click();
  await expect(table.panel).toContainText(words.say("label-ended"));
  await expect(table.panel).not.toContainText("…", SLOW);
  await expectToFit(page, "Timed, the result");

  await table.open("/stats");
  await expectToFit(page, "statistics of those games");
}

async function playRefereed(table: Table): Promise<void> {
  await table.ready();
  await table.button("Go").click();
  await table.button("End").click();
  await table.button("End game").click();
  await table.button("See how you did").click();
  await table.page.waitForURL(/\/(match|tournament)\//);
}

// German has the longest words, and Japanese breaks its lines anywhere.
for (const locale of ["en", "de", "ja"]) {
  test.describe(`everything fits every screen in ${locale}, with text at 100% and 200%`, () => {
    test.use({ locale });
    testEveryScreen();
  });
}

function testEveryScreen(): void {
  test.slow();

  test("a guest's pages", async ({ page, expectedErrors }) => {
    expectedErrors.push(/status of 4\d\d/);
    await expectPagesToFit(page, [...PAGES.anyone, ...PAGES.guest]);
    await page.goto("/nowhere");
    await expectToFit(page, "a page that isn't there");
  });

  test("a member's pages", async ({ page, locale }) => {
    await signUp(page, longName(String(locale)[0]));
    await expectToFit(page, "the recovery code");
    await expectPagesToFit(page, [...PAGES.anyone, ...PAGES.member]);
  });

  test("a guest's dialogs", async ({ table }) => {
    await table.resume(OPENING);
    await expectDialogsToFit(table, "Classic");
  });

  test("a guest's games", async ({ table, page }) => {
    await storeWins(page, 30, 1);
    await expectGamesToFit(table);
  });

  test("the lessons", async ({ page }) => {
    await expectPagesToFit(
      page,
      [2, 3, 4, 5, 6, 7, 8, 9].map((lesson) => `/learn?lesson=${lesson}`),
    );
  });

  test("a game from another app", async ({ table, page }) => {
    await table.open("/solve");
    await page.keyboard.type("4");
    await expectToFit(page, "the deals left");
    await page.keyboard.type("2##TSTH");
    await expectToFit(page, "entering a table");
    await page.getByLabel(table.words.say("solving-paste")).fill(Game.load("cases/classic-tall-column").record);
    await table.button("Open it").click();
    await expectToFit(page, "a table that was pasted");
    await page.locator(".onward").click();
    await expect(page.locator(".pad")).not.toContainText("…", SLOW);
    await expectToFit(page, "a step");
  });

  test("what the table asks unasked", async ({ table, page }) => {
    await table.resume(new Game(1, [], 4).followingHints());
    await expect(table.button("Play another")).toBeVisible();
    await expectToFit(page, "no useful move");

    const lines = ["d", "10-4"].map((moves, index) => ({ moves, at: Date.now() + index }));
    const diverged = { ...OPENING.attempt(2), lines };
    await page.evaluate(
      (game) => localStorage.setItem(`spider.v1.guest.game.${game.id}`, JSON.stringify(game)),
      diverged,
    );
    await table.open(`/?game=${diverged.id}`);
    await expect(table.panel.locator(".felt")).toHaveCount(2);
    await expectToFit(page, "two lines");
  });

  test("a guest's games at signing in, and the account's deletion", async ({ table, page, device }) => {
    const { name } = await signUp((await device()).page);
    await table.resume(OPENING);
    await signIn(page, name);
    await expect(table.button("Add to my account")).toBeVisible();
    await expectToFit(page, "whose games these are");
    await deleteAccount(page);
    await expectToFit(page, "a deleted account");
  });

  test("a member's table", async ({ table, page }) => {
    await signUp(page);
    await table.open("/?mode=timed&seed=1&suits=2");
    await page.keyboard.press("1");
    await expect(page.locator(".sync")).toHaveText(table.words.say("saving-saved"));
    await expectToFit(page, "Timed, in play");
    await expectDialogsToFit(table, "Timed");
  });

  test("a challenge", async ({ table, page, device, server }) => {
    const address = await challengeOf((await device()).page.request, WON, longName("s"));
    fill(server, address, 5);
    await table.resume(WON.upTo(-1), 2);
    await table.open(address);
    await expect(page.locator(".to-beat")).toBeVisible();
    await expectToFit(page, "a challenge's table");
    await table.play(WON.actions.slice(-1));
    await table.button("Compare results").click();
    await expect(page.getByRole("row")).toHaveCount(7);
    await expectToFit(page, "a challenge's results");
  });

  test("a match and a tournament", async ({ device }) => {
    // A server of its own, so that nobody is paired with another test's player.
    const server = await new Server().start();
    try {
      const [first, second] = [await device({ baseURL: server.url }), await device({ baseURL: server.url })];
      const { page, words } = first;
      for (const [index, player] of [first, second].entries()) {
        await signUp(player.page, longName(String(index)));
        await player.page.goto("/compete");
        await player.button(words.say("compete-play-suits", { suits: words.say("noun-suits", { suits: 1 }) })).click();
      }
      await first.ready();
      await expectToFit(page, "a refereed game");
      await expectDialogsToFit(first, "a refereed game");
      await playRefereed(first);
      await expectToFit(page, "a match that waits");
      await playRefereed(second);
      const replay = page.getByRole("link", { name: words.say("compete-replay-side-by-side") });
      await replay.waitFor(SLOW);
      await page.waitForLoadState();
      await expectToFit(page, "a match that is over");
      await replay.click();
      await first.ready();
      await expectToFit(page, "a match's replay");

      await page.goto("/compete/host");
      await page.getByLabel(words.say("compete-name")).fill("Wednesday Evening Invitational");
      await first.button("Create tournament").click();
      await page.waitForURL(/\/tournament\//);
      await expectToFit(page, "a tournament");
      await page.locator("form:has([name=fee][type=hidden]) button").click();
      await playRefereed(first);
      await expectToFit(page, "a tournament's standings");
      await expectPagesToFit(page, ["/compete", "/compete/ladder/1", "/compete/chips"]);
      await Promise.all([page.close(), second.page.close()]);
    } finally {
      await server.remove();
    }
  });
}

test.describe("the check for misfits", () => {
  const cases: Record<string, [html: string, misfit: string]> = {
    "controls that overlap": [
      `<button style="position: fixed; left: 0; width: 180px">Undo</button>
       <button style="position: fixed; right: 0; width: 180px">Hint</button>`,
      `overlap: button "Undo" and button "Hint" (320×568 at 100%, 320×568 at 200%)`,
    ],
    "text that grows into other text": [
      `<p style="margin: 0; height: 18px">Score</p><p style="margin: 0">Moves</p>`,
      `overlap: p "Score" and p "Moves" (320×568 at 200%, 375×667 at 200%, 667×375 at 200%, 820×1180 at 200%, 1280×800 at 200%)`,
    ],
    "text that is cut short": [
      `<p style="width: 20vw; overflow: hidden; font-size: 24px">Congratulations</p>`,
      `clipping: p "Congratulations" doesn't fit in its box (320×568 at 100%`,
    ],
    "a dialog that is taller than the screen": [
      `<dialog id="tall" style="height: 400px; max-height: none"></dialog><script>tall.showModal()</script>`,
      `clipping: dialog#tall runs off the screen (667×375 at 100%, 667×375 at 200%)`,
    ],
    "a page that scrolls sideways": [
      `<input id="wide" style="width: 330px">`,
      `sideways scroll: the page, for input#wide (320×568 at 100%, 320×568 at 200%)`,
    ],
  };

  for (const [fault, [html, misfit]] of Object.entries(cases)) {
    test(`finds ${fault}`, async ({ page }) => {
      await page.setContent(`<!doctype html>${html}`);
      expect(await misfitsAtEverySize(page)).toEqual([expect.stringContaining(misfit)]);
    });
  }
});
