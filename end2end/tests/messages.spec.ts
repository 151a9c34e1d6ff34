import type { Page } from "@playwright/test";
import { Game } from "../support/records.ts";
import type { Table } from "../support/table.ts";
import { expect, test } from "../support/test.ts";

const DEAD_END = new Game(8, [], 4).followingHints();
const TALL_TABLES = [new Game(37, [], 4).followingHints(58), new Game(1, [], 2).coached().upTo(59), DEAD_END];
const SCREENS = [
  [360, 640],
  [667, 375],
  [820, 1180],
  [1366, 650],
  [1920, 1080],
];

const byTouch = (width: number, height: number) => ({ viewport: { width, height }, hasTouch: true });

async function cardPlaces(table: Table): Promise<string[]> {
  await table.settled();
  return table.page
    .locator(".deck .card")
    .evaluateAll((cards) => cards.map((card) => JSON.stringify(card.getBoundingClientRect())));
}

/** What the message lies over, and whether any of it is out of sight. */
function spoiltByMessage(page: Page): Promise<string[]> {
  return page.locator("[data-message]").evaluate((message) => {
    const box = message.getBoundingClientRect();
    const isUnder = (other: Element) => {
      const { left, right, top, bottom } = other.getBoundingClientRect();
      return left < box.right && right > box.left && top < box.bottom && bottom > box.top;
    };
    const covered = [...document.querySelectorAll(".card, .counters > div, .control, .pile")].filter(isUnder);
    const isCut = message.scrollHeight > message.clientHeight + 1 || message.scrollWidth > message.clientWidth + 1;
    return [...covered.map((other) => other.className), ...(isCut ? [`cut: ${message.textContent}`] : [])];
  });
}

for (const [width, height] of SCREENS) {
  for (const locale of ["en", "ru"]) {
    test(`at ${width}×${height} in ${locale}, a message is whole, covers nothing and moves no card`, async ({
      device,
    }) => {
      const table = await device({ ...byTouch(width, height), locale });
      for (const [index, game] of TALL_TABLES.entries()) {
        await table.resume(game, index + 1);
        await table.page.keyboard.press("Escape");
        const places = await cardPlaces(table);
        for (const speak of [
          () => table.button("Hint").tap(),
          () => table.button("Coach").tap(),
          () => table.askCanIWin(),
        ]) {
          await speak();
          await expect(table.notice).toHaveClass(/shown/);
          expect(await spoiltByMessage(table.page)).toEqual([]);
          await expect(table.notice).not.toContainText("…", { timeout: 30_000 });
          expect(await spoiltByMessage(table.page)).toEqual([]);
          expect(await cardPlaces(table)).toEqual(places);
          await table.page.keyboard.press("Escape");
          await expect(table.notice).not.toHaveClass(/shown/);
        }
        expect(await cardPlaces(table)).toEqual(places);
      }
    });
  }

  test(`at ${width}×${height}, a button that appears under a finger is not pressed`, async ({ device }) => {
    const table = await device(byTouch(width, height));
    const [{ page }, offer] = [table, table.button("Play another")];
    await table.resume(DEAD_END);
    const box = await offer.boundingBox();
    await page.keyboard.press("u");
    await expect(offer).toBeHidden();
    const input = await page.context().newCDPSession(page);
    const touchPoints = [{ x: (box?.x ?? 0) + 20, y: (box?.y ?? 0) + 15 }];
    await input.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
    await page.keyboard.press("Control+y");
    await expect(offer).toBeVisible();
    await input.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await table.menu("Settings");
    expect(await table.columns()).toEqual(DEAD_END.state().columns);
  });

  test(`at ${width}×${height}, New game and Restart stand apart`, async ({ device }) => {
    const table = await device(byTouch(width, height));
    for (const link of ["/?seed=1&suits=2", "/?mode=timed&seed=1&suits=2"]) {
      await table.open(link);
      const near = await table.page.locator(".starts .control").evaluateAll((starts) => {
        const isNear = (other: Element) =>
          starts.some((start) => {
            const [a, b] = [start, other].map((button) => button.getBoundingClientRect());
            return b.width > 0 && Math.max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom) < 16;
          });
        return [...document.querySelectorAll(".table button:not(.starts *)")].filter(isNear).map((it) => it.className);
      });
      expect(near).toEqual([]);
    }
  });
}

test("a hint is an arrow for the eye, and columns for a screen reader", async ({ table, page }) => {
  await table.open("/?seed=0&suits=1");
  await table.button("Hint").click();
  await expect(page.locator(".arrow svg")).toBeVisible();
  await expect(table.notice).not.toContainText("column");
  await expect(table.speech).toContainText(/from column \d+ to column \d+/);
});
