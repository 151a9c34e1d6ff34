import { defineConfig } from "@playwright/test";
import { launchOptions } from "./support/chromium.ts";

export default defineConfig({
  projects: ["tests", "bench", "pictures"].map((name) => ({ name, testDir: name })),
  fullyParallel: true,
  workers: 2,
  forbidOnly: !!process.env.CI,
  timeout: 180_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    launchOptions,
    viewport: { width: 1280, height: 800 },
    actionTimeout: 20_000,
    // Tests of animation and of offline play turn these back on.
    contextOptions: { reducedMotion: "reduce" },
    serviceWorkers: "block",
  },
});
