import { Server } from "../support/server.ts";
import type { Table } from "../support/table.ts";
import { test as base, PHONE } from "../support/test.ts";

/** A binary that is being measured, and a phone that visits it. */
export type Build = { name: string; url: string; table: Table };

export const test = base.extend<{ builds: Build[] }>({
  builds: async ({ server, device }, use) => {
    const baseline = process.env.SPIDER_BASELINE ? await new Server(process.env.SPIDER_BASELINE).start() : undefined;
    const builds = [];
    for (const [name, url] of Object.entries({ baseline: baseline?.url, current: server.url })) {
      if (url)
        builds.push({ name, url, table: await device({ ...PHONE, reducedMotion: "no-preference", baseURL: url }) });
    }
    await use(builds);
    await baseline?.remove();
  },
});

/** Each step goes to every build before the next does, and they alternate in going first, so that all meet the same noise. */
export async function inTurns<Step>(
  builds: Build[],
  steps: Step[],
  take: (build: Build, step: Step) => Promise<unknown>,
): Promise<void> {
  for (const [index, step] of steps.entries()) {
    for (const build of index % 2 ? builds.toReversed() : builds) await take(build, step);
  }
}

type Figures = Record<string, number | string>;

/** Prints a table with a column for each build. */
export async function compare(builds: Build[], measure: (build: Build) => Figures | Promise<Figures>): Promise<void> {
  const rows: Record<string, Figures> = {};
  for (const build of builds) {
    for (const [label, figure] of Object.entries(await measure(build))) {
      rows[label] = { ...rows[label], [build.name]: figure };
    }
  }
  console.table(rows);
}
