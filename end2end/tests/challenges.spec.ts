import { signUp } from "../support/accounts.ts";
import { expectNoViolations } from "../support/axe.ts";
import { challengeOf, endWith, fill } from "../support/challenges.ts";
import { WON } from "../support/records.ts";
import type { Table } from "../support/table.ts";
import { expect, PHONE, test } from "../support/test.ts";

const heading = (table: Table) => table.page.getByRole("heading", { level: 1 });

for (const kind of ["guests", "members"]) {
  test(`two ${kind} play a challenge from link to rematch`, async ({ table: ann, context, device }) => {
    test.slow();
    const bob = await device(PHONE);
    const [annsName, bobsName] =
      kind === "members" ? [(await signUp(ann.page)).name, (await signUp(bob.page)).name] : ["Ann", "Bob"];
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await ann.open("/?mode=timed&seed=11&suits=1");
    await endWith(ann, "1-9");
    await ann.button("Challenge a friend").click();
    if (kind === "guests") {
      await ann.page.getByLabel("Your name").fill(annsName);
      await ann.button("Make the link").dblclick();
    }
    await expect(heading(ann)).toHaveText("Your challenge is ready");
    await expectNoViolations(ann.page);
    await ann.button("Copy link").click();
    await expect(ann.page.getByText("Copied.")).toBeVisible();
    const link = await ann.page.evaluate(() => navigator.clipboard.readText());

    const preview = await (await bob.page.request.get(link)).text();
    expect(preview).toContain(`<title>${annsName} challenges you to Spider</title>`);
    expect(preview).toMatch(/content="Timed, 1 suit. The score to beat is 25." property="og:description"/);
    expect((await bob.page.request.get(`${link}/replay/1`)).status()).toBe(403);
    await bob.open(`${link}/`);
    await bob.reload();
    await expect(bob.page.locator(".to-beat")).toHaveText(`To beat: 25, by ${annsName}`);
    await endWith(bob, "d1");
    await expect(bob.panel).toContainText("That doesn't beat the target of 25.");
    await bob.button("Compare results").click();
    await expect(heading(bob)).toHaveText("You lost the challenge");
    await expect(heading(ann), "the waiting page updates itself").toHaveText("You won the challenge");
    if (kind === "guests") {
      await bob.page.getByLabel("Your name").fill(bobsName);
      await bob.button("Save name").click();
    }
    await expect(bob.page.getByRole("row", { name: bobsName })).toContainText(/On points\s*0\s*1\s*0.*None/);
    await expectNoViolations(bob.page);
    await bob.page.getByRole("link", { name: "Step through" }).first().click();
    await bob.ready();
    await bob.button("Forward").click();
    await expect(bob.page.locator("figcaption")).toHaveText([/score 25 of 25/, /score 0 of 0/]);

    await ann.page.goto("/rules");
    await bob.page.getByRole("link", { name: "Back to the results" }).click();
    await bob.button("Rematch on a new deal").click();
    await endWith(bob, "1-9");
    await bob.button("Compare results").click();
    await expect(heading(bob)).toHaveText("Your rematch is ready");

    await ann.readNews(`${bobsName} wants a rematch`);
    await ann.page.getByRole("link", { name: "wants a rematch" }).click();
    await ann.button("Play the rematch").click();
    await endWith(ann, "d1");
    await ann.button("Compare results").click();
    await expect(ann.page.getByRole("row", { name: bobsName })).toContainText("Level at 1–1");
    await ann.page.goto("/compete");
    await expect(ann.page.getByRole("link", { name: "A challenge with" })).toHaveCount(2);
  });
}

test("a phone's share sheet gets the link, and signing up keeps the challenge", async ({ device }) => {
  const { page } = await device(PHONE);
  await page.addInitScript(() => {
    navigator.share = async (shared) => void document.body.setAttribute("data-shared", shared?.text ?? "");
  });
  const address = await challengeOf(page.request, WON, "Ann");
  await page.goto(address);
  await page.getByRole("button", { name: "Send the link" }).click();
  await expect(page.locator("body")).toHaveAttribute("data-shared", RegExp(`^Can you beat me.*${address}$`));
  const { name } = await signUp(page);
  await page.goto(address);
  await expect(page.getByRole("row", { name: `${name} (you)` })).toContainText("Won");
});

test("a link that is full, expired, forgotten or cut short says so", async ({ table, page, device, server }) => {
  const address = await challengeOf((await device()).page.request, WON, "Ann");
  const id = address.split("/")[2];
  fill(server, address, 1000);
  await page.goto(`${address}.`);
  await expect(heading(table)).toHaveText("This challenge is full");
  for (const sql of ["UPDATE challenges SET made_at = 0", "DELETE FROM challenges"]) {
    server.execute(`PRAGMA foreign_keys = ON; ${sql} WHERE id = '${id}'`);
    await page.reload();
    await expect(heading(table)).toHaveText("This challenge has expired");
  }
  await page.getByRole("link", { name: "Play its deal anyway" }).click();
  await table.ready();
  await table.expectToShow(WON.upTo(0));
  expect(await (await page.request.get(address.slice(0, -3))).text()).toContain("may have been cut off");
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("a link opens offline, and its result is sent later", async ({
    table,
    page,
    device,
    server,
    expectedErrors,
  }) => {
    expectedErrors.push(/ERR_CONNECTION|ERR_EMPTY_RESPONSE|ERR_FAILED/);
    const sender = await device();
    const address = await challengeOf(sender.page.request, WON, "Ann");
    await table.open();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await server.stop();
    try {
      await table.open(address);
      await table.expectToShow(WON.upTo(0));
      await table.play(["d"]);
      await table.giveUp();
      await expect(table.button("Compare results")).toBeVisible();
      await page.goto("/rules");
    } finally {
      await server.start();
    }
    const sent = page.waitForResponse("**/challenges/enter");
    await table.open("/");
    await sent;
    await sender.readNews("A guest has a result in your challenge");
    await sender.open("/");
    await expect(sender.page.locator("[data-has-news]")).toHaveCount(0);
  });
});

test("an entry is playing, then lost, and another's moves make it final", async ({ table, page, device }) => {
  const ann = (await device()).page;
  const address = await challengeOf(ann.request, WON, "Ann");
  await table.open(address);
  await Promise.all([page.waitForResponse("**/challenges/enter"), table.play(["d"])]);
  await ann.goto(`${address}/results`);
  await expect(ann.getByRole("row", { name: "A guest" })).toContainText("Playing");

  await Promise.all([page.waitForResponse("**/challenges/enter"), table.button("New game").click()]);
  await page.goto(`${address}/results`);
  await expect(page.getByRole("row", { name: "(you)" })).toContainText("Not won");
  await expect(page.getByRole("link", { name: "Resume your game" })).toBeVisible();
  await page.getByRole("link", { name: "Step through" }).first().click();
  await expect(heading(table)).toHaveText("Make your result final?");
  await table.button("Show their moves").click();
  await page.getByRole("link", { name: "Back to the results" }).click();
  await expect(page.getByRole("row", { name: "(you)" })).toContainText("Not won");
  await expect(page.getByRole("link", { name: "Resume your game" })).toHaveCount(0);
});
