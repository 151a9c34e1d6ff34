import { randomUUID } from "node:crypto";
import { expect, type Locator, type Page } from "@playwright/test";
import { Words } from "./words.ts";

export const PASSWORD = "eight legs on the felt";

export function freshName(): string {
  return `Player ${randomUUID().slice(0, 8)}`;
}

async function submit(page: Page, address: string, name: string, password: string): Promise<void> {
  await page.goto(address);
  const words = await Words.of(page);
  await page.getByLabel(words.say("account-username")).fill(name);
  await page.getByLabel(words.say("account-password")).fill(password);
  await Promise.all([page.waitForEvent("load"), page.keyboard.press("Enter")]);
}

export async function signUp(page: Page, name = freshName()): Promise<{ name: string; code: string }> {
  await submit(page, "/signup", name, PASSWORD);
  return { name, code: await page.locator(".recovery-code").innerText() };
}

export function signIn(page: Page, name: string, password = PASSWORD): Promise<void> {
  return submit(page, "/login", name, password);
}

export async function signOut(page: Page): Promise<void> {
  await page.goto("/account");
  await page.getByRole("button", { name: "Sign out", exact: true }).click();
  await page.waitForURL((url) => url.pathname === "/");
}

/** Leaving a table saves its clock, and signing out before that has synced would raise the warning. */
export async function signOutOnceSaved(page: Page): Promise<void> {
  await page.goto("/account");
  await expectSync(page, "Saved");
  await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: "Sign out", exact: true }).click()]);
}

export async function deleteAccount(page: Page): Promise<void> {
  await page.goto("/account");
  const words = await Words.of(page);
  await page.getByLabel(words.say("account-your-password"), { exact: true }).fill(PASSWORD);
  await page.getByRole("button", { name: words.say("account-delete-account"), exact: true }).click();
  await expect(page.getByRole("heading", { name: words.say("account-account-was-deleted") })).toBeVisible();
}

export async function expectSync(page: Page, mark: string): Promise<void> {
  await expect(page.locator(".sync")).toHaveText(mark);
}

/** As when the player comes back to the window. */
export async function refocus(page: Page): Promise<void> {
  await page.evaluate(() => dispatchEvent(new Event("focus")));
}

/** The id of the account that the page was opened for, or "guest". */
export async function owner(page: Page): Promise<string> {
  return (await page.locator("html").getAttribute("data-owner")) ?? "";
}

/** The names of the keys and databases that this browser holds for an account. */
export async function storedFor(page: Page, account: string): Promise<string[]> {
  const names = await page.evaluate(async () => [
    ...Object.keys(localStorage),
    ...(await indexedDB.databases()).map(({ name }) => name ?? ""),
  ]);
  return names.filter((name) => name.includes(account));
}

/** Clicks, answers the question that this raises, and gives the question. */
export async function answer(control: Locator, reply: "accept" | "dismiss"): Promise<string> {
  const [asked, clicked] = [control.page().waitForEvent("dialog"), control.click()];
  const dialog = await asked;
  await Promise.all([dialog[reply](), clicked]);
  return dialog.message();
}
