import { expectSync, signUp } from "../support/accounts.ts";
import { Game, solutionOf } from "../support/records.ts";
import { expect, test } from "../support/test.ts";

test("a daily win outlasts a restart, the solution and signing up", async ({ table, page, context, device }) => {
  test.slow();
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("/daily");
  await expect(page.getByText("rests on honour")).toBeVisible();
  const link = await page.getByRole("link", { name: "Play 1 suit" }).getAttribute("href");
  const other = (await device({ javaScriptEnabled: false })).page;
  await other.goto("/daily");
  await expect(other.getByRole("link", { name: "Play 1 suit" })).toHaveAttribute("href", link ?? "");

  const seed = Number(/seed=(\d+)/.exec(link ?? "")?.[1]);
  const win = new Game(seed, new Game(seed).solved().moves.split(" "));
  await table.open(link ?? "");
  await table.play(["d", "d", "d"]);
  await table.button("Restart this deal").click();
  await table.play(win.actions);
  await expect(table.stat("streak")).toHaveText("1");
  await table.button("Review").click();
  await table.button("Watch the solution").click();
  await table.button("Last").waitFor();
  await page.goto("/daily");
  await expect(page.getByText("Streak: 1 day. Best: 1 day.")).toBeVisible();
  await expect(page.locator('[aria-current="date"]')).toHaveAccessibleName(/won/);
  await table.button("Share result").click();
  await expect(page.getByText("Copied.")).toBeVisible();
  const shared = await page.evaluate(() => navigator.clipboard.readText());
  expect(shared).toContain(`1 suit: ★ won in ${win.actions.length} moves`);
  expect(shared).not.toContain(String(seed));

  const { name } = await signUp(page);
  await expectSync(page, "Saved");
  await other.reload();
  await expect(other.getByRole("row", { name })).toContainText(
    `Won${win.with(["d", "d", "d", "r", ...win.actions]).state().score}`,
  );
});

test("the day is the player's own, and the puzzles keep its streak", async ({ device }) => {
  test.slow();
  // At any hour, one of these has another date than UTC.
  const timezoneId = new Date().getUTCHours() < 11 ? "Pacific/Pago_Pago" : "Pacific/Kiritimati";
  const table = await device({ timezoneId });
  const { page } = table;
  await page.goto("/daily");
  const today = new Date().toLocaleDateString("en-GB", { timeZone: timezoneId, dateStyle: "long" });
  await expect(page.getByRole("heading", { level: 1 })).toContainText(today);
  await expect(page.locator(".daily-deals .grade")).toHaveText(Array(3).fill(/The coach wins \d+%/));
  await expect(page.getByRole("link", { name: /Daily tournament/ })).toBeVisible();

  await page.getByRole("link", { name: "Today's three puzzles" }).click();
  for (const level of ["easy", "medium", "hard"]) {
    await expect(page.locator(".guide")).toContainText(RegExp(`${level} puzzle.*It can be done in`), {
      timeout: 90_000,
    });
    await table.play(solutionOf(Number(new URL(page.url()).searchParams.get("number"))));
    if (level === "hard") await expect(table.stat("streak")).toHaveText("1");
    await table.button("Next").click();
  }
  await page.goto("/daily");
  await expect(page.getByText("Streak: 1 day.")).toBeVisible();
  await expect(page.locator('[aria-current="date"]')).toHaveAccessibleName(/puzzles solved/);
  await expect(page.locator(".month")).toContainText(/: 1 of \d+ days/);
});

test("Daily results opens the day of the deal that was played", async ({ table, page }) => {
  await page.goto("/daily");
  await page.getByRole("link", { name: "Earlier month" }).click();
  await page.waitForURL(/day=/);
  const day = await page.getByRole("heading", { level: 1 }).innerText();
  await page.getByRole("link", { name: "Play 1 suit" }).click();
  await table.ready();
  await table.reload();
  await expect(table.game).toContainText("Daily");
  await table.play(["d"]);
  await table.giveUp();
  await table.button("Daily results").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(day);
});

test("past days can be played, and future ones can't", async ({ table, page, expectedErrors }) => {
  expectedErrors.push(/status of 4/);
  await page.goto("/daily");
  await page.getByRole("link", { name: "Earlier month" }).click();
  await expect(page.getByRole("link", { name: "This day's three puzzles" })).toHaveAttribute("href", /number=\d+/);
  await page.getByRole("link", { name: "Play 4 suits" }).click();
  await table.ready();
  await expect(table.game).toContainText("4 suits");
  for (const day of ["2999-01-01", "yesterday"]) {
    await page.goto(`/daily?day=${day}`);
    await expect(page.getByRole("alert")).toContainText(/day/);
  }
});

test("a member with nothing to send loads the page once", async ({ page }) => {
  await signUp(page);
  await expectSync(page, "Saved");
  const loads: string[] = [];
  page.on("request", (request) => request.isNavigationRequest() && loads.push(request.url()));
  const synced = page.waitForResponse("**/api/v1/sync");
  await page.goto("/daily");
  await (await synced).finished();
  await expect(page.locator("html")).not.toHaveAttribute("data-unsent");
  await page.waitForLoadState("networkidle");
  expect(loads).toHaveLength(1);
});

test("an open page moves on to the next day at midnight", async ({ page }) => {
  await page.clock.install();
  await page.goto("/daily");
  await page.waitForLoadState("networkidle");
  const reloaded = page.waitForEvent("load");
  await page.clock.fastForward(24 * 60 * 60 * 1000);
  await reloaded;
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Daily");
});

test("help that would cost the daily's rank asks first", async ({ table, page }) => {
  await page.goto("/daily");
  await page.getByRole("link", { name: "Play 1 suit" }).click();
  await table.ready();
  await table.play(["d"]);
  await table.button("Coach").click();
  await expect(table.panel).toContainText("won't be ranked");
  await table.button("Get help").click();
  await expect(page.locator(".arrow svg")).toBeVisible();
});
