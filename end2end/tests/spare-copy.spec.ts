import { devices } from "@playwright/test";
import { expectSync, signOutOnceSaved, signUp } from "../support/accounts.ts";
import { OPENING } from "../support/records.ts";
import type { Table } from "../support/table.ts";
import { expect, PHONE, test } from "../support/test.ts";

const SAFARI = { ...PHONE, userAgent: devices["iPhone 13"].userAgent };
const SWITCH = "Keep a spare copy of my games on the server";

/** Waits for the answer to a request of this kind. */
function answered({ page }: Table, kind: string): Promise<unknown> {
  const isIt = (body: string | null) => !!body?.includes(`"${kind}"`);
  return page.waitForResponse((reply) => reply.url().endsWith("/spare-copy") && isIt(reply.request().postData()));
}

/** As Safari does after a week: all goes but the cookies that the server set. */
async function evict({ page }: Table): Promise<void> {
  const { origin } = new URL(page.url());
  await page.goto("/rules");
  const session = await page.context().newCDPSession(page);
  await session.send("Storage.clearDataForOrigin", { origin, storageTypes: "local_storage,indexeddb" });
}

async function playOpening(table: Table): Promise<void> {
  await table.open(OPENING.link);
  await table.play(OPENING.actions);
  await answered(table, "put");
}

test("a guest's game comes back to Safari, until they switch the copy off", async ({ device }) => {
  const table = await device(SAFARI);
  await playOpening(table);
  await table.setHidden(true);
  await evict(table);
  await table.open("/stats");
  await expect(table.page.locator(".history li")).toHaveCount(1);

  await table.open();
  await Promise.all([answered(table, "delete"), table.choose(SWITCH, "Off")]);
  await evict(table);
  await Promise.all([answered(table, "list"), table.open()]);
  await table.menu("Settings");
  await expect(table.page.getByRole("switch", { name: SWITCH })).not.toBeChecked();
  await table.open("/stats");
  await expect(table.page.locator(".history li")).toHaveCount(0);
});

test("games that went into an account don't come back to the next guest", async ({ device }) => {
  const table = await device(SAFARI);
  await playOpening(table);
  await signUp(table.page);
  await expectSync(table.page, "Saved");
  await signOutOnceSaved(table.page);
  const [reply] = await Promise.all([table.page.waitForResponse("**/spare-copy"), table.open("/stats")]);
  expect((await reply.json()).items.map(({ name }: { name: string }) => name)).toEqual(["settings"]);
});

test("another browser has no switch, and sends nothing", async ({ table, page }) => {
  const calls: string[] = [];
  page.on("request", (request) => request.url().includes("/api/") && calls.push(request.url()));
  await table.open(OPENING.link);
  await table.play(OPENING.actions);
  await table.setHidden(true);
  await table.setHidden(false);
  await table.menu("Settings");
  await expect(page.getByRole("switch", { name: "Sound" })).toBeVisible();
  await expect(page.getByRole("switch", { name: SWITCH })).toBeHidden();
  expect([calls, await page.context().cookies()]).toEqual([[], []]);
});

test("after an eviction the table opens on the game in progress, and signing up at once keeps it", async ({
  device,
}) => {
  const table = await device(SAFARI);
  await playOpening(table);
  await table.setHidden(true);
  await evict(table);
  await table.open();
  await table.expectToShow(OPENING);

  await evict(table);
  await Promise.all([
    table.page.waitForResponse((reply) => !!reply.request().postData()?.includes('"read"')),
    signUp(table.page),
  ]);
  await table.open("/stats");
  await expect(table.page.locator(".history li")).toHaveCount(1);
});
