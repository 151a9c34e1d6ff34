// Prints the figures in docs/performance.md: `make bench-browser`. Run it on an idle machine.
import { execFileSync } from "node:child_process";
import type { Page } from "@playwright/test";
import { findChromium } from "../support/chromium.ts";
import { storeWins } from "../support/history.ts";
import { Game, OPENING, parseMove } from "../support/records.ts";
import type { Table } from "../support/table.ts";
import { PHONE } from "../support/test.ts";
import { LANGUAGES } from "../support/words.ts";
import { compare, inTurns, test } from "./builds.ts";

test.setTimeout(1_200_000);

const sum = (values: number[]): number => values.reduce((total, value) => total + value);

function spread(name: string, times: number[]): Record<string, number> {
  const at = (share: number): number =>
    Number(times.toSorted((a, b) => a - b)[Math.floor((times.length - 1) * share)].toFixed(1));
  return {
    [`${name}: median, ms`]: at(0.5),
    [`${name}: p95, ms`]: at(0.95),
    [`${name}: slowest, ms`]: at(1),
    [`${name}: count`]: times.length,
  };
}

async function weigh(table: Table): Promise<Record<string, number>> {
  await table.open("/?seed=123&suits=4");
  const sizes = await table.page.evaluate(() =>
    [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")].map((entry) => ({
      name: new URL(entry.name).pathname.split("/").at(-1) || "page",
      bytes: (entry as PerformanceResourceTiming).transferSize,
    })),
  );
  // The table asks for its lazy code only once it takes input.
  const needed = sizes.filter(({ name }) => !/^(chunk|split)_/.test(name));
  const figures: Record<string, number> = { "bytes before input": sum(needed.map(({ bytes }) => bytes)) };
  for (const { name, bytes } of needed) figures[name] = (figures[name] ?? 0) + bytes;
  return figures;
}

test("weight", async ({ builds, device }) => {
  await compare(builds, ({ table }) => weigh(table));
  await compare(builds, async ({ url }) => {
    const totals: Record<string, number> = {};
    for (const locale of LANGUAGES)
      totals[locale] = (await weigh(await device({ ...PHONE, baseURL: url, locale })))["bytes before input"];
    return totals;
  });
});

test("a first visit, with the CPU slowed 4 times and a link of 1.6 Mbit/s and 150 ms", async ({ builds, device }) => {
  const times = new Map(builds.map((build) => [build, [] as number[]]));
  await inTurns(builds, Array(9).fill("/"), async (build, path) => {
    const { page } = await device({ ...PHONE, baseURL: build.url });
    const session = await page.context().newCDPSession(page);
    const link = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };
    await session.send("Network.enable");
    await session.send("Network.emulateNetworkConditions", link);
    await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await page.addInitScript(() => {
      const note = () => document.querySelector(".table[data-ready]") && performance.mark("ready");
      new MutationObserver(note).observe(document, { subtree: true, attributeFilter: ["data-ready"] });
    });
    await page.goto(path);
    await page.locator(".table[data-ready]").waitFor();
    times.get(build)?.push(await page.evaluate(() => performance.getEntriesByName("ready")[0].startTime));
    await page.close();
  });
  await compare(builds, (build) => spread("takes input after", times.get(build) ?? []));
});

function lighthouse(url: string): Record<string, number | string> {
  const flags = `--chrome-flags=--headless --disable-background-networking${process.getuid?.() === 0 ? " --no-sandbox" : ""}`;
  const args = ["--yes", "lighthouse@12.2.3", url, "--output=json", "--quiet", "--no-enable-error-reporting", flags];
  const env = { ...process.env, CHROME_PATH: findChromium() };
  const { categories, audits } = JSON.parse(execFileSync("npx", args, { env, encoding: "utf8", maxBuffer: 1 << 26 }));
  const scores = Object.entries<{ score: number }>(categories).map(([name, { score }]) => [
    name,
    Math.round(score * 100),
  ]);
  const metrics = ["cumulative-layout-shift", "largest-contentful-paint", "total-blocking-time"].map((name) => [
    name,
    audits[name].displayValue,
  ]);
  return Object.fromEntries([...scores, ...metrics]);
}

test("lighthouse, the middle run of three", async ({ builds }) => {
  for (const path of ["/", "/?mode=timed&seed=123&suits=2", "/rules", "/stats", "/daily"]) {
    const runs = new Map(builds.map((build) => [build, [] as ReturnType<typeof lighthouse>[]]));
    await inTurns(builds, [path, path, path], async (build) => runs.get(build)?.push(lighthouse(build.url + path)));
    console.log(path);
    await compare(builds, (build) => runs.get(build)?.sort((a, b) => +a.performance - +b.performance)[1] ?? {});
  }
});

/** Measures from each action's last input event until it is saved and in the page, and until that is styled and laid out. */
function timeActions(): void {
  let start = 0;
  for (const type of ["pointerup", "keydown"]) {
    addEventListener(type, () => (start = performance.now()), true);
    // The table's own listener came first, and the microtasks that draw its scene have run by now.
    addEventListener(type, () => {
      performance.measure("handled", { start });
      document.querySelector(".card")?.getBoundingClientRect();
      performance.measure("laid out", { start });
    });
  }
}

