import { storeWins } from "../support/history.ts";
import { Game, OPENING, WON } from "../support/records.ts";
import { Table } from "../support/table.ts";
import { expect, test } from "../support/test.ts";

test("undo reaches back 300 moves after a reload, and no further", async ({ table, page }) => {
  const game = Game.load("cases/classic-undo-300");
  await table.resume(game.upTo(-1));
  await table.play(["u"]);
  await table.expectToShow(game);
  await page.keyboard.press("u");
  await expect(table.notice).toHaveText("Undo reaches back only 300 moves.");
});

test("two tabs on one game keep step", async ({ table, context }) => {
  await table.resume(OPENING.upTo(1));
  const other = new Table(await context.newPage());
  await other.open("/");
  await other.play(["9-7"]);
  await table.expectToShow(OPENING.upTo(2));
  await table.play(["5-4"]);
  await other.expectToShow(OPENING.upTo(3));
});

test("two tabs on two games each keep their own", async ({ table, context }) => {
  const dealt = new Game(5, ["d"], 2);
  await table.resume(OPENING.upTo(1));
  const other = new Table(await context.newPage());
  await other.open(dealt.link);
  await other.play(dealt.actions);
  await table.play(["9-7"]);
  await Promise.all([table.reload(), other.reload()]);
  await table.expectToShow(OPENING.upTo(2));
  await other.expectToShow(dealt);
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

test("with storage full, play goes on with a notice and the last save stands", async ({ table, page }) => {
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
  await table.reload();
  await table.expectToShow(OPENING.upTo(1));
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
  await expect(table.panel).toContainText("A pasted game doesn't count");
  expect(await table.statistics()).toMatchObject({ Played: "0", Won: "0", "In progress": "1" });
});

test("a game in the history can be stepped through and dealt again", async ({ table, page }) => {
  await table.resume(WON.upTo(-1));
  await table.play(WON.actions.slice(-1));
  await table.open("/stats");
  await expect(page.getByRole("figure")).toContainText("1 game, 1 won");
  await page.getByRole("link", { name: "Step through" }).click();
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
  await expect.poll(inLocalStorage).toBe(10);
  await table.button("Oldest").click();
  await expect(page.getByText("9981 to 10000 of 10000")).toBeVisible();
  await page.getByRole("link", { name: "Step through" }).last().click();
  await table.button("Last").click();
  await table.expectToShow(WON);
});
