import { PASSWORD } from "../support/accounts.ts";
import { faultsOfLayout } from "../support/engines/layout.ts";
import type { Player } from "../support/engines/player.ts";
import { expect, test } from "../support/engines/test.ts";
import { Game, OPENING } from "../support/records.ts";

async function askSolver(player: Player): Promise<void> {
  await player.press(".bar button", "Menu");
  await player.press("#menu button", "Can I still win?");
  await player.press(".panel button", "Get help");
  await player.expectText(".notice", "You can win from here.");
}

test("cards are tapped and dragged, and are still there after a reload", async ({ player }) => {
  await player.open(OPENING);
  await player.browser.click(await player.card(10));
  await player.expectToSee(OPENING.upTo(1));
  await player.drag(OPENING.actions.slice(1));
  await player.expectToSee(OPENING);
  await player.reload();
  await player.expectToSee(OPENING);
  await player.press("button", "Undo");
  await player.expectToSee(OPENING.upTo(-1));
});

test("the statistics list a game that was played", async ({ player }) => {
  await player.open(OPENING);
  await player.drag(OPENING.actions);
  await player.expectToSee(OPENING);
  await player.visit("/stats");
  await player.ready();
  await player.expectText(".history", "In progress");
});

test("the solver answers", async ({ player }) => {
  await player.open(OPENING);
  await askSolver(player);
});

test("after one visit, the game and the solver need no server", async ({ player, server }) => {
  await player.open(new Game(1));
  await player.until(() => Boolean(navigator.serviceWorker.controller));
  await server.stop();
  await player.open(OPENING);
  await player.drag(OPENING.actions);
  await player.expectToSee(OPENING);
  await player.visit("/rules");
  await player.open(OPENING);
  await player.expectToSee(OPENING);
  await askSolver(player);
});

test("a guest signs up, and their game goes to the server", async ({ player }) => {
  await player.open(OPENING);
  await player.drag(OPENING.actions);
  await player.expectToSee(OPENING);
  await player.visit("/signup");
  await player.fill("username", "Charlotte");
  await player.fill("password", PASSWORD);
  await player.press("main form button", "Sign up");
  await player.expectOne(".recovery-code");
  await player.open(OPENING);
  await player.expectToSee(OPENING);
  const exported = () => player.browser.evaluate(async () => (await fetch("/account/export")).text());
  await expect.poll(exported).toContain(OPENING.actions.join(" "));
});

test("a click outside closes a dialog", async ({ player }) => {
  await player.open(OPENING);
  const card = await player.card(10);
  await player.press("button", "Menu");
  await player.expectOne("dialog[open]");
  await player.browser.click(card);
  await player.expectNo("dialog[open]");
  await player.expectToSee(OPENING.upTo(0));
});

test("Back returns to the table with the menu closed", async ({ player }) => {
  await player.open(OPENING);
  await player.press("button", "Menu");
  await player.press('#menu a[href="/rules"]');
  await player.until(() => location.pathname === "/rules" && document.readyState === "complete");
  await player.browser.back();
  await player.ready();
  await player.expectNo("dialog[open]");
});

for (const zoom of [0.5, 1.1, 3]) {
  test(`zoomed to ${Math.round(zoom * 100)}%, the table is laid out and can be played`, async ({ player }) => {
    const expectLaidOut = (when: string) =>
      expect.poll(() => player.browser.evaluate(faultsOfLayout), when).toEqual([]);
    await player.open(OPENING);
    await player.browser.zoom(zoom);
    await expectLaidOut("zoomed during a game");
    await player.drag(OPENING.actions);
    await player.expectToSee(OPENING);

    const timed = new Game(1, [], 2, "timed");
    await player.openUnscripted(timed);
    await expectLaidOut("as the server draws it");
    await player.open(timed);
    await expectLaidOut("opened while zoomed");
  });
}
