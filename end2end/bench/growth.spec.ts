// Prints how import and a first sync grow with the number of games: `make bench-browser`.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { freshName, PASSWORD, signIn } from "../support/accounts.ts";
import { type Attempt, Game } from "../support/records.ts";
import { expect, PHONE, test } from "../support/test.ts";

test.setTimeout(1_200_000);

const COUNTS = [10_000, 100_000];
const WAIT = { timeout: 600_000 };

/** Wins of 200 deals, each played many times. */
function history(count: number): Attempt[] {
  const wins = Array.from({ length: 200 }, (_, seed) => new Game(seed, new Game(seed).solved().moves.split(" ")));
  return Array.from({ length: count }, (_, index) =>
    wins[index % wins.length].attempt(index + 1, 1.7e12 + index * 1e5),
  );
}

/** Runs in each page, and keeps the worst of them all in sessionStorage. */
function watchLoad(): void {
  const note = (name: string, value: number): void => {
    if (value > Number(sessionStorage.getItem(name))) sessionStorage.setItem(name, String(value));
  };
  new PerformanceObserver((tasks) => {
    for (const task of tasks.getEntries()) note("task", task.duration);
  }).observe({ type: "longtask" });
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (...args) => {
    const module = await instantiate(...args);
    // Lazy modules use the first one's.
    const { memory } = module.instance.exports;
    if (memory instanceof WebAssembly.Memory) setInterval(() => note("memory", memory.buffer.byteLength), 100);
    return module;
  };
}

/** Reloads the page once its progress bar is half full, and waits until `isDone`. */
async function measure(page: Page, begin: () => Promise<unknown>, isDone: () => Promise<unknown>) {
  const percent = () =>
    page.evaluate(() => document.querySelector<HTMLProgressElement>("progress:not([hidden])")?.value);
  const began = performance.now();
  await begin();
  await expect.poll(async () => (await percent()) ?? 0, { ...WAIT, intervals: [50] }).toBeGreaterThanOrEqual(50);
  const before = await percent();
  await page.reload();
  await expect.poll(percent, { ...WAIT, intervals: [20] }).toBeGreaterThan(0);
  const after = await percent();
  await isDone();
  const seconds = (performance.now() - began) / 1000;
  await page.waitForTimeout(200);
  const worst = (name: string) => page.evaluate((name) => Number(sessionStorage.getItem(name)), name);
  return {
    seconds: Number(seconds.toFixed(1)),
    "WASM memory, MB": Math.round((await worst("memory")) / 1e6),
    "longest task, ms (0 if under 50)": await worst("task"),
    "% before and after a reload": `${before}, ${after}`,
  };
}

test("import", async ({ device, server }) => {
  const rows: Record<number, unknown> = {};
  for (const count of COUNTS) {
    const file = join(server.folder, "games.json");
    writeFileSync(file, JSON.stringify({ version: 1, games: history(count), settings: {} }));
    const table = await device(PHONE);
    const { page } = table;
    await page.addInitScript(watchLoad);
    await table.open("/stats");
    rows[count] = await measure(
      page,
      () => page.getByLabel("Import games").setInputFiles(file),
      () => page.getByText("Imported").waitFor(WAIT),
    );
    expect(await table.statistics()).toMatchObject({ Won: String(count) });
    await page.context().close();
  }
  console.table(rows);
});

test("a first sync", async ({ device, request }) => {
  const rows: Record<number, unknown> = {};
  for (const count of COUNTS) {
    const [username, games] = [freshName(), history(count)];
    const { id } = await (await request.post("/api/v1/signup", { data: { username, password: PASSWORD } })).json();
    for (let first = 0; first < count; first += 100) {
      const data = { account: id, games: games.slice(first, first + 100) };
      await expect(await request.post("/api/v1/sync", { data })).toBeOK();
    }
    const table = await device(PHONE);
    const { page } = table;
    await page.addInitScript(watchLoad);
    rows[count] = await measure(
      page,
      () => signIn(page, username),
      () => page.locator("progress:not([hidden])").waitFor({ ...WAIT, state: "detached" }),
    );
    expect(await table.statistics()).toMatchObject({ Won: String(count) });
    await page.context().close();
  }
  console.table(rows);
});
