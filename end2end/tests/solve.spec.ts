import type { Page } from "@playwright/test";
import { expectNoViolations } from "../support/axe.ts";
import { Game, WON } from "../support/records.ts";
import { expect, PHONE, test } from "../support/test.ts";

const SLOW = { timeout: 90_000 };
const RANKS: Record<string, string> = { A: "Ace", T: "10", J: "Jack", Q: "Queen", K: "King" };
const SUITS: Record<string, string> = { S: "Spades", H: "Hearts", C: "Clubs", D: "Diamonds" };

const prompt = (page: Page) => page.locator(".pad [role=status]");
const key = (page: Page, name: string) => page.locator(".solving").getByRole("button", { name, exact: true });
const exposed = (game: Game, column: number) => game.state().columns[column - 1].slice(-2);

async function tapCard(page: Page, [rank, suit]: string, force = false): Promise<void> {
  await page
    .locator(".pad-keys")
    .getByLabel(RANKS[rank] ?? rank, { exact: true })
    .tap();
  await key(page, SUITS[suit]).tap({ force });
}

/** Plays the page's steps in the other app, and types in what turns up there, until the page has no more to say. */
async function follow(page: Page, start: Game): Promise<Game> {
  let game = start;
  for (;;) {
    await expect(prompt(page)).not.toContainText("Thinking", SLOW);
    const words = await prompt(page).innerText();
    const [, turnedUp] = /turned up in column (\d+)/.exec(words) ?? [];
    const [, undos] = /[Uu]ndo(?:ing)? (\d+) move/.exec(words) ?? [];
    const moving = await page.locator("[data-mark=moving]").count();
    if (turnedUp) {
      await page.keyboard.type(exposed(game, Number(turnedUp)));
      continue;
    }
    let actions = ["d"];
    if (undos) actions = Array(Number(undos)).fill("u");
    else if (moving) actions = [`${(await page.locator(".step b").innerText()).replace(" → ", "-")}x${moving}`];
    else if (!words.startsWith("Deal")) return game;
    game = game.with([...game.actions, ...actions]);
    await page.keyboard.press("Enter");
  }
}

test("a half-played game with unknown cards is entered, and guided to a win", async ({ table, page }) => {
  test.slow();
  const halfway = new Game(2, [], 2).followingHints(70);
  const { columns, deals_left } = halfway.state();
  expect(columns.join()).toContain("##");
  await table.open("/solve");
  await key(page, "2 suits").click();
  await key(page, String(deals_left)).click();
  for (const column of columns) await page.keyboard.type(`${column.replaceAll("##", "#").replaceAll(" ", "")}\n`);
  await expect(prompt(page)).toContainText(/Chance \d+%\. \d+ cards unknown\. Uncover next/, SLOW);
  await expectNoViolations(page);

  expect((await follow(page, halfway)).state().won).toBe(true);
  await expect(prompt(page)).toHaveText("That wins the game.");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("an opening takes 23 taps with no scrolling, and survives a reload", async ({ table, page }) => {
    const game = new Game(3, [], 4);
    await table.open("/solve");
    await key(page, "4 suits").tap();
    await key(page, "A new deal").tap();
    for (let column = 1; column <= 10; column++) {
      await expect(prompt(page)).toContainText(`Column ${column}, face up`);
      await expect(page.locator("[data-mark=cursor]")).toBeInViewport({ ratio: 1 });
      await expect(page.locator(".pad")).toBeInViewport({ ratio: 1 });
      await tapCard(page, exposed(game, column));
    }
    await expectNoViolations(page);
    await table.reload();
    await key(page, "Start").tap();
    await expect(prompt(page)).toContainText("94 cards unknown", SLOW);
    await expect(page.locator(".step")).toBeInViewport({ ratio: 1 });
  });

  for (const viewport of [
    { width: 360, height: 640 },
    { width: 667, height: 375 },
  ]) {
    test(`at ${viewport.width} the keypad stays put and the cursor shows, however tall the column`, async ({
      table,
      page,
    }) => {
      await page.setViewportSize(viewport);
      await table.open("/solve");
      await key(page, "4 suits").tap();
      await key(page, "2").tap();
      await expect(page.locator(".pad")).toBeInViewport({ ratio: 1 });
      const places = () =>
        page
          .locator(".pad button")
          .evaluateAll((keys) =>
            keys.map((each) => [(each as HTMLElement).offsetLeft, (each as HTMLElement).offsetTop - scrollY]),
          );
      const before = await places();
      await key(page, "Face down: 5").tap();
      await tapCard(page, "KS");
      for (let cards = 0; cards < 12; cards++) {
        await page.locator(".pad-key.hearts").tap();
        await expect(page.locator(".sketch-columns .cell.up")).toHaveCount(cards + 2);
        await expect(page.locator("[data-mark=cursor]")).toBeInViewport({ ratio: 1 });
        expect(await places()).toEqual(before);
      }
      await tapCard(page, "KS");
      await tapCard(page, "KS", true);
      await expect(page.locator(".pad-problem")).toContainText("used up");
      expect(await places()).toEqual(before);
    });
  }
});

test.describe("with no server", () => {
  test.use({ serviceWorkers: "allow" });

  test("a pasted game is solved", async ({ table, page, server, expectedErrors }) => {
    expectedErrors.push(/ERR_CONNECTION|ERR_EMPTY_RESPONSE|ERR_FAILED/);
    await table.open("/");
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await server.stop();
    try {
      await table.open("/solve");
      const pasted = page.getByLabel("Paste a table or a record");
      await pasted.fill("1: <b>KS</b> KS\n2: KS");
      await table.button("Open it").click();
      await expect(page.locator(".problem[role=alert]:visible")).toContainText('Line 1: "<b>KS</b>" is no card');
      await pasted.fill(WON.upTo(-12).record);
      await table.button("Open it").click();
      await expect(prompt(page)).toContainText("Is this your table?");
      await key(page, "Start").click();
      await expect(prompt(page)).toContainText("Every card is known", SLOW);
      expect((await follow(page, WON.upTo(-12))).state().won).toBe(true);
    } finally {
      await server.start();
    }
  });
});
