import { defineConfig } from "@playwright/test";
import { launchOptions } from "./support/chromium.ts";
import { ENGINES } from "./support/engines/browser.ts";

export default defineConfig({
  projects: [
    ...["tests", "bench", "pictures"].map((name) => ({ name, testDir: name })),
    // With the longer wait, a browser that draws in software is steady on a busy machine.
    ...ENGINES.map((name) => ({ name, testDir: "engines", timeout: 300_000, expect: { timeout: 60_000 } })),
  ],
  fullyParallel: true,
  workers: 2,
  forbidOnly: !!process.env.CI,
  // Chromium can hang when it is closed in mid-navigation. A test that needed its retry is listed as flaky.
  retries: process.env.CI ? 1 : 0,
  timeout: 180_000,
  expect: { timeout: 15_000 },
  reporter: [["list"], ["./support/skips.ts"]],
  use: {
    launchOptions,
    viewport: { width: 1280, height: 800 },
    actionTimeout: 20_000,
    // Tests of animation and of offline play turn these back on.
    contextOptions: { reducedMotion: "reduce" },
    serviceWorkers: "block",
  },
});
