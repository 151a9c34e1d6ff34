import type { Page } from "@playwright/test";
import { signUp } from "../support/accounts.ts";
import { expectNoViolations } from "../support/axe.ts";
import { storeWins } from "../support/history.ts";
import { Game, OPENING, WON } from "../support/records.ts";
import { expect, PHONE, test } from "../support/test.ts";

type Shift = PerformanceEntry & { sources: { node?: Element }[] };

const PAGES = ["/stats", "/daily", "/compete", "/compete/ladder/1", "/rules", "/solve", "/login", "/signup"];
const MEMBER_PAGES = ["/account", "/compete", "/compete/host", "/compete/chips"];

async function open(page: Page, address: string): Promise<void> {
  await page.goto(address, { waitUntil: "networkidle" });
  if (["/stats", "/solve"].includes(address)) await page.locator("[data-ready]").waitFor();
}

test("statistics lead with the games played most, and fold the rest away", async ({ table, page }) => {
  const panels = page.getByRole("region", { name: /suits?$/ }).getByRole("heading");
  await table.open("/stats");
  await expect(page.getByRole("link", { name: "Play a game" })).toBeVisible();
  await expect(panels).toHaveCount(0);

  await table.resume(WON, 1);
  for (const id of [2, 3]) await table.resume(new Game(id, ["d"], 4), id);
  await table.open("/stats");
  await expect(page.getByRole("link", { name: "Play a game" })).toBeHidden();
  await expect(panels).toHaveText(["Classic, 4 suits", "Classic, 1 suit"]);
  await page.getByText("Games you haven't played").click();
  await expect(panels).toHaveCount(5);
});

test("the win rate is charted and put into words, for the games chosen", async ({ table, page }) => {
  await storeWins(page, 25, 0);
  await table.open("/stats");
  await expect(page.locator(".line-chart polyline")).toHaveAttribute("points", /^(\d+,0 ){21}$/);
  await expect(page.getByText("Your win rate over your latest 20 games is 100%.")).toBeVisible();
  await page.getByText("Read it as a list").click();
  await expect(page.getByRole("listitem").first()).toHaveText(/After game 25, .*2023.*100%/);
  await expectNoViolations(page);
  await page.getByLabel("Show").selectOption("Timed, 1 suit");
  await expect(page.getByText("Finish a game, and it shows here.")).toBeVisible();
});

test("the history offers one review of each game, and to resume one in progress", async ({ table, page }) => {
  await storeWins(page, 1, 1);
  await table.resume(OPENING, 2);
  await table.open("/stats");
  const links = (row: number) => page.locator(".history li").nth(row).getByRole("link");
  await expect(links(0)).toHaveText(["Resume", "Deal again", "Review"]);
  await expect(links(1)).toHaveText(["Deal again", "Review"]);
  await expect(links(1).last()).toHaveAttribute("href", "/?game=0000000000000001&do=review");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a fresh start survives a double tap and a reload, and can be taken back", async ({ table, page, context }) => {
    await storeWins(page, 3, 0);
    const other = await context.newPage();
    await open(other, "/stats");
    await table.open("/stats");
    await page.getByText("A fresh start").click();
    await table.button("Start afresh").scrollIntoViewIfNeeded();
    const place = await table.button("Start afresh").boundingBox();
    await table.button("Start afresh").dblclick();
    await expect(page.getByText("You started afresh on")).toBeVisible();
    expect(await table.button("Start afresh").boundingBox()).toEqual(place);
    await expect(other.getByText("Counting since")).toBeVisible();

    expect(await table.statistics()).toMatchObject({ Played: "0", "Best streak": "0" });
    await expect(page.locator(".history li")).toHaveCount(3);
    await page.getByText("A fresh start").click();
    await expect(table.button("Start afresh")).toBeDisabled();
    await table.button("Count everything again").click();
    await expect(other.getByText("Counting every game")).toBeVisible();
    expect(await table.statistics()).toMatchObject({ Played: "3", "Best streak": "3" });
  });

  test("every control is big enough for a finger, and no field makes the page zoom", async ({ page }) => {
    const tooSmall = () =>
      page.locator(".site-header a, .button, .links a, nav a, td a, summary, .field > *, select").evaluateAll((all) =>
        all
          .filter((each) => each.checkVisibility() && !each.matches(".field > label, small"))
          .filter((each) => {
            const { width, height } = each.getBoundingClientRect();
            const zooms = each.matches("input, select") && Number.parseFloat(getComputedStyle(each).fontSize) < 16;
            return zooms || Math.min(width, height) < 44;
          })
          .map((each) => each.outerHTML),
      );
    const check = async (addresses: string[]) => {
      for (const address of addresses) {
        await open(page, address);
        expect(await tooSmall(), address).toEqual([]);
      }
    };
    await storeWins(page, 25, 0);
    await check(PAGES);
    await signUp(page);
    await check(MEMBER_PAGES);
  });

  test("nothing shifts as a page loads", async ({ page }) => {
    await storeWins(page, 25, 0);
    for (const address of PAGES) {
      await open(page, address);
      const shifts = await page.evaluate(() => {
        const observer = new PerformanceObserver(() => {});
        observer.observe({ type: "layout-shift", buffered: true });
        return observer.takeRecords().flatMap((shift) => (shift as Shift).sources.map(({ node }) => node?.outerHTML));
      });
      expect(shifts, address).toEqual([]);
    }
  });
});

test("the rules show real cards, each picture has words, and they lead to the lessons", async ({ device }) => {
  const { page } = await device({ javaScriptEnabled: false });
  await page.goto("/rules");
  const pictures = page.getByRole("main").getByRole("img");
  await expect(pictures).toHaveCount(8);
  for (const picture of await pictures.all()) {
    await expect(picture).toHaveAccessibleName(/\w.*\.$/);
    await expect(picture.locator(".card.up > span").first()).toHaveCSS("background-image", /courts\.svg/);
  }
  await expect(page.getByRole("img", { name: "All thirteen spades" }).locator(".spades")).toHaveCount(13);
  for (const name of ["Learn", "Learn by playing"])
    await expect(page.getByRole("link", { name, exact: true })).toHaveAttribute("href", "/learn");
});

test("the pages lie on the player's own felt, and stay readable on each", async ({ page }) => {
  await storeWins(page, 3, 0);
  const felts = new Set<string>();
  for (const theme of ["light", "dark"]) {
    for (const felt of ["green", "ocean", "wine", "slate"]) {
      const settings = JSON.stringify({ felt: { at: 1, value: felt }, theme: { at: 1, value: theme } });
      await page.evaluate((settings) => localStorage.setItem("spider.v1.guest.settings", settings), settings);
      await open(page, "/stats");
      felts.add(await page.locator("body").evaluate((body) => getComputedStyle(body).backgroundColor));
      await expectNoViolations(page);
    }
  }
  expect(felts.size).toBe(8);
});
