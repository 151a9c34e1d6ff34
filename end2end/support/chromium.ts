import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

/** `SPIDER_CHROMIUM`, or a Chromium on PATH. Without either, Playwright uses its own. */
export function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.SPIDER_CHROMIUM ?? candidates.find((path) => existsSync(path));
}

export const launchOptions = { executablePath: findChromium() };
