import { expectNoViolations } from "../support/axe.ts";
import { Game, OPENING, solutionOf } from "../support/records.ts";
import { expect, PHONE, test } from "../support/test.ts";

const SLOW = { timeout: 90_000 };
/** The whole stock, dealt at once. */
const SQUANDERED = new Game(1, ["d", "d", "d", "d", "d"], 2);

test("the review's graph moves the table, and a mistake can be tried again", async ({ table, page }) => {
  await table.resume(SQUANDERED);
  await table.giveUp();
  await expect(table.panel.getByRole("button", { name: /Challenge/ })).toBeHidden();
  await table.button("Review").click();
  const [study, graph] = [page.locator(".study"), page.getByRole("slider", { name: /chance of winning/ })];
  await expect(study).toContainText("Your play cost", SLOW);
  await expect(graph).toHaveAccessibleDescription(/After deal 1: \d+%.*At the end: \d+%/);
  await expectNoViolations(page);

  const { x, y, width } = (await graph.boundingBox()) ?? { x: 0, y: 0, width: 0 };
  await table.drag({ x: x + 5, y: y + 20 }, { x: x + 0.8 * width, y: y + 20 });
  await expect(table.stat("moves")).toHaveText("4");
  await page.keyboard.press("ArrowLeft");
  await expect(table.stat("moves")).toHaveText("3");
  await expect(graph).toHaveValue("3");
  await expect(graph).toHaveAttribute("aria-valuetext", /After move 3: \d+%/);

  await study.getByRole("button", { name: /mistake/ }).click();
  await expect(study).toContainText("a card that you could have turned up");
  const moves = await table.stat("moves").innerText();
  await table.button("Better plan").click();
  await expect(table.stat("moves")).not.toHaveText(moves);
  await table.button("Try again").click();
  await table.expectToShow(SQUANDERED.upTo(Number(moves)));
  await expect(study).toBeHidden();
  expect(await table.statistics("Classic, 2 suits")).toMatchObject({ Played: "1", "In progress": "0" });
});

test("the chance and the unseen cards show on request, and the chance marks the game", async ({ table, page }) => {
  await table.resume(OPENING);
  await expect(page.locator(".outlook")).toBeHidden();
  await table.choose("Count the unseen cards", "On");
  await expect(page.locator(".unseen dd")).toHaveCount(13);
  await expect(page.locator(".manner")).toBeHidden();
  await table.choose("Show the chance of winning", "On");
  await expect(page.locator(".chance dd")).toHaveText(/\d+%/, SLOW);
  await table.reload();
  await expect(page.locator(".manner")).toHaveText("Coached");
  await expectNoViolations(page);
});

test("the games' sheet gives a deal of a grade at once, and a game without undo", async ({ table, page }) => {
  await table.open();
  const first = page.url();
  await table.game.click();
  await page.getByRole("radio", { name: "Expert" }).check();
  await page.getByRole("switch", { name: "No undo, and no coach" }).check();
  await page.keyboard.press("Escape");
  await expect(page).not.toHaveURL(first);
  expect(new Game(Number(new URL(page.url()).searchParams.get("seed"))).grade()).toBe("expert");

  await table.play(["d"]);
  await expect(page.locator(".controls button")).toHaveText(["Hint", "Deal"]);
  await page.keyboard.press("u");
  await expect(table.notice).toContainText("no-undo game");
  await table.button("New game").click();
  const figures = await table.statistics("Classic, 1 suit, no undo");
  expect(figures).toMatchObject({ Played: "1", "The coach's win rate": expect.stringMatching(/\d+%/) });
});

test("today's puzzle is the command's, and once it is solved the next one comes", async ({ table, page }) => {
  await table.open("/puzzles");
  const guide = page.locator(".guide");
  await expect(guide).toContainText(/Today's easy puzzle.*It can be done in/, SLOW);
  await expectNoViolations(page);
  await table.play(solutionOf(Number(new URL(page.url()).searchParams.get("number"))));
  await expect(guide).toContainText("Solved");
  await table.open("/puzzles");
  await expect(guide).toContainText("Today's medium puzzle");
});

test("on a phone a puzzle's solution is shown step by step", async ({ device }) => {
  const table = await device(PHONE);
  await table.open("/puzzles?number=3");
  await expect(table.stat("score")).toBeHidden();
  await expect(table.page.locator(".guide")).toContainText("It can be done in", SLOW);
  await table.button("Show").click();
  await expect(table.page.locator(".card.hinted").first()).toBeVisible();
});
