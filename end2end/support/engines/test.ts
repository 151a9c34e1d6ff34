import { test as base } from "@playwright/test";
import { Server } from "../server.ts";
import { type Engine, WINDOW } from "./browser.ts";
import { Display } from "./display.ts";
import { Player } from "./player.ts";
import { PlaywrightBrowser } from "./playwright.ts";
import { missingFor } from "./programs.ts";
import { WebDriverBrowser } from "./webdriver.ts";

export { expect } from "@playwright/test";

/** Each story has a new server and a new browser. The project is named after its engine. */
export const test = base.extend<{ server: Server; player: Player }>({
  server: async ({ browserName: _ }, use) => {
    const server = await new Server().start();
    await use(server);
    await server.remove();
  },
  player: async ({ server, playwright, launchOptions }, use, { project }) => {
    const engine = project.name as Engine;
    if (engine === "chromium") {
      const chromium = await playwright.chromium.launch(launchOptions);
      const page = await chromium.newPage({ viewport: WINDOW, serviceWorkers: "allow", reducedMotion: null });
      await use(new Player(new PlaywrightBrowser(page), server.url));
      return chromium.close();
    }
    const missing = missingFor(engine).join(", ");
    if (missing && process.env.SPIDER_EVERY_ENGINE) throw new Error(`${engine} needs ${missing}`);
    base.skip(missing !== "", `this machine has no ${missing}`);

    const display = await Display.start();
    const browser = new WebDriverBrowser(engine, display);
    try {
      await browser.start();
      await use(new Player(browser, server.url));
    } finally {
      await browser.stop();
      await display.stop();
    }
  },
});
