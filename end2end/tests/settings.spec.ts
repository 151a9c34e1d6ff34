import { Game, OPENING } from "../support/records.ts";
import { expect, PHONE, test } from "../support/test.ts";

test("looks apply at once, and before first paint on the next visit", async ({ table, page }) => {
  await table.open(new Game(2, ["d"], 4).link);
  await table.play(["d", "d"]);
  const look = () =>
    page.evaluate(() => {
      const style = (selector: string, part?: string) =>
        getComputedStyle(document.querySelector(selector) ?? document.body, part);
      return [
        style(".card.clubs > span").backgroundPositionY,
        style(".card.down", "::before").backgroundColor,
        style(".table").backgroundImage,
        style("body").color,
      ];
    });
  const before = await look();
  for (const [setting, label] of Object.entries({
    "Card style": "Four-colour",
    "Card back": "Plum",
    Table: "Wine",
    Theme: "Dark",
  })) {
    await table.choose(setting, label);
  }
  const after = await look();
  for (const [index, value] of after.entries()) expect(value).not.toBe(before[index]);

  await page.goto("/rules");
  await expect(page.locator("body")).toHaveCSS("color", after[3]);
  await table.open();
  expect(await look()).toEqual(after);
  await table.choose("Card style", "Large index");
  expect([before[0], after[0]]).not.toContain((await look())[0]);
});

test("effects follow reduced motion until the player chooses", async ({ table, page }) => {
  await table.open();
  const card = page.locator("#c0");
  await expect(card).toHaveCSS("transition-duration", "0s");
  await table.choose("Visual effects", "On");
  await expect(card).toHaveCSS("transition-duration", "0.22s, 0.22s");
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await table.choose("Visual effects", "Off");
  await expect(card).toHaveCSS("transition-duration", "0s");
});

test("sound is off at first", async ({ table, page }) => {
  let tones = 0;
  await page.exposeFunction("heard", () => tones++);
  await page.addInitScript(
    "{ const start = OscillatorNode.prototype.start; OscillatorNode.prototype.start = function (at) { heard(); start.call(this, at); }; }",
  );
  await table.open(OPENING.link);
  await table.play(["10-4"]);
  await table.choose("Sound", "On");
  expect(tones).toBe(0);
  await table.play(["9-7"]);
  await expect.poll(() => tones).toBe(1);
});

test("Classic shows its clock on request", async ({ table, page }) => {
  await page.clock.install();
  await table.resume(OPENING);
  await expect(table.stat("time")).toBeHidden();
  await table.choose("Show the clock in Classic", "On");
  await page.clock.fastForward(120_000);
  await expect(table.stat("time")).toHaveText(/^2:/);
});

test("a double tap on the felt undoes, once asked for", async ({ table, page }) => {
  await table.resume(OPENING);
  const { x, y } = await table.lane(5, 0.9);
  await page.mouse.dblclick(x, y);
  await table.choose("Double-tap the felt to undo", "On");
  await table.expectToShow(OPENING);
  await page.mouse.dblclick(x, y);
  await table.expectToShow(OPENING.upTo(-1));
});

test("the left-handed layout mirrors the stock and the controls", async ({ device }) => {
  const table = await device(PHONE);
  await table.open();
  await table.choose("Left-handed layout", "On");
  for (const name of ["Deal", "Stock, 5 left"]) expect((await table.button(name).boundingBox())?.x).toBeLessThan(20);
});
