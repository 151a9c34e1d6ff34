import type { Page } from "@playwright/test";
import { Game } from "../support/records.ts";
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

test("the cards show and the clock starts when the player says go", async ({ table, page }) => {
  await table.open();
  await table.chooseGame("Timed, 1 suit");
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

test("it ends at End, after a confirmation, and the best needn't be a win", async ({ table, page }) => {
  await go(table, FOR_860);
  await page.clock.fastForward(480_000);
  await table.button("End").click();
  await table.button("Keep playing").click();
  await expect(table.button("End")).toBeFocused();
  await table.button("End").click();
  await table.button("End game").click();
  await expect(table.panel).toContainText("Game ended");
  await expect(table.panel.locator(".figures dd")).toHaveText(["500", "300", "60", "0", "860", "8:00"]);
  expect(await table.statistics(TIMED)).toMatchObject({ Played: "1", Won: "0", "Best score": "860" });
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
