import { expect, PHONE, test } from "../support/test.ts";

test("a newcomer is told the goal, and can take every lesson with Enter alone", async ({ table, page }) => {
  await table.open();
  await expect(table.notice).toContainText("from King down to Ace");
  await table.button("Learn by playing").click();
  await expect(page).toHaveURL("/learn");
  await table.ready();
  const guide = page.locator(".guide");
  for (let said = ""; !said.includes("When to End"); said = (await guide.textContent()) ?? "") {
    const before = (await guide.textContent()) ?? "";
    await page.keyboard.press("Enter");
    // A card that has only the Free Column to go to is picked up first.
    if (before.includes("Tap the card, then the column")) await page.keyboard.press("Enter");
    await expect(guide).not.toHaveText(before);
  }
  await page.keyboard.press("Enter");
  await table.button("End game").press("Enter");
  await expect(guide).toContainText("That is everything.");
  await page.keyboard.press("Enter");
  await expect(table.game).toHaveText("Classic, 1 suit");
  await table.ready();
  await expect(table.notice).toBeHidden();
});

test("on a phone a lesson takes taps and drags, and a reload stays in it", async ({ device }) => {
  const table = await device(PHONE);
  await table.open("/learn");
  await table.tap(await table.card(6));
  await table.swipe(await table.card(9), await table.lane(5));
  await expect(table.page.locator(".lit")).toHaveText("Next");
  await table.button("Next").click();
  await table.reload();
  await expect(table.page.getByRole("heading", { name: "Runs" })).toBeVisible();
  await table.game.click();
  await table.page.getByRole("link", { name: "The Free Column" }).click();
  await expect(table.game).toHaveText("Lesson 8 of 9");
});
