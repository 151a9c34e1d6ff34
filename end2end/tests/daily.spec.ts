import { expectSync, signUp } from "../support/accounts.ts";
import { Game } from "../support/records.ts";
import { expect, test } from "../support/test.ts";

test("a guest wins the daily, shares it, and is ranked after signing up", async ({ table, page, context, device }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("/daily");
  await expect(page.getByText("rests on honour")).toBeVisible();
  const link = await page.getByRole("link", { name: "Play 1 suit" }).getAttribute("href");
  const other = (await device({ javaScriptEnabled: false })).page;
  await other.goto("/daily");
  await expect(other.getByRole("link", { name: "Play 1 suit" })).toHaveAttribute("href", link ?? "");

  const seed = Number(/seed=(\d+)/.exec(link ?? "")?.[1]);
  const win = new Game(seed, new Game(seed).solved().moves.split(" "));
  await table.resume(win.upTo(-1));
  await table.open(link ?? "");
  await table.play(win.actions.slice(-1));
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
  await expect(other.getByRole("row", { name })).toContainText(`Won${win.state().score}`);
});

test("past days can be played, and future ones can't", async ({ table, page, expectedErrors }) => {
  expectedErrors.push(/status of 4/);
  await page.goto("/daily");
  await page.getByRole("link", { name: "Earlier month" }).click();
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
