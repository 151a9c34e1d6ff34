import type { Page } from "@playwright/test";
import { signUp } from "../support/accounts.ts";
import { expectNoViolations } from "../support/axe.ts";
import { OPENING, parseMove, TIMED_WON, WON } from "../support/records.ts";
import { expect, PHONE, test } from "../support/test.ts";

async function tabToTable(page: Page): Promise<void> {
  const focused = page.getByRole("application", { name: "Table" }).locator(":focus");
  for (let presses = 0; presses < 20 && (await focused.count()) === 0; presses++) await page.keyboard.press("Tab");
  await expect(focused).toBeVisible();
}

for (const game of [WON, TIMED_WON]) {
  test(`a ${game.mode} game is won with only roles, names and keys`, async ({ table, page }) => {
    await table.open(game.link);
    await tabToTable(page);
    const columns = await page.getByRole("application").getByRole("group").count();
    let column = 1;
    const goTo = async (wanted: number) => {
      const steps = (wanted - column + columns) % columns;
      const keys =
        steps === 0
          ? ["End"]
          : steps <= columns / 2
            ? Array(steps).fill("ArrowRight")
            : Array(columns - steps).fill("ArrowLeft");
      for (const key of keys) await page.keyboard.press(key);
      column = wanted;
    };
    for (const action of game.actions) {
      const move = parseMove(action);
      if (!move) {
        await page.keyboard.press(action.slice(-1));
        continue;
      }
      await goTo(move.from);
      for (let up = 1; up < move.count; up++) await page.keyboard.press("ArrowUp");
      await page.keyboard.press("Shift+Enter");
      await goTo(move.to);
      await page.keyboard.press("Enter");
    }
    await expect(page.getByRole("dialog", { name: "You won!" })).toBeFocused();
  });
}

test("columns own their cards in the accessibility tree", async ({ table, page, context }) => {
  await table.resume(OPENING.upTo(1));
  const { nodes } = await (await context.newCDPSession(page)).send("Accessibility.getFullAXTree");
  const column = nodes.find((node) => node.name?.value === "Column 4, 5 face down, 2 face up");
  const names = column?.childIds?.map((id) => nodes.find((node) => node.nodeId === id)?.name?.value).filter(Boolean);
  expect(names).toEqual([
    ...Array(5).fill("Face down"),
    expect.stringMatching(/^\w+ of spades, run of 2$/),
    expect.stringMatching(/^\w+ of spades$/),
  ]);
});

test("moves, deals, refusals and the table are spoken", async ({ table, page }) => {
  await table.open(OPENING.link);
  await tabToTable(page);
  const hear = async (keys: string[], words: RegExp) => {
    for (const key of keys) await page.keyboard.press(key);
    await expect(page.getByRole("status").filter({ hasText: words })).toHaveCount(1);
  };
  await hear(
    ["ArrowLeft", "Space"],
    /^Moved \w+ of spades from column 10 to column 4\. Turned up \w+ of spades in column 10\.$/,
  );
  await expect(page.locator('[data-column="4"][data-row="6"]')).toBeFocused();
  await hear(["c"], /^Column 4, 5 face down, 2 face up: \w+ of spades down to \w+ of spades\.$/);
  await hear(["m"], /^Picked up \w+ of spades\./);
  await hear(["ArrowRight", "Enter"], /needs a card one rank higher/);
  await hear(["d"], /^Dealt (\w+ of spades(, |\. )){10}4 deals left\.$/);
  await hear(["t"], /^Column 1, .* Column 10, .* 4 deals left\. 0 of 8 done\. Score 498\.$/);
  await hear(["Control+z"], /^Undone: deal from the stock\.$/);
});

test("focus stays on the card that Enter would move", async ({ table, page }) => {
  await table.open(OPENING.link);
  await tabToTable(page);
  for (const key of ["ArrowLeft", "Enter", "u", "d", "ArrowRight", "u", "n"]) {
    await page.keyboard.press(key);
    await expect(page.locator(".board [tabindex='0']")).toBeFocused();
  }
});

test("a held Enter deals once", async ({ table, page }) => {
  await table.open(OPENING.link);
  await table.button("Deal").focus();
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await table.expectToShow(OPENING.with(["d"]));
});

test("the browser keeps its shortcuts, and letters can be turned off", async ({ table, page }) => {
  await table.open(OPENING.link);
  const isTaken = await page.evaluate(
    () =>
      !document.body.dispatchEvent(
        new KeyboardEvent("keydown", { key: "d", ctrlKey: true, bubbles: true, cancelable: true }),
      ),
  );
  expect(isTaken).toBe(false);
  await page.keyboard.press("D");
  await table.choose("Single-letter shortcuts", "Off");
  await page.keyboard.press("d");
  await table.expectToShow(OPENING.with(["d"]));
  await page.keyboard.press("Meta+z");
  await table.expectToShow(OPENING.upTo(0));
});

test("? lists the keys and F goes fullscreen, and focus comes back", async ({ table, page }) => {
  await table.open(OPENING.link);
  await tabToTable(page);
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog", { name: "Keys" })).toContainText("Fullscreen");
  await page.keyboard.press("Escape");
  await expect(page.locator('[data-column="1"][data-row="5"]')).toBeFocused();
  await expect(page.locator(":focus")).toHaveCSS("outline-style", "solid");
  await page.keyboard.press("f");
  await expect.poll(() => page.evaluate(() => !!document.fullscreenElement)).toBe(true);
});

test("in forced colours the cards keep their paper and a hint its outline", async ({ table, page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await table.open(OPENING.link);
  await table.button("Hint").click();
  await expect(page.locator(".card.hint-target > span")).toHaveCSS("outline-style", "dashed");
  await expect(page.locator(".card.hinted > span")).not.toHaveCSS("box-shadow", "none");
  await expect(page.locator(".card.up > span").first()).toHaveCSS("background-image", /courts\.svg/);
});

for (const [name, options] of [
  ["light", {}],
  ["dark on a phone", { ...PHONE, colorScheme: "dark" }],
] as const) {
  test(`axe finds nothing on the table, ${name}`, async ({ device }) => {
    const table = await device(options);
    await table.resume(WON.upTo(-1));
    await expectNoViolations(table.page);
    for (const item of ["Settings", "Keys", "Copy or open a record"]) {
      await table.menu(item);
      await expectNoViolations(table.page);
      await table.page.keyboard.press("Escape");
    }
    for (const open of [
      () => table.page.keyboard.press("s"),
      () => table.game.click(),
      () => table.button("Menu").click(),
    ]) {
      await open();
      await expectNoViolations(table.page);
      await table.page.keyboard.press("Escape");
    }
    await table.play(WON.actions.slice(-1));
    await expectNoViolations(table.page);
    await table.open("/?mode=timed");
    await expectNoViolations(table.page);
    await table.button("Go").click();
    await expectNoViolations(table.page);
    await table.open("/learn");
    await expectNoViolations(table.page);
    await table.open("/stats");
    await expectNoViolations(table.page);
  });

  test(`axe finds nothing on the other pages, ${name}`, async ({ device }) => {
    const { page } = await device(options);
    for (const address of ["/rules", "/signup", "/login", "/recover", "/daily", "/compete", "/compete/ladder/1"]) {
      await page.goto(address);
      await expectNoViolations(page);
    }
    await signUp(page);
    await expectNoViolations(page);
    for (const address of ["/account", "/compete", "/compete/host", "/compete/chips"]) {
      await page.goto(address);
      await expectNoViolations(page);
    }
  });
}
