import type { Page } from "@playwright/test";
import { freshName, PASSWORD, signOut, signUp } from "../support/accounts.ts";
import { Line } from "../support/line.ts";
import { test as base, expect, PHONE } from "../support/test.ts";

const NEW_PASSWORD = "a web of my own";

const test = base.extend<{ line: Line }>({
  line: async ({ server }, use) => {
    const line = await Line.to(server.url);
    await use(line);
    line.close();
  },
});

async function fill(page: Page, fields: Record<string, string>): Promise<void> {
  for (const [label, text] of Object.entries(fields)) await page.getByLabel(label, { exact: true }).fill(text);
}

/** The first tap takes effect, and the second comes before its answer. */
async function doubleTap(page: Page, line: Line, name: string, path: string): Promise<void> {
  const button = page.getByRole("button", { name, exact: true });
  await button.hover();
  const held = line.holdAnswer("POST", path);
  const tap = () => Promise.all([page.mouse.down(), page.mouse.up()]);
  await Promise.all([tap(), held]);
  await Promise.all([page.waitForEvent("load"), tap()]);
}

for (const javaScriptEnabled of [true, false]) {
  test(`a double tap on a slow line is one submission, ${javaScriptEnabled ? "with" : "without"} JavaScript`, async ({
    device,
    line,
    expectedErrors,
  }) => {
    // The page may sync between the first tap, which ends its session, and the answer that brings the next.
    expectedErrors.push(/status of 401/);
    const { page } = await device({ javaScriptEnabled, baseURL: line.url });
    const [name, code] = [freshName(), page.locator(".recovery-code")];
    const send = async (address: string, fields: Record<string, string>, button: string, path = address) => {
      await page.goto(address);
      await fill(page, fields);
      await doubleTap(page, line, button, path);
    };

    await send("/signup", { Username: name, Password: PASSWORD }, "Sign up");
    const first = await code.innerText();
    await send("/recover", { Username: name, "Recovery code": first, "New password": NEW_PASSWORD }, "Reset password");
    await expect(code).not.toHaveText(first);

    const passwords = { "Current password": NEW_PASSWORD, "New password": PASSWORD };
    await send("/account", passwords, "Change password", "/account/password");
    await expect(page.getByRole("status")).toContainText("Your password is changed");

    await send("/compete/host", { Name: `Cup of ${name}` }, "Create tournament");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(`Cup of ${name}`);

    await send("/account", {}, "Sign out", "/logout");
    await send("/login", { Username: name, Password: PASSWORD }, "Sign in");
    const { devices, tournaments } = await (await page.request.get("/account/export")).json();
    expect([devices.length, tournaments.length]).toEqual([1, 1]);

    await send("/account", { "Your password": PASSWORD }, "Delete account", "/account/delete");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Your account has been deleted");
  });
}

test("reloading a recovery code shows the same one, and later changes nothing", async ({ table, page, server }) => {
  const code = page.locator(".recovery-code");
  const reloaded = async () => {
    const shown = await code.innerText();
    await page.reload();
    await expect(code).toHaveText(shown);
    return shown;
  };
  const { name } = await signUp(page);
  const first = await reloaded();
  await page.goto("/recover");
  await fill(page, { Username: name, "Recovery code": first, "New password": PASSWORD });
  await table.button("Reset password").click();
  await reloaded();
  await page.goto("/account");
  await fill(page, { "Confirm your password": PASSWORD });
  await table.button("New recovery code").click();
  const last = await reloaded();

  server.execute("UPDATE receipts SET made_at = made_at - 24 * 60 * 60 * 1000");
  await page.reload();
  await expect(page.getByRole("status")).toContainText("Nothing has changed");
  const data = { username: name, code: last, password: PASSWORD };
  expect((await page.request.post("/api/v1/recover", { data })).status()).toBe(200);
});

test("a welcome page left open doesn't sign back in after signing out", async ({ device }) => {
  const { page } = await device({ javaScriptEnabled: false });
  await signUp(page);
  await signOut(await page.context().newPage());
  await expect.poll(async () => (await page.request.get("/account/export")).status()).toBe(401);
  await page.reload();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("That was done already");
  expect((await page.request.get("/account/export")).status()).toBe(401);
});

test("a form with no key is refused, and does nothing", async ({ request }) => {
  const form = { username: freshName(), password: PASSWORD };
  expect((await request.post("/signup", { form, maxRedirects: 0 })).status()).toBe(400);
  expect((await request.post("/api/v1/login", { data: form })).status()).toBe(401);
});

test("with cookies blocked, signing up or in says why and does nothing", async ({ page, line, expectedErrors }) => {
  expectedErrors.push(/status of 400/);
  const fields = { Username: freshName(), Password: PASSWORD };
  line.dropsCookies = true;
  for (const path of ["/login", "/signup"]) {
    await page.goto(line.url + path);
    await fill(page, fields);
    await page.keyboard.press("Enter");
    await expect(page.getByRole("alert")).toContainText("Allow cookies for this site");
  }
  line.dropsCookies = false;
  await page.goto(`${line.url}/signup`);
  await fill(page, fields);
  await page.keyboard.press("Enter");
  await expect(page.locator(".recovery-code")).toBeVisible();
});

test("a refusal is shown in its own form, in view and in focus", async ({ device, expectedErrors }) => {
  expectedErrors.push(/status of 4/);
  const { page } = await device({ ...PHONE, javaScriptEnabled: false });
  await signUp(page);
  const forms: [string, string, Record<string, string>][] = [
    ["/account", "Change password", { "Current password": "a wrong guess", "New password": NEW_PASSWORD }],
    ["/account", "New recovery code", { "Confirm your password": "a wrong guess" }],
    ["/account", "Delete account", { "Your password": "a wrong guess" }],
    ["/compete/host", "Create tournament", { Name: "?" }],
    ["/login", "Sign in", { Username: "nobody", Password: "a wrong guess" }],
  ];
  for (const [address, name, fields] of forms) {
    await page.goto(address);
    await fill(page, fields);
    await page.keyboard.press("Enter");
    const alert = page.locator("form", { has: page.getByRole("button", { name }) }).getByRole("alert");
    await expect(alert).toBeFocused();
    await expect(alert).toBeInViewport({ ratio: 1 });
    await expect(page.getByRole("alert")).toHaveCount(1);
  }
});
