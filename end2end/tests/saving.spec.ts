import { archived, storeWins } from "../support/history.ts";
import { OPENING, WON } from "../support/records.ts";
import { Table } from "../support/table.ts";
import { expect, test } from "../support/test.ts";

test("two tabs on one game keep step", async ({ table, context }) => {
  await table.resume(OPENING.upTo(1));
  const other = new Table(await context.newPage());
  await other.open("/");
  await other.play(["9-7"]);
  await table.expectToShow(OPENING.upTo(2));
  await table.play(["5-4"]);
  await other.expectToShow(OPENING.upTo(3));
});

test("with storage blocked, play goes on with a notice", async ({ table, page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Blocked", "SecurityError");
    };
    for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, { get });
  });
  await table.open(OPENING.link);
  await table.play(OPENING.actions);
  await expect(page.getByText("Storage is blocked or full")).toBeVisible();
  await table.button("New game").click();
  await table.button("Resume it").click();
  await table.expectToShow(OPENING);
});

test("with localStorage full, play goes on with a notice and IndexedDB keeps it", async ({ table, page }) => {
  await table.resume(OPENING.upTo(1));
  await page.evaluate(() => {
    for (let size = 1 << 22, filler = ""; size >= 1; ) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {
        size >>= 1;
      }
    }
  });
  await table.play(OPENING.actions.slice(1));
  await expect(page.getByText("Storage is blocked or full")).toBeVisible();
  await table.expectToShow(OPENING);
  await expect.poll(() => archived(page)).toContain(OPENING.actions.join(" "));
  await table.reload();
  await table.expectToShow(OPENING);
});

test("a save that can't be read is set aside, never erased", async ({ table, page }) => {
  await table.resume(OPENING);
  await page.goto("/rules");
  await page.evaluate(() => {
    for (const key of Object.keys(localStorage)) localStorage.setItem(key, `{broken ${key}`);
  });
  await table.open("/");
  await expect(page.getByText("It has been set aside, not erased.")).toBeVisible();
  await table.play(["d"]);
  expect(await page.evaluate(() => Object.values(localStorage))).toContain(
    "{broken spider.v1.guest.game.0000000000000001",
  );
});

test("a record is copied, and a pasted one opens without counting", async ({ table, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await table.resume(OPENING);
  await table.menu("Copy or open a record");
  await table.button("Copy record").click();
  await expect(page.getByText("Record copied.")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(OPENING.record);

  await page.getByLabel("Paste a record").fill("seed: 0\nmoves: d <b>");
  await table.button("Open record").click();
  await expect(page.locator("#record-report")).toContainText('Line 2: move 2 ("<b>") can\'t be read');
  await page.getByLabel("Paste a record").fill(WON.upTo(-1).record.toUpperCase());
  await table.button("Open record").click();
  await table.play(WON.actions.slice(-1));
  await expect(table.panel).toContainText("doesn't count in your statistics");
  expect(await table.statistics()).toMatchObject({ Played: "0", Won: "0", "In progress": "1" });
});

test("a game in the history can be stepped through and dealt again", async ({ table, page }) => {
  await table.resume(WON.upTo(-1));
  await table.play(WON.actions.slice(-1));
  await table.open("/stats");
  await expect(page.getByRole("figure").last()).toContainText("1 game, 1 won");
  await page.getByRole("link", { name: "Review" }).click();
  await table.expectToShow(WON.upTo(0));
  for (const name of ["Step", "Step", "Step", "Back"]) await table.button(name).click();
  await table.expectToShow(WON.upTo(2));
  await table.button("Last").click();
  await table.expectToShow(WON);

  await table.open("/stats");
  await page.getByRole("link", { name: "Deal again" }).click();
  await table.ready();
  await table.expectToShow(WON.upTo(0));
});

test("10,000 games fit, and the oldest can still be opened", async ({ table, page }) => {
  await storeWins(page, 10_000, 40);
  expect(await table.statistics()).toMatchObject({ Played: "10000", "Best streak": "10000" });
  const inLocalStorage = () =>
    page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(".game.")).length);
  await expect.poll(inLocalStorage).toBe(12);
  await table.button("Oldest").click();
  await expect(page.getByText("9981 to 10,000 of 10,000")).toBeVisible();
  await page.getByRole("link", { name: "Review" }).last().click();
  await table.button("Last").click();
  await table.expectToShow(WON);
});

test("a guest exports their games, and imports them in another browser", async ({ table, page, device }) => {
  await table.resume(WON, 2);
  await table.resume(OPENING);
  await table.open("/stats");
  const [download] = await Promise.all([page.waitForEvent("download"), table.button("Export games").click()]);
  await expect(page.getByText("Exported 2 games.")).toBeVisible();

  const other = await device();
  await other.open("/stats");
  const file = other.page.getByLabel("Import games");
  await file.setInputFiles({ name: "notes.txt", mimeType: "text/plain", buffer: Buffer.from("seed: 1") });
  await expect(other.page.getByText("That file isn't an export")).toBeVisible();
  for (const report of ["Imported 2 games.", "Imported 0 games. 2 were here already."]) {
    await file.setInputFiles(await download.path());
    await expect(other.page.getByText(report)).toBeVisible();
  }
  expect(await other.statistics()).toMatchObject({ Played: "1", Won: "1", "In progress": "1" });
});

test("an import carries on after a reload, and is stored once it says so", async ({ table, page }) => {
  const games = Array.from({ length: 600 }, (_, index) => WON.attempt(index + 1));
  const buffer = Buffer.from(JSON.stringify({ version: 1, games }));
  await table.open("/stats");
  await page.getByLabel("Import games").setInputFiles({ name: "games.json", mimeType: "application/json", buffer });
  await page.waitForFunction(() => Number(document.querySelector("progress:not([hidden])")?.getAttribute("value")) > 5);
  await table.reload();
  await expect(page.getByText("Imported 600 games.")).toBeVisible({ timeout: 120_000 });
  expect(await table.statistics()).toMatchObject({ Won: "600" });
});
