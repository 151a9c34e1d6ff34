import { Game, OPENING, WON } from "../support/records.ts";
import { expect, PHONE, test } from "../support/test.ts";

const WITH_A_GAP = Game.load("cases/refused/classic-deal-with-a-gap").upTo(-1);

test("a whole game is won by dragging, and counts once", async ({ table }) => {
  await table.open(WON.link);
  await table.play(WON.actions);
  await expect(table.panel).toContainText("You won!");
  await expect(table.panel).toContainText(`${WON.state().score} is your first best score`);
  await expect(table.stat("done")).toHaveText("8/8");

  await table.page.keyboard.press("u");
  await table.reload();
  await table.expectToShow(WON);
  await table.button("Play another").click();
  await expect(table.stat("done")).toHaveText("0/8");
  expect(await table.statistics()).toMatchObject({ Played: "1", Won: "1", "Best score": String(WON.state().score) });
});

test("a double click moves only the card that it was aimed at", async ({ table }) => {
  await table.open(OPENING.link);
  const { x, y } = await table.card(10);
  await table.page.mouse.dblclick(x, y + 30);
  await table.expectToShow(OPENING.upTo(1));
});

test("a double click on Deal or on the stock deals once", async ({ table, page }) => {
  await table.open(OPENING.link);
  await table.button("Deal").dblclick();
  await expect(table.stat("deals")).toHaveText("4");
  await page.getByRole("button", { name: "Stock" }).dblclick();
  await expect(table.stat("deals")).toHaveText("3");
});

