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
  await expect(study).toContainText(/Your play gave away most.*Next time, make every useful move/, SLOW);
  await expect(graph).toHaveAccessibleDescription(/After deal 1: \d+%.*At the end: \d+%/);
  await expectNoViolations(page);

  const { x, y, width } = (await graph.boundingBox()) ?? { x: 0, y: 0, width: 0 };
  await table.drag({ x: x + 5, y: y + 20 }, { x: x + 0.8 * width, y: y + 20 });
  await expect(table.stat("moves")).toHaveText("4");
  await page.keyboard.press("ArrowLeft");
  await expect(table.stat("moves")).toHaveText("3");
  await expect(graph).toHaveValue("3");
  await expect(graph).toHaveAttribute("aria-valuetext", /After move 3: \d+%/);

  await page.keyboard.press("Home");
  await study.getByRole("button", { name: /mistake/ }).click();
  await expect(study).toContainText("more to do before dealing");
  const moves = await table.stat("moves").innerText();
  await table.button("Better plan").click();
  await expect(study).toContainText(/\d+ moves? to turn up a card/);
  await table.button("Step").click();
  await expect(table.stat("moves")).not.toHaveText(moves);

  await table.button("Try again").click();
  const guide = page.locator(".guide");
  await expect(guide).toContainText("Find the best way to turn up a card", SLOW);
  await table.expectToShow(SQUANDERED.upTo(Number(moves)));
  await table.button("Deal").click();
  await expect(guide).toContainText("Not solved", SLOW);
  await table.button("Back to the review").click();
  await expect(study).toContainText("more to do before dealing", SLOW);
  expect(await table.statistics("Classic, 2 suits")).toMatchObject({ Played: "1", "In progress": "0" });
});

test("on a phone the review has one text and at most five controls, at every stage", async ({ device }) => {
  const table = await device(PHONE);
  const [study, controls] = [table.page.locator(".study"), table.page.locator(".table :is(button, input, a):visible")];
  await table.resume(SQUANDERED);
  await table.giveUp();
  const stages = [
    ["Review", "Next time"],
    ["Next mistake", "cut the chance"],
    ["Better plan", "to turn up a card"],
  ];
  for (const [button, text] of stages) {
    await table.button(button).click();
    await expect(study).toContainText(text, SLOW);
    expect(await controls.count(), button).toBeLessThanOrEqual(5);
    await expect(table.notice).toBeHidden();
  }
});

test("a lost game's mistakes are the day's drills, and its review is in the statistics", async ({ table, page }) => {
  const game = new Game(1, [], 2).followingHints();
  await table.resume(game);
  await table.giveUp();
  await page.goto("/stats");
  const progress = page.getByRole("region", { name: "Progress: Classic, 2 suits" });
  await expect(progress).toContainText(/Chance lost to mistakes\d+%.*Commonest mistake/, SLOW);
  await expectNoViolations(page);

  await progress.getByRole("link", { name: "Drills" }).click();
  await page.getByRole("link", { name: "Drill 1", exact: true }).click(SLOW);
  await expect(page.locator(".guide")).toContainText("Find the best way", SLOW);
  await table.play(game.drills()[0].solution.split(" "));
  await expect(page.locator(".guide")).toContainText("Solved!");
  await expect(page.getByRole("link", { name: "Drill 1, solved" })).toBeVisible();
  await expectNoViolations(page);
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
  expect(await table.statistics("Classic, 1 suit, no undo")).toMatchObject({ Played: "1" });
  await expect(page.locator(".figures").first()).toContainText(/Coach's win rate on such deals\d+%/, SLOW);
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
