import { holdBack } from "../support/network.ts";
import { Game, OPENING } from "../support/records.ts";
import { Table } from "../support/table.ts";
import { expect, test } from "../support/test.ts";

const DEAL = new Game(123, [], 2);

test("a link is rendered with its cards, a title and a preview, and names no hidden card", async ({ device }) => {
  const { page } = await device({ javaScriptEnabled: false });
  const response = await page.goto(DEAL.link);
  expect(await new Table(page).columns()).toEqual(DEAL.state().columns);
  await expect(page).toHaveTitle("Deal 123 · Classic, 2 suits · Spider Solitaire");
  await expect(page.locator('meta[property="og:url"]')).toHaveAttribute("content", page.url());
  await expect(page.locator(".card[class*=rank-]")).toHaveCount(10);
  expect(response?.headers()["content-security-policy"]).toContain("script-src 'self' 'wasm-unsafe-eval';");
});

test("a link with &amp; in it gives the deal that was meant", async ({ table, page }) => {
  const link = DEAL.link.replaceAll("&", "&amp;");
  expect(await (await page.request.get(link)).text()).toContain("Deal 123 · Classic, 2 suits");
  await table.open(link);
  await table.expectToShow(DEAL);
});

test("hydrating keeps the server's cards where they are", async ({ table, page }) => {
  const release = await holdBack(page, "**/*.wasm");
  await page.goto(DEAL.link, { waitUntil: "commit" });
  await expect(page.locator('[data-column="10"]').last()).toBeVisible();
  const boxes = () =>
    page
      .locator(".card, .control")
      .evaluateAll((all) => all.flatMap((each) => Object.values<number>(each.getBoundingClientRect().toJSON())));
  const [before, card] = [await boxes(), await page.locator("#c53").elementHandle()];
  release();
  await table.ready();
  // From here on the client places the cards, from lengths that it has measured.
  const shifts = (await boxes()).map((length, index) => Math.abs(length - before[index]));
  expect(Math.max(...shifts)).toBeLessThan(0.2);
  expect(await card?.evaluate((element) => element.isConnected)).toBe(true);
});

test("a reload continues the game without showing the opening first", async ({ table, page }) => {
  await table.open(OPENING.link);
  await table.play(OPENING.actions);
  const release = await holdBack(page, "**/*.wasm");
  await page.reload({ waitUntil: "commit" });
  await expect(page.locator("#c53")).toBeAttached();
  await expect(page.locator("#c53")).toBeHidden();
  release();
  await table.ready();
  await table.expectToShow(OPENING);
  await table.play(["u", "u"]);
  await table.expectToShow(OPENING.upTo(2));
});

test("the address follows the game, and Share copies it", async ({ table, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await table.open();
  const first = page.url();
  await table.button("New game").click();
  await expect(page).not.toHaveURL(first);
  const seed = Number(new URL(page.url()).searchParams.get("seed"));
  await table.expectToShow(new Game(seed));
  await table.menu("Share");
  await expect(table.notice).toHaveText("Link copied.");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(page.url());
});

for (const [query, cause] of [
  ["seed=<b>x</b>", "The seed must be a whole number from 0 to 4294967295."],
  ["seed=4294967296", "The seed must be a whole number from 0 to 4294967295."],
  ["seed=1&suits=3", "Classic is played with 1, 2 or 4 suits."],
  ["mode=timed&seed=1&suits=4", "Timed is played with 1 or 2 suits."],
]) {
  test(`?${query} names the cause and offers a new deal`, async ({ table, page, expectedErrors }) => {
    expectedErrors.push(/status of 400/);
    await page.goto(`/?${query}`);
    await expect(page.getByRole("alert")).toHaveText(cause);
    await page.getByRole("link", { name: "Play a new deal" }).click();
    await table.ready();
  });
}
