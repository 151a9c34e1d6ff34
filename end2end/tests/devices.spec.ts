// What browsers and devices do to a page.
import { OPENING, TIMED_WON, WON } from "../support/records.ts";
import { expect, PHONE, test } from "../support/test.ts";

/** As a translator does, puts an element in the place of every text. */
function translate(section: Element): void {
  for (const node of [...section.querySelectorAll("*")].flatMap((element) => [...element.childNodes])) {
    if (node instanceof Text) node.replaceWith(Object.assign(document.createElement("font"), { textContent: "?" }));
  }
}

test("statistics keep up on a page that the browser has translated", async ({ table, page }) => {
  await table.resume(WON);
  await table.open("/stats");
  await page.getByText("A fresh start").click();
  const button = await table.button("Start afresh").elementHandle();
  await page.locator(".statistics").evaluate(translate);
  await button?.click();
  await expect(page.getByText("Counting since")).toBeVisible();
  await expect(page.getByRole("region", { name: "Classic, 1 suit" })).toContainText("Played0");
});

test("counters and notices keep up on a page that the browser has translated", async ({ table, page }) => {
  await table.resume(OPENING);
  await table.button("Hint").click();
  await page.locator(".table").evaluate(translate);
  await table.button("Redo").click({ force: true });
  await expect(table.notice).toHaveText("There is nothing to redo.");
  await table.play(["d"]);
  await expect(table.stat("moves")).toHaveText("5");
  await expect(table.speech).toContainText("Dealt");
});

test("a browser with no WebAssembly is told so, and others are not", async ({ table, page, expectedErrors }) => {
  expectedErrors.push(/WebAssembly/);
  await table.open();
  await expect(page.getByText("This browser can't run the game")).toBeHidden();
  await page.addInitScript("delete window.WebAssembly");
  await page.reload();
  await expect(page.getByText("This browser can't run the game")).toBeVisible();
});

test("a game that fails to load says so", async ({ page, expectedErrors }) => {
  expectedErrors.push(/ERR_FAILED|Failed to fetch/);
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto("/");
  await expect(page.getByText("The game couldn't be loaded")).toBeVisible();
});

test("a page whose later code fails to load says so", async ({ table, page, expectedErrors }) => {
  expectedErrors.push(/ERR_FAILED|Failed to fetch|panicked|unreachable/);
  await page.route("**/split_*.wasm", (route) => route.abort());
  const problem = page.getByText("Part of this page couldn't be loaded").filter({ visible: true });
  await page.goto("/stats");
  await expect(problem).toBeVisible();

  await table.open("/?seed=1");
  await table.button("Menu").click();
  await expect(problem).toBeVisible();
  await page.keyboard.press("Escape");
  await table.play(["d"]);
  await expect(table.stat("moves")).toHaveText("1");
  await page.unroute("**/split_*.wasm");
  await table.choose("Theme", "Light");
  await expect(problem).toBeHidden();
});

test("Fullscreen is offered only where there is such a thing", async ({ table, page }) => {
  await page.addInitScript("delete Document.prototype.fullscreenEnabled");
  await table.open();
  await table.button("Menu").click();
  await expect(table.button("Settings")).toBeVisible();
  await expect(table.button("Fullscreen")).toBeHidden();
});

test("the Light theme opts out of a forced dark mode, and nothing invites an iPhone to zoom", async ({
  table,
  page,
}) => {
  await table.open();
  await table.choose("Theme", "Light");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "light only");
  await expect(page.locator("html")).toHaveCSS("touch-action", "manipulation");
  await table.menu("Copy or open a record");
  await expect(page.locator("#record-pasted")).toHaveCSS("font-size", "16px");
});

test("a tap outside closes a dialog, but not the second of a double tap that opened it", async ({ table, page }) => {
  await table.resume(OPENING);
  const box = await table.button("Menu").boundingBox();
  await page.mouse.dblclick((box?.x ?? 0) + 10, (box?.y ?? 0) + 10);
  await page.getByRole("heading", { name: "Menu" }).click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await table.click(await table.card(1));
  await expect(page.getByRole("dialog")).toBeHidden();
  await table.expectToShow(OPENING);
});

test("with a dialog open, the last seconds and the end of time are announced", async ({ table, page }) => {
  await page.clock.install();
  await table.open(TIMED_WON.link);
  await table.play(TIMED_WON.actions.slice(0, 1));
  await table.menu("Settings");
  await page.clock.fastForward("09:30");
  await page.clock.runFor("00:21");
  await expect(page.locator("dialog[open] [aria-live]")).toHaveText("10 seconds left.");
  await page.clock.runFor("00:11");
  await expect(page.getByRole("dialog", { name: "Time's up" })).toBeFocused();
});

test("the cards dance at a win until a tap skips that", async ({ device }) => {
  const table = await device({ ...PHONE, reducedMotion: "no-preference" });
  await table.page.clock.install();
  await table.resume(WON.upTo(-1));
  await table.page.clock.pauseAt(Date.now() + 60_000);
  await table.play(WON.actions.slice(-1));
  await expect(table.page.locator(".card.dancing").first()).toHaveCSS("animation-name", "fireworks");
  await table.button("Skip").tap({ position: { x: 20, y: 20 } });
  await expect(table.panel).toContainText(/Games won\s*1\s*Win rate\s*100%\s*Streak\s*1/);
  await expect(table.page.locator(".card.dancing")).toHaveCount(0);
});
