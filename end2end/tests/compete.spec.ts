import { PASSWORD, signUp } from "../support/accounts.ts";
import { expectNoViolations } from "../support/axe.ts";
import { holdBack } from "../support/network.ts";
import { Server, spider } from "../support/server.ts";
import type { Table } from "../support/table.ts";
import { test as base, expect, PHONE } from "../support/test.ts";

// A server for each test, so that nobody is paired with another test's player.
const test = base.extend<{ own: Server }>({
  own: async ({ browserName: _ }, use) => {
    const server = await new Server().start();
    await use(server);
    await server.remove();
  },
  baseURL: ({ own }, use) => use(own.url),
});

async function go(table: Table): Promise<void> {
  await table.ready();
  await table.button("Go").click();
  await expect(table.page.locator(".card[class*=rank-]")).toHaveCount(8 + 5);
}

async function startMatch(table: Table): Promise<string> {
  const { name } = await signUp(table.page);
  await table.page.goto("/compete");
  await table.button("Play 1 suit").click();
  await go(table);
  return name;
}

/** In any deal, a move to the Free Column turns a card up, for 25 points. */
const SCORING = ["1-9"];

async function end(table: Table): Promise<void> {
  await table.button("End").click();
  await table.button("End game").click();
  await expect(table.panel).toContainText("The referee has closed the game");
  await expect(table.panel).toContainText(/Par, at 3 s a move\s*\d+/, { timeout: 30_000 });
  await table.button("See how you did").click();
  await table.page.waitForURL(/\/(match|tournament)\//);
}

test("two players meet on one deal, and the match is rated and replayed", async ({ table: first, device }) => {
  const second = await device(PHONE);
  const winner = await startMatch(first);
  const opening = await first.columns();
  await expectNoViolations(first.page);
  await first.play(SCORING);
  await end(first);
  await expect(first.page.getByRole("heading", { name: "Waiting for an opponent" })).toBeVisible();
  await expect(first.page.getByText(/^Par: \d+/)).toBeVisible();

  await startMatch(second);
  expect(await second.columns()).toEqual(opening);
  expect(await (await second.page.request.get(`${second.page.url()}/contest`)).text()).not.toContain(">25<");
  await end(second);
  await expect(second.page.getByRole("heading", { name: "You lost" })).toBeVisible();
  await expect(second.page.getByRole("row", { name: winner })).toContainText(/25\s*1\d{3} \(\+\d+\)/);
  await expectNoViolations(second.page);

  await expect(first.page.getByRole("heading", { name: "You won" })).toBeVisible({ timeout: 40_000 });
  await first.page.getByRole("link", { name: "Replay side by side" }).click();
  await first.ready();
  await first.page.getByRole("slider", { name: "Step" }).press("ArrowRight");
  await expect(first.page.locator("figcaption")).toHaveText([
    /score 25 of 25 · step 1 of 1/,
    /score 0 of 0 · step 0 of 0/,
  ]);
  await expectNoViolations(first.page);

  const replay = first.page.url();
  await first.page.goto("/compete/ladder/1");
  await expect(first.page.getByRole("row").nth(1)).toContainText(`${winner} (you)`);
  await expect(first.page.getByRole("figure")).toContainText("Your rating, match by match");
  await expectNoViolations(first.page);

  await first.open("/stats");
  await expect(first.page.locator(".history li")).toContainText([/Rated match · Timed, 1 suit.*score 25/]);

  for (const _visit of [1, 2]) {
    await first.page.goto(replay);
    await first.page.getByRole("link", { name: "Review with the coach" }).click();
    await expect(first.page.locator(".study")).toContainText("The game stopped with", { timeout: 60_000 });
  }
  await first.open("/stats");
  await expect(first.page.locator(".history li")).toHaveCount(2);
});

test("a lone player has a par, a review, figures and a place on the week's board", async ({ table, page, device }) => {
  await page.goto("/compete");
  await expect(page.getByRole("heading", { level: 2 })).toHaveText([
    "Play a match",
    "Enter a tournament",
    "Challenge a friend",
  ]);
  await expect(page.getByRole("link", { name: /ladder/i })).toHaveCount(0);
  const name = await startMatch(table);
  const game = page.url();
  await table.open("/");
  await expect(table.notice).toContainText("Your clock is running");
  await table.notice.getByRole("button").first().click();
  await page.waitForURL(game);
  await table.ready();
  await table.play(SCORING);
  await table.button("End").click();
  await table.button("End game").click();
  await expect(table.panel).toContainText(/a move\s*\d+/, { timeout: 30_000 });
  await table.button("Review").click();
  await page.locator(".graph svg").waitFor({ timeout: 60_000 });
  await table.reload();
  await page.locator(".graph svg").waitFor({ timeout: 60_000 });

  await table.open("/stats");
  await expect(page.getByRole("region", { name: "Refereed games, 1 suit" })).toContainText(
    /Against par, on average\s*[−-]\d/,
  );
  await page.goto("/compete/week");
  await expect(page.getByRole("row", { name })).toContainText("25");
  await expectNoViolations(page);
  expect(await (await (await device()).page.request.get("/compete/week")).text()).not.toContain(name);
});

test("three players enter a tournament, and the prizes are paid", async ({ table: host, device, own }) => {
  const players = [host, await device(), await device()];
  for (const player of players) await signUp(player.page);
  const title = `<i>Web</i> & "Co"`;
  await host.page.goto("/compete/host");
  await host.page.getByLabel("Name").fill(title);
  await host.page.getByText("More choices").click();
  await host.page.getByLabel("Entries close in").fill("30");
  await host.page.getByLabel("Unit").selectOption("minutes");
  await host.page.getByLabel("Entry fee").fill("100");
  await host.button("Create tournament").click();
  await expect(host.page.getByRole("heading", { level: 1 })).toHaveText(title);

  await Promise.all(
    players.map(async (player) => {
      await player.page.goto("/compete");
      await player.page.getByRole("link", { name: title }).first().click();
      await player.button("Enter for 100 chips").click();
      await go(player);
    }),
  );
  await host.play(SCORING);
  for (const player of players) await end(player);
  await expect(host.page.getByText("You have played your one attempt.")).toBeVisible();

  own.execute(`UPDATE contests SET closes_at = ${Date.now()} WHERE id = '${host.page.url().split("/").at(-1)}'`);
  // Each page asks by itself, at least every half minute.
  for (const { page } of players) {
    await expect(page.getByText("Settled.")).toBeVisible({ timeout: 45_000 });
    await page.waitForLoadState();
  }
  // 70% to the winner, and the two who tied share the 30% for second place.
  await expect(host.page.locator("tbody td:nth-of-type(3)")).toHaveText(["210", "45", "45"]);
  await expectNoViolations(host.page);
  await host.page.goto("/news");
  await expect(host.page.getByRole("link", { name: "Place 1 of 3, and a prize of 210 chips" })).toBeVisible();
  await players[1].page.goto("/compete/chips");
  await expect(players[1].page.getByRole("listitem").first()).toContainText(/Prize.*\+45/);
});

test("a member invites another by name, and they play a rematch", async ({ table: ann, device }) => {
  const bob = await device(PHONE);
  const [annsName, bobsName] = [(await signUp(ann.page)).name, (await signUp(bob.page)).name];
  await ann.page.goto("/compete");
  await ann.page.getByRole("link", { name: "A match with a named member" }).click();
  await ann.page.getByLabel("Their username").fill(bobsName.toUpperCase());
  await ann.button("Play, and invite them").click();
  await go(ann);
  await ann.play(SCORING);
  await end(ann);
  await expect(ann.page.getByText(`${bobsName} has a week`)).toBeVisible();

  await bob.readNews(`${annsName} has invited you to a match`);
  await expectNoViolations(bob.page);
  await bob.button("Accept").click();
  await go(bob);
  await end(bob);
  await expect(bob.page.getByRole("row", { name: annsName })).toContainText(/25\s*1500$/);
  await bob.button("Rematch").click();
  await go(bob);
  await end(bob);
  await ann.page.goto("/compete");
  await ann.button("Decline").click();
  await expect(bob.page.getByRole("heading", { level: 1 })).toContainText("Void", { timeout: 40_000 });
});

test("a tournament can be changed until it is entered, and says so if it is removed", async ({
  table: host,
  device,
  own,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 404/);
  await signUp(host.page);
  await host.page.goto("/compete/host");
  await host.page.getByLabel("Name").fill("Lunch");
  await host.button("Create tournament").click();
  await host.page.getByRole("link", { name: "Edit" }).click();
  await expect(host.page.getByLabel("Entries close in")).toHaveValue("24");
  await host.page.getByLabel("Time limit").selectOption("5 minutes");
  await host.button("Save changes").click();
  await expect(host.page.getByText("5:00 on the clock")).toBeVisible();
  await expect(host.button("Copy link")).toBeVisible();

  const guest = await device({ timezoneId: "Asia/Kathmandu", locale: "en-GB" });
  const { name } = await signUp((await device()).page);
  const address = host.page.url();
  await guest.page.goto(address);
  const closing = new Date((await guest.page.locator("time").getAttribute("datetime")) ?? "");
  await expect(guest.page.locator("time")).toContainText(
    closing.toLocaleTimeString("en-GB", { timeZone: "Asia/Kathmandu", timeStyle: "short" }),
  );
  await guest.page.getByRole("banner").getByRole("link", { name: "Sign in" }).click();
  await guest.page.getByLabel("Username").fill(name);
  await guest.page.getByLabel("Password").fill(PASSWORD);
  await guest.page.getByLabel("Password").press("Enter");
  await expect(guest.page.getByText(/You have 1,?000 chips.*clock starts/)).toBeVisible();
  await guest.button("Enter for 50 chips").click();
  await go(guest);
  await expect(host.page.getByText("Cancel tournament")).toBeHidden({ timeout: 40_000 });

  const id = address.split("/").at(-1) ?? "";
  own.execute(`UPDATE contests SET closes_at = ${Date.now()} WHERE id = '${id}'`);
  expect(await (await (await device()).page.request.get(address)).text(), "signed out").not.toContain(name);
  spider(["remove-tournament", id, "--database", own.database]);
  await guest.play(SCORING);
  await expect(guest.panel).toContainText("Your entry fee is back");
  await guest.page.goto(address);
  await expect(guest.page.getByRole("alert")).toContainText("called off");
});

test("cancelling a tournament asks first", async ({ table, page }) => {
  await signUp(page);
  await page.goto("/compete/host");
  await page.getByLabel("Name").fill("Lunch");
  await table.button("Create tournament").click();
  await page.getByText("Cancel tournament").click();
  await expect(page.getByText("Cancel it for good?")).toBeVisible();
  await table.button("Yes, cancel it").click();
  await page.waitForURL("/compete");
  await expect(page.getByText("Lunch")).toHaveCount(0);
});

test("nothing that the browser is sent or keeps holds a hidden card or a key", async ({ table, page, context }) => {
  await signUp(page);
  await page.goto("/compete");
  const bodies: Promise<string>[] = [];
  page.on("response", (response) => {
    if (!response.url().includes("/assets/")) bodies.push(response.text().catch(() => ""));
  });
  await table.button("Play 2 suits").click();
  await go(table);
  await table.play([...SCORING, "d3"]);
  await expect(page.locator('[data-card]:not([data-card="##"])')).toHaveCount(8 + 1 + 8);
  const texts = await Promise.all(bodies.splice(0));
  await table.reload();

  const shown = await page.locator(".card.up").evaluateAll((cards) => cards.map((card) => Number(card.id.slice(1))));
  const id = page.url().split("/").at(-1);
  for (const path of [
    "/account/export",
    `/compete/replay?game=${id}`,
    `/?game=${id}&do=review`,
    `/compete/game/${id}/contest`,
    "/compete",
    "/",
  ]) {
    const text = await (await page.request.get(path)).text();
    // The home page has a practice deal of its own.
    texts.push(path === "/" ? text.replace(/<main[\s\S]*<\/main>/, "") : text);
  }
  texts.push(...(await Promise.all(bodies)), JSON.stringify((await context.storageState({ indexedDB: true })).origins));

  const DECK = /(?:(?:##|[2-9TJQKA][SHCD]) ){77}(?:##|[2-9TJQKA][SHCD])/g;
  const decks = texts.flatMap((text) => text.match(DECK) ?? []);
  expect(decks.length).toBeGreaterThan(3);
  for (const deck of decks) {
    const named = deck.split(" ").flatMap((card, place) => (card === "##" ? [] : [place]));
    expect(shown).toEqual(expect.arrayContaining(named));
  }
  for (const text of texts) {
    const rest = text.replace(DECK, "").replace(/data-card="\w\w"|"key":"index\.bookmark"/g, "");
    expect(rest).not.toMatch(/\b[2-9TJQKA][SHCD]\b|[0-9a-f]{33,}|[\w+/]{43}=|"(seed|layout|key)":/);
  }
});

test("a move shows at once, its card waits for the server, and there is no help or undo", async ({ table, page }) => {
  await startMatch(table);
  const release = await holdBack(page, "**/api/v1/referee");
  await table.play(SCORING);
  await expect(page.locator('[data-column="9"]')).toHaveCount(1);
  const turned = page.locator('[data-column="1"][data-row="3"]');
  await expect(turned).toHaveAttribute("data-card", "##");
  release();
  await expect(turned).not.toHaveAttribute("data-card", "##");

  await page.keyboard.press("u");
  await expect(table.notice).toContainText("can't be undone in a refereed game");
  await page.keyboard.press("h");
  await expect(table.notice).toContainText("off in a refereed game");
  await expect(table.button("Hint")).toHaveCount(0);
  await table.button("Menu").click();
  await expect(table.button("Settings")).toBeVisible();
  await expect(table.button("Share")).toBeHidden();
});

test("a pause, a restart of the server and a reload all resume the game", async ({
  table,
  page,
  own,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_CONNECTION|ERR_EMPTY_RESPONSE/);
  await startMatch(table);
  await table.button("Pause").click();
  await expect(table.panel).toContainText("The clock starts by itself in");
  await expect(page.locator(".card[class*=rank-]")).toHaveCount(0);
  await table.button("Resume").click();
  await expect(table.panel).toBeHidden();

  await own.stop();
  await table.play(SCORING);
  await expect(page.getByText("The referee can't be reached")).toBeVisible();
  await own.start();
  await expect(page.locator('[data-card]:not([data-card="##"])')).toHaveCount(9);
  const columns = await table.columns();
  await table.reload();
  expect(await table.columns()).toEqual(columns);
  await expect(table.stat("time")).toHaveText(/^9:/);
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("moves made with no network outlast a reload, and are sent by themselves", async ({
    table,
    page,
    own,
    expectedErrors,
  }) => {
    expectedErrors.push(/ERR_CONNECTION|ERR_EMPTY_RESPONSE|ERR_FAILED/);
    await startMatch(table);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await own.stop();
    await table.play(SCORING);
    await table.reload();
    await expect(page.locator('[data-column="9"]')).toHaveCount(1);
    await expect(page.getByText("The referee can't be reached")).toBeVisible();
    await own.start();
    await expect(page.locator('[data-card]:not([data-card="##"])')).toHaveCount(9);
    await expect(table.stat("score")).toHaveText("25");
  });
});
