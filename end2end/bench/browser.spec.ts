// Prints the figures in docs/performance.md: `make bench-browser`. Run it on an idle machine.
import { execFileSync } from "node:child_process";
import type { Page } from "@playwright/test";
import { findChromium } from "../support/chromium.ts";
import { storeWins } from "../support/history.ts";
import { Game, OPENING, parseMove } from "../support/records.ts";
import type { Table } from "../support/table.ts";
import { PHONE, test } from "../support/test.ts";

test.use({ ...PHONE, contextOptions: { reducedMotion: "no-preference" } });
test.setTimeout(600_000);

function spread(times: number[]): string {
  const at = (share: number): string =>
    times.toSorted((a, b) => a - b)[Math.floor((times.length - 1) * share)].toFixed(1);
  return `median ${at(0.5)} ms, p95 ${at(0.95)} ms, slowest ${at(1)} ms, of ${times.length}`;
}

test("weight", async ({ table, page }) => {
  await table.open("/?seed=123&suits=4");
  const sizes = await page.evaluate(() =>
    [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")].map((entry) => ({
      name: new URL(entry.name).pathname.split("/").at(-1) || "page",
      bytes: (entry as PerformanceResourceTiming).transferSize,
    })),
  );
  const total = sizes.reduce((sum, { bytes }) => sum + bytes, 0);
  console.log(`${total} bytes before input:`, sizes.map(({ name, bytes }) => `${name} ${bytes}`).join(", "));
});

test("lighthouse", async ({ server }) => {
  const flags = `--chrome-flags=--headless --disable-background-networking${process.getuid?.() === 0 ? " --no-sandbox" : ""}`;
  for (const path of ["/", "/?mode=timed&seed=123&suits=2", "/rules", "/stats", "/daily"]) {
    const args = [
      "--yes",
      "lighthouse@12.2.3",
      server.url + path,
      "--output=json",
      "--quiet",
      "--no-enable-error-reporting",
      flags,
    ];
    const env = { ...process.env, CHROME_PATH: findChromium() };
    const { categories, audits } = JSON.parse(execFileSync("npx", args, { env, encoding: "utf8", maxBuffer: 1 << 26 }));
    const scores = Object.entries<{ score: number }>(categories).map(
      ([name, { score }]) => `${name} ${Math.round(score * 100)}`,
    );
    const metrics = ["cumulative-layout-shift", "largest-contentful-paint", "total-blocking-time"].map(
      (name) => `${name} ${audits[name].displayValue}`,
    );
    console.log(path, [...scores, ...metrics].join(", "));
  }
});

/** From each action's last input event until it is saved and in the page, and until that is styled and laid out. */
async function timeActions(table: Table, actions: string[]): Promise<number[][]> {
  await table.page.evaluate(() => {
    let start = 0;
    for (const type of ["pointerup", "keydown"]) {
      addEventListener(type, () => (start = performance.now()), true);
      // The table's own listener came first, and the effects that it queued have run by now.
      addEventListener(type, () => {
        performance.measure("handled", { start });
        document.querySelector(".card")?.getBoundingClientRect();
        performance.measure("laid out", { start });
      });
    }
  });
  for (const action of actions) {
    if (parseMove(action)) await table.play([action]);
    else await table.page.keyboard.press(action);
    await table.settled();
  }
  const durations = (names: string[]) =>
    names.map((name) => performance.getEntriesByName(name).map((entry) => entry.duration));
  return table.page.evaluate(durations, ["handled", "laid out"]);
}

const TO_AND_FRO = Array(497).fill(["9-8", "8-9"]).flat();

for (const start of [OPENING.upTo(0), OPENING.with([...OPENING.actions, "2-9", "8-4", ...TO_AND_FRO])]) {
  test(`actions after ${start.actions.length} moves, with the CPU slowed 4 times`, async ({ table, page, context }) => {
    const actions = [...start.solved().moves.split(" ").slice(0, 80), ...Array(20).fill("u")];
    await table.resume(start);
    await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
    const [handled, laidOut] = await timeActions(table, actions);
    console.log(`handled in ${spread(handled)}; laid out in ${spread(laidOut)}`);
  });
}

/** The time that the table's worker takes over each record, once it is loaded. */
function timeWorker(page: Page, question: string, records: string[]): Promise<number[]> {
  return page.evaluate(
    async ({ question, records }) => {
      const worker = new Worker(`${document.documentElement.dataset.assets}/thinker.js`, { type: "module" });
      const times = [];
      for (const record of [records[0], ...records]) {
        const began = performance.now();
        worker.postMessage([question, record]);
        await new Promise((resolve) => worker.addEventListener("message", resolve, { once: true }));
        times.push(performance.now() - began);
      }
      return times.slice(1);
    },
    { question, records },
  );
}

test("the solver and the coach", async ({ table, page }) => {
  await table.open();
  const games = Array.from({ length: 200 }, (_, index) => new Game(2_000_000 + index, [], 4));
  const sum = (times: number[]): number => times.reduce((total, time) => total + time);
  const solutions = games.map((game) => game.solved());
  const native = sum(solutions.map((solution) => solution.millis));
  const browser = sum(
    await timeWorker(
      page,
      "solve",
      games.map((game) => game.record),
    ),
  );
  console.log(
    `200 four-suit deals: native ${native.toFixed(0)} ms, Chromium ${browser.toFixed(0)} ms, ${(browser / native).toFixed(2)} times`,
  );

  const midgames = games.map((game, index) => game.with(solutions[index].moves.split(" ").slice(0, index % 120)));
  console.log(
    `the coach: ${spread(
      await timeWorker(
        page,
        "advise",
        midgames.map((game) => game.record),
      ),
    )}`,
  );
});

test("statistics of 10,000 games", async ({ table, page }) => {
  await storeWins(page, 10_000, 10);
  for (const path of ["/stats", "/"]) {
    await table.open(path);
    console.log(`${path} is ready ${(await page.evaluate(() => performance.now())).toFixed(0)} ms after navigation`);
  }
});
