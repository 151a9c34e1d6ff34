import { signUp } from "../support/accounts.ts";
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
  await table.choose("Card style", "Large");
  expect([before[0], after[0]]).not.toContain((await look())[0]);
});

test("a guest's looks last through signing up", async ({ table, page }) => {
  await table.open();
  await table.choose("Theme", "Dark");
  await signUp(page);
  await expect(page.locator("html")).toHaveAttribute("data-set-theme", "dark");
});

test("effects follow reduced motion until the player chooses", async ({ table, page }) => {
  await table.open();
  const card = page.locator("#c0");
  await expect(card).toHaveCSS("transition-duration", "0s");
  await table.choose("Visual effects", "On");
  await expect(card).toHaveCSS("transition-duration", "0.22s");
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await table.choose("Visual effects", "Off");
  await expect(card).toHaveCSS("transition-duration", "0s");
});

test("each card style shows on a phone, even with one suit", async ({ device }) => {
  const table = await device(PHONE);
  await table.resume(OPENING);
  const looks = new Set<string>();
  for (const style of ["Large", "Four-colour", "Traditional"]) {
    await table.choose("Card style", style);
    looks.add((await table.page.locator(".card.up:not(.covered)").first().screenshot()).toString("base64"));
  }
  expect(looks.size).toBe(3);
});

test("large cards are one press away, and the settings agree", async ({ table, page }) => {
  await table.open();
  await table.button("Large cards").click();
  await expect(table.button("Large cards")).toHaveAttribute("aria-pressed", "true");
  await expect(page.locator(".card.up > span").first()).toHaveCSS("--large-index", "1");
  await table.menu("Settings");
  await expect(page.getByRole("radio", { name: "Large", exact: true })).toBeChecked();
});

test("the speed changes how long a card takes", async ({ table, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await table.open();
  for (const [speed, duration] of Object.entries({ Slow: /^0\.4s/, Fast: /^0\.11s/, Normal: /^0\.22s/ })) {
    await table.choose("Speed of the cards", speed);
    await expect(page.locator("#c0")).toHaveCSS("transition-duration", duration);
  }
});

test("cards that can't move are dimmed on request", async ({ table, page }) => {
  await table.resume(OPENING.with(["d"]));
  const papers = (selector: string) =>
    page.locator(`${selector} > span`).evaluateAll((all) => all.map((face) => getComputedStyle(face).backgroundColor));
  const [paper] = await papers(".card.free");
  expect(new Set(await papers(".card.up"))).toEqual(new Set([paper]));
  await table.choose("Dim cards that can't move", "On");
  expect(new Set(await papers(".card.free"))).toEqual(new Set([paper]));
  expect(await papers(".card.up:not(.free)")).not.toContain(paper);
});

test("sound is off at first, and comes back after the device has stopped it", async ({ table, page }) => {
  let sounds = 0;
  await page.exposeFunction("heard", () => sounds++);
  await page.addInitScript(`{
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...times) { heard(); window.speaker = this.context; start.apply(this, times); };
  }`);
  await table.open(OPENING.link);
  await table.play(["10-4"]);
  expect(sounds).toBe(0);
  await table.choose("Sound", "On");
  const hearAMove = async () => {
    sounds = 0;
    await table.play(["9-7", "u"]);
    expect(sounds).toBeGreaterThan(0);
  };
  await expect(hearAMove).toPass();
  await page.evaluate("speaker.suspend()");
  await expect(hearAMove).toPass();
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
