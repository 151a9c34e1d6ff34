import type { Page } from "@playwright/test";
import { expectSync, signIn, signUp } from "../support/accounts.ts";
import { OPENING } from "../support/records.ts";
import { Table } from "../support/table.ts";
import { expect, test } from "../support/test.ts";
import { LANGUAGES, untranslated, Words } from "../support/words.ts";

const expectLanguage = (page: Page, language: string) => expect(page.locator("html")).toHaveAttribute("lang", language);

/** Gives the table as it comes back. */
async function choose(table: Table, value: string, language = value): Promise<Table> {
  const { page } = table;
  await table.menu("Settings");
  await Promise.all([page.waitForEvent("load"), page.locator("select[name=language]").selectOption(value)]);
  await expectLanguage(page, language);
  await table.ready();
  return new Table(page, Words.in(language));
}

for (const locale of LANGUAGES) {
  test(`a browser in ${locale} plays in it, and loads no other language`, async ({ device }) => {
    const table = await device({ locale });
    const { page, words } = table;
    const catalogues = new Set<string>();
    page.context().on("request", (request) => catalogues.add(/words\.([^.]+)\./.exec(request.url())?.[1] ?? locale));
    await table.open(OPENING.link);
    await expectLanguage(page, locale);
    await table.play(OPENING.actions);
    await expect(table.speech).toContainText(words.say("noun-spades"));
    await table.button("Hint").click();
    await expect(table.notice).toHaveClass(/shown/);

    await table.menu("Copy or open a record");
    await page.getByLabel(words.say("menus-paste-record")).fill("seed: 1\nseed: 2");
    await table.button("Open record").click();
    await expect(page.getByRole("dialog")).toContainText(words.say("reading-repeated-key", { key: "seed" }), {
      ignoreCase: true,
    });
    expect([...catalogues]).toEqual([locale]);
  });
}

test("a guest's choice keeps the game, and holds on every page and in another tab", async ({
  table,
  page,
  context,
}) => {
  await table.open(`${OPENING.link}&lang=fr`);
  await new Table(page, Words.in("fr")).play(OPENING.actions);
  const russian = await choose(new Table(page, Words.in("fr")), "ru");
  await russian.expectToShow(OPENING);

  const tab = await context.newPage();
  await tab.goto("/rules");
  await expectLanguage(tab, "ru");
  await russian.menu("Settings");
  await expect(page.locator("select[name=language]")).toHaveValue("ru");
  await page.keyboard.press("Escape");
  await choose(russian, "auto", "en");
  await tab.reload();
  await expectLanguage(tab, "en");
});

test("a member's choice follows them to another device", async ({ table, page, device }) => {
  const { name } = await signUp(page);
  await table.open();
  const spanish = await choose(table, "es");
  await expectSync(page, spanish.words.say("saving-saved"));

  const other = await device({ locale: "de" });
  await signIn(other.page, name);
  await expectLanguage(other.page, "es");
});

test("arrow keys step through the list, and the page follows once it is left", async ({ table, page }) => {
  await table.open();
  await table.menu("Settings");
  const list = page.locator("select[name=language]");
  for (const _step of [1, 2, 3]) await list.press("ArrowDown");
  await expect(list).toHaveValue("es");
  await expect(page.getByText("The language changes the next time")).toBeVisible();
  await page.keyboard.press("Escape");
  await expectLanguage(page, "es");
});

test("a game that can't be saved isn't lost to a change of language", async ({ table, page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await table.open(OPENING.link);
  await table.play(OPENING.actions);
  await table.menu("Settings");
  await Promise.all([page.waitForResponse("**/healthz"), page.locator("select[name=language]").selectOption("de")]);
  await expect(page.getByText("The language changes the next time")).toBeVisible();
  await page.keyboard.press("Escape");
  await table.play(["d"]);
  await table.expectToShow(OPENING.with([...OPENING.actions, "d"]));
  await expectLanguage(page, "en");
});

test("a guest's choice outlasts signing up, even before it has synced", async ({ table, page, expectedErrors }) => {
  expectedErrors.push(/ERR_FAILED/);
  await table.open();
  await choose(table, "ru");
  await page.route("**/api/v1/sync", (route) => route.abort());
  await signUp(page);
  await page.goto("/rules");
  await expectLanguage(page, "ru");
});

test("a shared link is previewed in its sender's language, and opens in its reader's", async ({ device, request }) => {
  const table = await device({ locale: "de", permissions: ["clipboard-read", "clipboard-write"] });
  await table.open(OPENING.link);
  await table.menu(table.words.say("menus-share"));
  await expect(table.notice).toHaveClass(/shown/);
  const link = await table.page.evaluate(() => navigator.clipboard.readText());
  expect(await (await request.get(link)).text()).toContain('content="Spider Solitär" property="og:site_name"');

  const reader = await device({ locale: "ja" });
  await reader.open(link);
  await expectLanguage(reader.page, "ja");
  await reader.expectToShow(OPENING.upTo(0));
});

test("the coach still answers on a page that the browser has put into a ninth language", async ({ table, page }) => {
  await table.open(OPENING.link);
  await page.locator("html").evaluate((root) => root.setAttribute("lang", "it"));
  await table.button("Coach").click();
  await expect(table.speech).toContainText("from column");
});

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow", locale: "de" });

  test("offline keeps the language that was chosen", async ({ table, page, server, expectedErrors }) => {
    expectedErrors.push(/ERR_CONNECTION|ERR_EMPTY_RESPONSE|ERR_FAILED/);
    const installed = (language: string) =>
      page.waitForFunction((end) => navigator.serviceWorker.controller?.scriptURL.endsWith(end), `=${language}`);
    await table.open();
    await installed("de");
    const japanese = await choose(table, "ja");
    await installed("ja");
    await server.stop();
    try {
      for (const address of ["/compete", "/rules", "/learn", OPENING.link]) {
        await page.goto(address);
        await expectLanguage(page, "ja");
      }
      await japanese.ready();
      await japanese.button("Coach").click();
      await expect(page.locator(".arrow svg")).toBeVisible();
      expect(await untranslated(page)).toEqual([]);
    } finally {
      await server.start();
    }
  });
});

test("the check for untranslated text finds it", async ({ page }) => {
  await page.setContent(`<p>Spider ソリティア <b>Undo</b></p><button aria-label="Close">×</button><bdi>Player</bdi>`);
  expect(await untranslated(page)).toEqual(expect.arrayContaining(["Undo", "Close"]));
});
