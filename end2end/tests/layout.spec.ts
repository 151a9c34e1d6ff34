import type { Page } from "@playwright/test";
import { Game } from "../support/records.ts";
import { expect, PHONE, test } from "../support/test.ts";

const TALL = Game.load("cases/classic-tall-column");
const MIDGAME = Game.load("cases/classic-4-won").upTo(45);

/** The cards of a column whose rank or suit is covered, or off the screen. */
function unreadable(page: Page, selector: string): Promise<string[]> {
  return page.locator(`${selector}:not([data-card="##"])`).evaluateAll((cards) => {
    const shows = (card: Element, across: number) => {
      // Just above the foot of the index, in card widths, as app/art/faces.svg draws it.
      const foot = getComputedStyle(card.children[0]).getPropertyValue("--large-index") === "1" ? 0.44 : 0.24;
      const { x, y, width } = card.getBoundingClientRect();
      return document.elementFromPoint(x + width * across, y + width * foot) === card;
    };
    return cards.filter((card) => !shows(card, 0.15) || !shows(card, 0.8)).map((card) => card.id);
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("ten columns fit, with a large rank and suit showing on every card", async ({ table, page }) => {
    await table.resume(MIDGAME);
    expect(await unreadable(page, "[data-card]")).toEqual([]);
    const boxes = await page
      .locator("[data-card].up")
      .evaluateAll((cards) => cards.map((card) => card.getBoundingClientRect()));
    for (const card of boxes) {
      expect(card.width).toBeGreaterThanOrEqual(31);
      // A rank is 40 of the 100 units that a card is wide.
      expect(card.width * 0.4).toBeGreaterThanOrEqual(14);
      expect([card.left >= 0, card.right <= 375]).toEqual([true, true]);
    }
    await expect(page.locator(".card.up > span").first()).toHaveCSS("--large-index", "1");
  });

  test("Undo is under the thumb, far from New game and Restart", async ({ table }) => {
    await table.open();
    expect((await table.button("Undo").boundingBox())?.y).toBeGreaterThan(560);
    for (const name of ["New game", "Restart this deal"])
      expect((await table.button(name).boundingBox())?.y).toBeLessThan(60);
  });

  for (const viewport of [PHONE.viewport, { width: 667, height: 375 }]) {
    test(`a tall column spreads on demand at ${viewport.width}×${viewport.height}`, async ({ table, page }) => {
      await page.setViewportSize(viewport);
      await table.resume(TALL);
      expect(await unreadable(page, '[data-column="3"]')).not.toEqual([]);
      await page.locator(".spread-3").tap();
      await expect.poll(() => unreadable(page, '[data-column="3"]')).toEqual([]);
      await table.expectToShow(TALL);
    });
  }
});

// 640×400 is a desktop window at 200% zoom.
for (const [width, height] of [
  [320, 568],
  [375, 667],
  [667, 375],
  [640, 400],
  [768, 1024],
  [1280, 800],
  [2560, 1440],
]) {
  test(`at ${width}×${height} every control is on the screen and uncovered`, async ({ table, page }) => {
    await page.setViewportSize({ width, height });
    for (const link of ["/?seed=1&suits=2", "/?mode=timed&seed=1&suits=2"]) {
      await table.open(link);
      const hidden = await page.locator(".table :is(.control, select, a, dd):visible").evaluateAll((controls) => {
        const isReachable = (control: Element) => {
          const { left, right, y, height } = control.getBoundingClientRect();
          return [left + 4, right - 4].every((x) => control.contains(document.elementFromPoint(x, y + height / 2)));
        };
        return controls.filter((control) => !isReachable(control)).map((control) => control.textContent);
      });
      expect(hidden).toEqual([]);
    }
  });
}

for (const [width, height] of [
  [844, 390],
  [1366, 650],
]) {
  test(`at ${width}×${height} with large cards, a tall column folds its runs and the rest can be read`, async ({
    table,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await table.resume(new Game(37, [], 4).followingHints(58));
    await table.choose("Card style", "Large");
    await expect(page.locator(".folded").first()).toBeVisible();
    await expect.poll(() => unreadable(page, "[data-card]:not(.folded)")).toEqual([]);
  });
}
