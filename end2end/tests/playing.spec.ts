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

test("a click moves a card, and another steps through its places", async ({ table }) => {
  await table.open(OPENING.link);
  const id = await table.page.locator('[data-column="10"][data-row="4"]').getAttribute("id");
  const card = table.page.locator(`#${id}`);
  const visited: (string | null)[] = [];
  for (const moves of ["1", "2", "3"]) {
    await card.click();
    await expect(table.stat("moves")).toHaveText(moves);
    visited.push(await card.getAttribute("data-column"));
  }
  expect(visited[1]).not.toBe(visited[0]);
  expect(visited[0]).toBe("4");
});

test("a double click moves only the card that it was aimed at", async ({ table }) => {
  await table.open(OPENING.link);
  const { x, y } = await table.card(10);
  await table.page.mouse.dblclick(x, y + 30);
  await table.expectToShow(OPENING.upTo(1));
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

test("the stock and the Deal button both deal, until none is left", async ({ table, page }) => {
  await table.open(OPENING.link);
  await page.getByRole("button", { name: "Stock, 5 left" }).click();
  await table.play(["d", "d", "d", "d"]);
  await table.expectToShow(OPENING.with(Array(5).fill("d")));
  await expect(table.stat("deals")).toHaveText("0");
  await page.keyboard.press("d");
  await expect(table.notice).toContainText("no cards left to deal");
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

test("with fewer than ten cards on the table, the deal is allowed", async ({ table }) => {
  const game = Game.load("cases/classic-deal-with-few-cards");
  const last = game.actions.lastIndexOf("d");
  await table.resume(game.upTo(last));
  expect(await table.columns()).toContain("");
  await table.play(["d"]);
  await table.expectToShow(game.upTo(last + 1));
});

test("Hint lights source and target, and asking again shows the next", async ({ table, page }) => {
  await table.open(OPENING.link);
  for (const hint of OPENING.upTo(0).state().hints.slice(0, 2)) {
    await table.button("Hint").click();
    const [from, to] = hint.split("-");
    await expect(page.locator(".card.hinted")).toHaveAttribute("data-column", from);
    await expect(page.locator(".card.hint-target")).toHaveAttribute("data-column", to);
    await expect(table.notice).toContainText(`from column ${from} to column ${to}`);
  }
  await expect(table.stat("score")).toHaveText("500");
});

test("when only splitting a run fills the gaps, the hint shows that split", async ({ table }) => {
  let game = Game.load("hint-loop");
  await table.resume(game);
  const said: string[] = [];
  while (game.actions.at(-1) !== "d") {
    await table.button("Hint").click();
    said.push(await table.notice.innerText());
    const [hint] = game.state().hints;
    await table.play([hint]);
    game = game.with([...game.actions, hint]);
  }
  expect(said.join()).toContain("fills a gap");
  await table.expectToShow(game);
});

test("with nothing useful to do, Hint says so and the game goes on", async ({ table }) => {
  const game = new Game(1, [], 4).followingHints();
  await table.resume(game);
  await table.button("Hint").click();
  await expect(table.notice).toContainText(/No (useful|legal) move/);
  await table.play(["u"]);
  await table.expectToShow(game.upTo(-1));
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

test("a sequence finished by redo counts as it did the first time", async ({ table }) => {
  const game = Game.load("cases/classic-undo-a-sequence");
  await table.resume(game);
  await table.button("Redo").click();
  await expect(table.stat("done")).toHaveText("1/8");
  await table.expectToShow(game.upTo(-1));
});

test("finishing plays out every remaining move", async ({ table }) => {
  await table.resume(Game.load("cases/classic-2-won").upTo(-4));
  await table.button("Finish the game").click();
  await expect(table.panel).toContainText("You won!");
});

test("the Suits option starts a new game, and is remembered", async ({ table, page, context }) => {
  await table.open();
  await page.getByLabel("Suits").selectOption("4");
  await expect(page).toHaveURL(/suits=4/);
  const tab = await context.newPage();
  await tab.goto("/?do=again");
  await expect(tab).toHaveURL(/suits=4/);
});

test("Restart and New game count a loss, and the game can be had back", async ({ table, page }) => {
  await table.resume(OPENING);
  await table.button("Restart this deal").click();
  await table.expectToShow(OPENING.upTo(0));
  await table.button("Resume it").click();
  await table.expectToShow(OPENING);

  for (const key of ["n", "n"]) await page.keyboard.press(key);
  await table.button("Resume it").click();
  await table.expectToShow(OPENING);
  await page.keyboard.press("n");
  await table.menu("Back to the last unfinished game");
  await table.expectToShow(OPENING);

  await page.keyboard.press("n");
  await expect(page).not.toHaveURL(OPENING.link);
  expect(await table.statistics()).toMatchObject({ Played: "1", Won: "0" });
  await page.getByRole("link", { name: "Resume" }).click();
  await table.expectToShow(OPENING);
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
