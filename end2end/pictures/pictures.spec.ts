// Draws the app's icons, its link preview and the README's screenshots: `make pictures`.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Game } from "../support/records.ts";
import { ROOT } from "../support/server.ts";
import { test } from "../support/test.ts";

const SERVED = join(ROOT, "app/art");

test("icons", async ({ page }) => {
  const icon = readFileSync(join(SERVED, "icon.svg"), "utf8");
  // The margin keeps the spider within the part that no launcher crops.
  const ground = /fill="(#\w+)"/.exec(icon)?.[1];
  await page.setContent(`<body style="margin: 12vw; background: ${ground}; line-height: 0">${icon}`);
  for (const size of [192, 512]) {
    await page.setViewportSize({ width: size, height: size });
    await page.screenshot({ path: join(SERVED, `icon-${size}.png`) });
  }
});

test("the table", async ({ table, page }) => {
  await table.resume(Game.load("cases/classic-4-won").upTo(24));
  await page.screenshot({ path: join(ROOT, "docs/table.jpg"), quality: 85 });
  await page.setViewportSize({ width: 1200, height: 630 });
  await page.screenshot({ path: join(SERVED, "preview.jpg"), quality: 70 });
});

test("the review", async ({ table, page }) => {
  // The coach's own play, but for deals that come too soon.
  const game = new Game(7, [], 2).coached();
  await table.resume(
    game
      .with([...game.actions.slice(0, game.actions.indexOf("d")), "d", "d", "d"])
      .coached()
      .upTo(110),
  );
  await table.giveUp();
  await table.button("Review").click();
  await page
    .locator(".study")
    .getByRole("button", { name: /mistake/ })
    .click({ timeout: 90_000 });
  await page.screenshot({ path: join(ROOT, "docs/review.jpg"), quality: 85 });
});