const TO_AND_FRO = Array(497).fill(["9-8", "8-9"]).flat();

for (const start of [OPENING.upTo(0), OPENING.with([...OPENING.actions, "2-9", "8-4", ...TO_AND_FRO])]) {
  test(`actions after ${start.actions.length} moves, with the CPU slowed 4 times`, async ({ builds }) => {
    const actions = [...start.solved().moves.split(" ").slice(0, 80), ...Array(20).fill("u")];
    const throttles = new Map<Page, (rate: number) => Promise<unknown>>();
    for (const { table } of builds) {
      await table.resume(start);
      await table.page.evaluate(timeActions);
      const session = await table.page.context().newCDPSession(table.page);
      throttles.set(table.page, (rate) => session.send("Emulation.setCPUThrottlingRate", { rate }));
    }
    await inTurns(builds, actions, async ({ table }, action) => {
      await throttles.get(table.page)?.(4);
      if (parseMove(action)) await table.play([action]);
      else await table.page.keyboard.press(action);
      await table.settled();
      // A slowed page spins even when idle, which would take a core from the other build.
      if (builds.length > 1) await throttles.get(table.page)?.(1);
    });
    await compare(builds, async ({ table }) => {
      const durations = (name: string) =>
        table.page.evaluate((name) => performance.getEntriesByName(name).map((entry) => entry.duration), name);
      return { ...spread("handled", await durations("handled")), ...spread("laid out", await durations("laid out")) };
    });
  });
}

/** The time that the table's worker takes over each game, once it is loaded. */
function timeWorker(page: Page, topic: string, games: Game[]): Promise<number[]> {
  return page.evaluate(
    async ({ topic, records }) => {
      // 0.2.0, which may be the baseline, has no islands, and another name for the worker.
      const file = document.querySelector("leptos-island") ? "solver-worker.js" : "thinker.js";
      const worker = new Worker(`${document.documentElement.dataset.assets}/${file}`, { type: "module", name: "en" });
      const times = [];
      for (const record of [records[0], ...records]) {
        const began = performance.now();
        worker.postMessage(JSON.stringify({ topic, record }));
        await new Promise((resolve) => worker.addEventListener("message", resolve, { once: true }));
        times.push(performance.now() - began);
      }
      return times.slice(1);
    },
    { topic, records: games.map((game) => game.record) },
  );
}

test("the solver", async ({ builds }) => {
  for (const { table } of builds) await table.open();
  const games = Array.from({ length: 200 }, (_, index) => new Game(2_000_000 + index, [], 4));
  const solutions = games.map((game) => game.solved());
  const native = sum(solutions.map((solution) => solution.millis));
  console.log(`200 four-suit deals: ${native.toFixed(0)} ms for the current build's native solver`);
  await compare(builds, async ({ table }) => {
    const browser = sum(await timeWorker(table.page, "Solve", games));
    return { "Chromium, ms": Math.round(browser), "times native": Number((browser / native).toFixed(2)) };
  });
});

const fourSuitDeals = (length: number): Game[] => Array.from({ length }, (_, index) => new Game(index + 1, [], 4));

test("the coach, at every move of its own games", async ({ builds }) => {
  const tables = fourSuitDeals(8)
    .map((deal) => deal.coached())
    .flatMap((game) => game.actions.map((_, moves) => game.upTo(moves)));
  await compare(builds, async ({ table }) => {
    await table.open();
    return spread("advice", await timeWorker(table.page, "Advise", tables));
  });
});

// The solver plays the first 60. Its moves rest on hidden cards, so many look like mistakes and have to be judged.
test("reviews of 250 moves", async ({ builds }) => {
  const openings = fourSuitDeals(16).map((deal) => deal.with(deal.solved().moves.split(" ").slice(0, 60)));
  const games = openings.map((game) => game.coached()).filter((game) => game.actions.length > 250);
  await compare(builds.slice(-1), async ({ table }) => {
    const { page } = table;
    const timeReview = async (game: Game) => {
      await table.menu("Copy or open a record");
      await page.getByLabel("Paste a record").fill(game.upTo(250).record);
      await table.button("Open record").click();
      await table.expectToShow(game.upTo(250));
      await table.giveUp();
      // The time runs from when the button can be pressed.
      await table.button("Review").click({ trial: true });
      const began = performance.now();
      await table.button("Review").click();
      await page.waitForFunction(() => document.querySelector(".graph svg"));
      const took = performance.now() - began;
      await page.keyboard.press("Escape");
      return took;
    };
    await table.open();
    const first = await timeReview(games[games.length - 1]);
    const later = [];
    for (const game of games) later.push(await timeReview(game));
    return { ...spread("a review", later), "a guest's first review, ms": Math.round(first) };
  });
});

test("statistics of 10,000 games", async ({ builds }) => {
  for (const { table } of builds) await storeWins(table.page, 10_000, 10);
  for (const path of ["/stats", "/"]) {
    await compare(builds, async ({ table }) => {
      await table.open(path);
      return { [`${path} is ready after, ms`]: Math.round(await table.page.evaluate(() => performance.now())) };
    });
  }
});