test("on a phone, a press anywhere in an empty column's outline is on that column", async ({ table, page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await table.open(OPENING.link);
  await page.locator(".card").evaluateAll((cards) => {
    for (const card of cards) card.remove();
  });
  for (const column of [1, 10]) {
    const point = await table.lane(column, 0.03);
    const hit = await page.evaluate(({ x, y }) => document.elementFromPoint(x, y)?.getAttribute("data-lane"), point);
    expect(hit).toBe(String(column));
  }
});

test("a bad drop slides back, and says why", async ({ table }) => {
  await table.open(OPENING.link);
  const home = await table.card(10);
  await table.drag(home, await table.lane(1));
  await expect(table.notice).toContainText("needs a card one rank higher");
  await expect.poll(() => table.card(10)).toEqual(home);
  await table.expectToShow(OPENING.upTo(0));
});

test("a pen drags like a mouse", async ({ table, context, page }) => {
  await table.open(OPENING.link);
  const [from, to, input] = [await table.card(10), await table.lane(4), await context.newCDPSession(page)];
  const pen = { pointerType: "pen", button: "left", buttons: 1, clickCount: 1 } as const;
  await input.send("Input.dispatchMouseEvent", { type: "mousePressed", ...from, ...pen });
  await input.send("Input.dispatchMouseEvent", { type: "mouseMoved", ...to, ...pen });
  await input.send("Input.dispatchMouseEvent", { type: "mouseReleased", ...to, ...pen });
  await table.expectToShow(OPENING.upTo(1));
});

test("dealing with a gap flashes it, and says why on screen and aloud", async ({ table, page }) => {
  await table.resume(WITH_A_GAP);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await table.button("Deal").click();
  await expect(page.getByRole("status").getByText("Every column needs a card before you can deal.")).toBeVisible();
  await expect(page.locator(".lane.flashing")).toHaveCount(WITH_A_GAP.state().columns.filter((cards) => !cards).length);
  await table.expectToShow(WITH_A_GAP);
});

test("Hint lights source and target, and asking again shows the next", async ({ table, page }) => {
  await table.open(OPENING.link);
  for (const hint of OPENING.upTo(0).state().hints.slice(0, 2)) {
    await table.button("Hint").click();
    const [from, to] = hint.split("-");
    await expect(page.locator(".card.hinted")).toHaveAttribute("data-column", from);
    await expect(page.locator(".card.hint-target")).toHaveAttribute("data-column", to);
    await expect(table.speech).toContainText(`from column ${from} to column ${to}`);
  }
  await expect(table.stat("score")).toHaveText("500");
});

for (const way of ["tap", "key", "finish"]) {
  test(`a win by ${way} is recorded once`, async ({ table, page }) => {
    await table.resume(WON.upTo(-1));
    const [from, count] = /^(\d+)-\d+(?:x(\d+))?/.exec(WON.actions.at(-1) ?? "")?.slice(1) ?? [];
    if (way === "tap") await table.click(await table.card(Number(from), Number(count ?? 1)));
    if (way === "finish") await table.button("Finish the game").click();
    if (way === "key") {
      await page.locator(".board [tabindex='0']").focus();
      for (const key of [...Array(Number(from) - 1).fill("ArrowRight"), "Home", "Enter"])
        await page.keyboard.press(key);
    }
    await expect(table.panel).toContainText("You won!");
    expect(await table.statistics()).toMatchObject({ Played: "1", Won: "1" });
  });
}

test("choosing the suits starts a new game, and is remembered", async ({ table, page, context }) => {
  await table.open();
  await table.chooseGame("Classic, 4 suits");
  await expect(page).toHaveURL(/suits=4/);
  await expect(table.game).toHaveText("Classic, 4 suits");
  const tab = await context.newPage();
  await tab.goto("/?do=again");
  await expect(tab).toHaveURL(/suits=4/);
});

test.describe("with animation", () => {
  test.use({ contextOptions: { reducedMotion: "no-preference" } });

  test("thirty quick undos and redos are all taken, and every card ends in its place", async ({ table, page }) => {
    const played = WON.upTo(40);
    await table.resume(played);
    const places = () =>
      page.locator(".card").evaluateAll((cards) => cards.map((card) => getComputedStyle(card).transform));
    const before = await places();
    for (let press = 0; press < 30; press++) await page.keyboard.down("u");
    await expect(table.stat("moves")).toHaveText(String(played.state().moves - 30));
    for (let press = 0; press < 30; press++) await page.keyboard.press("Control+Shift+Z");
    await table.expectToShow(played);
    await expect.poll(places).toEqual(before);
  });

  test("a saved game comes back with every card in its place at once", async ({ table, page }) => {
    await page.addInitScript(() => addEventListener("transitionrun", () => performance.mark("moved")));
    await table.resume(WON.upTo(40));
    await table.settled();
    expect(await page.evaluate(() => performance.getEntriesByName("moved").length)).toBe(0);
  });

  test("a light runs up a finished sequence, one card after another", async ({ table, page }) => {
    await table.resume(WON.upTo(-1));
    await table.play(WON.actions.slice(-1));
    const delays = await page
      .locator(".parading > span")
      .evaluateAll((faces) => faces.map((face) => getComputedStyle(face).animationDelay));
    expect(new Set(delays).size).toBe(13);
  });

  test("cards move by transforms alone", async ({ table, page }) => {
    await table.open(OPENING.link);
    await page.evaluate(() => {
      const board = document.querySelector<HTMLElement>(".board");
      board?.addEventListener("transitionrun", (event) =>
        board.toggleAttribute(`data-ran-${event.propertyName}`, true),
      );
    });
    await table.play(["10-4", "d"]);
    await table.settled();
    const ran = await page.locator(".board").evaluate((board) => Object.keys(board.dataset).sort());
    expect(ran).toEqual(["ranBackgroundSize", "ranTransform"]);
  });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger drags and taps", async ({ table }) => {
    await table.open(OPENING.link);
    await table.swipe(await table.card(10), await table.lane(4));
    await table.expectToShow(OPENING.upTo(1));
    await table.button("Undo").tap();
    await table.tap(await table.card(10));
    await table.expectToShow(OPENING.upTo(1));
  });

  test("a double tap on Deal deals once", async ({ table, context, page }) => {
    await table.open(OPENING.link);
    const box = await table.button("Deal").boundingBox();
    const touchPoints = [{ x: (box?.x ?? 0) + 20, y: (box?.y ?? 0) + 20 }];
    const input = await context.newCDPSession(page);
    // The events carry their own times, so that a slow machine can't part them.
    const began = Date.now() / 1000;
    for (const timestamp of [began, began + 0.2]) {
      await input.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints, timestamp });
      await input.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: timestamp + 0.05 });
    }
    await page.keyboard.press("h");
    await expect(table.notice).not.toBeEmpty();
    await expect(table.stat("deals")).toHaveText("4");
  });

  test("a drop lands anywhere along an empty column", async ({ table }) => {
    await table.resume(WITH_A_GAP);
    const columns = await table.columns();
    const [gap, source] = [columns.indexOf("") + 1, columns.findIndex(Boolean) + 1];
    for (const down of [0.02, 0.5, 0.98]) {
      await table.swipe(await table.card(source), await table.lane(gap, down));
      await table.expectToShow(WITH_A_GAP.with([...WITH_A_GAP.actions, `${source}-${gap}`]));
      await table.button("Undo").tap();
      await table.expectToShow(WITH_A_GAP);
    }
  });
});
