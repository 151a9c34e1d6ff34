// Draws the app's icons, its link preview and the README's screenshot: `make pictures`.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Game } from "../support/records.ts";
import { ROOT } from "../support/server.ts";
import { test } from "../support/test.ts";

const SERVED = join(ROOT, "app/art/served");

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
