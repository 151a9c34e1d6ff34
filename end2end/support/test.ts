import { type BrowserContext, type BrowserContextOptions, test as base, expect } from "@playwright/test";
import { Server } from "./server.ts";
import { Table } from "./table.ts";
import { Words } from "./words.ts";

export { expect };

export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };

type Fixtures = {
  table: Table;
  /** Another browser, with storage and cookies of its own. */
  device: (options?: BrowserContextOptions) => Promise<Table>;
  /** Any console error fails the test, unless it matches a pattern pushed here. */
  expectedErrors: RegExp[];
  watch: (context: BrowserContext) => void;
};

export const test = base.extend<Fixtures, { server: Server }>({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await new Server().start();
      await use(server);
      await server.remove();
    },
    { scope: "worker" },
  ],
  baseURL: ({ server }, use) => use(server.url),
  expectedErrors: ({ baseURL: _ }, use) => use([]),
  watch: async ({ expectedErrors }, use) => {
    const errors: string[] = [];
    await use((context) => {
      context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      context.on("weberror", (error) => errors.push(String(error.error())));
    });
    expect(errors.filter((error) => !expectedErrors.some((pattern) => pattern.test(error)))).toEqual([]);
  },
  context: async ({ context, watch }, use) => {
    watch(context);
    await use(context);
  },
  table: ({ page, locale }, use) => use(new Table(page, Words.in(locale))),
  device: async ({ browser, watch, locale }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async (options) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      watch(context);
      return new Table(await context.newPage(), Words.in(options?.locale ?? locale));
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});
