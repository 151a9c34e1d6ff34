import type { Page } from "@playwright/test";
import { Game, TIMED_WON } from "../support/records.ts";
import type { Table } from "../support/table.ts";
import { expect, PHONE, test } from "../support/test.ts";

const FOR_860 = Game.load("cases/timed-ended-for-860");
const TIMED = "Timed, 1 suit";

test.beforeEach(async ({ page }) => {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(Date.now());
});

function faces(page: Page) {
  return page.locator('.card[class*=rank-], [data-card]:not([data-card="##"]), [aria-label*="of spades"]');
}

async function go(table: Table, game: Game): Promise<void> {
  await table.resume(game);
  await table.button("Resume").click();
}

function figure(table: Table, name: string) {
  return table.panel
    .locator("dl div")
    .filter({ hasText: new RegExp(`^${name}`) })
    .locator("dd");
}

test("the cards show and the clock starts when the player says go", async ({ table, page }) => {
  await table.open();
  await page.getByRole("link", { name: "Timed" }).click();
  await expect(page).toHaveURL(/mode=timed&seed=/);
  await page.clock.runFor(5000);
  await table.reload();
  await expect(faces(page)).toHaveCount(0);
  await expect(table.stat("time")).toHaveText("10:00");
  await table.button("Go").click();
  await expect(page.locator(".card[class*=rank-]")).toHaveCount(8 + 5);
  await page.clock.runFor(2500);
  await expect(table.stat("time")).toHaveText("9:57");
});

test("a link shows its cards at once, starts at the first move, and deals piles in any order", async ({
  table,
  page,
}) => {
  await table.open(FOR_860.link);
  await page.clock.runFor(30_000);
  await expect(table.stat("time")).toHaveText("10:00");
  await page.keyboard.press("4");
  await table.play(["d2"]);
  await page.clock.runFor(9500);
  await expect(table.stat("time")).toHaveText("9:50");
  await table.expectToShow(FOR_860.with(["d4", "d2"]));
  await page.keyboard.press("u");
  await expect(table.notice).toContainText("can't be undone in Timed");
});

test("it ends at the sixth sequence, with both bonuses", async ({ table, page }) => {
  await go(table, TIMED_WON.upTo(-1));
  await page.clock.fastForward(100_000);
  await table.play(TIMED_WON.actions.slice(-1));
  await expect(table.panel).toContainText("You won!");
  await expect(table.panel.locator("dd")).toHaveText(["750", "600", "500", "100", "1950", "1:40", "1450 + time"]);
});

test("it ends at End, after a confirmation, and the best needn't be a win", async ({ table, page }) => {
  await go(table, FOR_860);
  await page.clock.fastForward(480_000);
  await table.button("End").click();
  await table.button("Keep playing").click();
  await expect(table.button("End")).toBeFocused();
  await table.button("End").click();
  await table.button("End game").click();
  await expect(table.panel).toContainText("Game ended");
  await expect(table.panel.locator("dd")).toHaveText([
    "500",
    "300",
    "60",
    "0",
    "860",
    "8:00",
    "1450 + time",
    "at the end",
  ]);
  expect(await table.statistics(TIMED)).toMatchObject({ Played: "1", Won: "0", "Best score": "860" });
});

test("it ends at zero, and takes no move after", async ({ table, page }) => {
  await go(table, FOR_860);
  await page.clock.fastForward(599_000);
  await expect(table.panel).toBeHidden();
  await page.clock.runFor(1100);
  await expect(table.panel).toContainText("Time's up");
  await expect(figure(table, "Score")).toHaveText("800");
  await page.keyboard.press("u");
  await table.expectToShow(FOR_860);
});

test("under Pause nothing moves and no card can be seen", async ({ table, page }) => {
  const game = FOR_860.upTo(1);
  await go(table, game);
  const [from, to] = [await table.card(6), await table.lane(8)];
  await page.clock.runFor(4500);
  await table.button("Pause").click();
  for (const key of ["d", "1", "u", "h", "t"]) await page.keyboard.press(key);
  await table.click(from);
  await table.drag(from, to);
  await page.clock.fastForward(900_000);
  await expect(faces(page)).toHaveCount(0);
  await expect(table.speech).not.toContainText("spades");
  await table.button("Resume").click();
  await expect(table.stat("time")).toHaveText("9:55");
  await table.expectToShow(game);
});

test("a hidden tab and a reload both pause, and gain no time", async ({ table, page }) => {
  await go(table, FOR_860.upTo(1));
  await page.clock.runFor(10_600);
  await table.setHidden(true);
  await page.clock.fastForward(60_000);
  await table.setHidden(false);
  await table.button("Resume").click();
  await page.clock.runFor(10_600);
  await table.reload();
  await expect(table.panel).toContainText("Paused");
  await expect(table.stat("time")).toHaveText("9:38");
});

test("turning a card up pays once, however often it is undone", async ({ table, page }) => {
  await table.open(FOR_860.link);
  await table.play(["6-3", "u", "6-3", "u", "6-3"]);
  await expect(table.stat("score")).toHaveText("25");
  await expect(page.locator(".gain")).toHaveText("+25");
});

test("with no useful move left, End is suggested with its price", async ({ table, page }) => {
  const game = new Game(1, [], 2, "timed").followingHints();
  await go(table, game);
  const { score, done } = game.state();
  await expect(table.notice).toContainText(`No useful move is left.Ending now pays ${score + done * 100} points.`);
  await table.button("Collect your points").click();
  await expect(page.getByRole("dialog", { name: "End this game?" })).toBeVisible();
});

test("an untimed game never runs out, and sets no best", async ({ table, page }) => {
  await table.open("/?mode=timed");
  await table.button("Practise untimed").click();
  await page.keyboard.press("1");
  await page.clock.fastForward(700_000);
  await expect(table.stat("time")).toHaveText("11:40");
  await table.button("End").click();
  await table.button("End game").click();
  expect(await table.statistics(TIMED)).toMatchObject({ Played: "1", "Best score": "–" });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("two taps reach the Free Column, whose bonus undo doesn't restore", async ({ table, page }) => {
    await table.open(FOR_860.link);
    await expect(page.getByRole("group", { name: "Free Column, empty, bonus stands" })).toBeVisible();
    await table.choose("A tap on a card", "Picks it up");
    await table.tap(await table.card(6));
    await table.tap(await table.lane(9));
    await table.expectToShow(FOR_860.with(["6-9"]));
    await table.button("Undo").tap();
    await expect(page.getByRole("group", { name: "Free Column, empty, bonus spent" })).toBeVisible();
  });
});
