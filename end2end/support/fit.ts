import { expect, type Page } from "@playwright/test";
import { misfits } from "./misfits.ts";
import type { Table } from "./table.ts";
import { untranslated, Words } from "./words.ts";

const SIZES = [
  [320, 568],
  [375, 667],
  [667, 375],
  [820, 1180],
  [1280, 800],
];

/** In percent of the usual size. */
const TEXT_SIZES = [100, 200];

/** Gives the table a frame to measure its felt, and another to draw. */
async function redrawn(): Promise<void> {
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
}

/** Each misfit of the page, or of its open dialog, with everything unfolded, and the sizes at which it shows. */
export async function misfitsAtEverySize(page: Page): Promise<string[]> {
  const [viewport, devtools] = [page.viewportSize(), await page.context().newCDPSession(page)];
  // The browser's own setting, which media queries in em follow too.
  const setText = (percent: number) =>
    devtools.send("Page.setFontSizes", { fontSizes: { standard: 0.16 * percent, fixed: 0.13 * percent } });
  await page.evaluate(() => {
    for (const details of document.querySelectorAll("details")) details.open = true;
  });

  const sizesOf = new Map<string, string[]>();
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    for (const percent of TEXT_SIZES) {
      await setText(percent);
      await page.evaluate(redrawn);
      for (const misfit of await page.evaluate(misfits))
        sizesOf.set(misfit, [...(sizesOf.get(misfit) ?? []), `${width}×${height} at ${percent}%`]);
    }
  }

  await setText(100);
  await devtools.detach();
  if (viewport) await page.setViewportSize(viewport);
  await page.evaluate(redrawn);
  return [...sizesOf].map(([misfit, sizes]) => `${misfit} (${sizes.join(", ")})`);
}

/** A failure doesn't end the test, so that one run lists them all. In Japanese, any English stands out too. */
export async function expectToFit(page: Page, screen: string): Promise<void> {
  expect.soft(await misfitsAtEverySize(page), screen).toEqual([]);
  if ((await Words.of(page)).language === "ja") expect.soft(await untranslated(page), screen).toEqual([]);
}

/** Each of the table's dialogs that this kind of game has. */
export async function expectDialogsToFit(table: Table, screen: string): Promise<void> {
  const { page, words } = table;
  const openers: Record<string, () => Promise<void>> = {
    menu: () => table.button("Menu").press("Enter"),
    settings: () => table.menu("Settings"),
    keys: () => table.menu(words.say("menus-keys")),
  };
  if (await page.locator(".table:not([data-refereed])").count()) {
    openers.games = () => table.game.press("Enter");
    openers.solver = () => page.keyboard.press("s");
    openers.record = () => table.menu("Copy or open a record");
  }
  for (const [id, open] of Object.entries(openers)) {
    await open();
    await expect(page.locator(`dialog#${id}`)).toBeVisible();
    await expectToFit(page, `${screen}: ${id}`);
    await page.keyboard.press("Escape");
  }
}
