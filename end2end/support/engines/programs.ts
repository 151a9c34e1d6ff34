import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { Engine } from "./browser.ts";

const DISPLAY = ["Xvfb", "xdotool"];

/** What each engine needs on PATH. Where there is a choice, any one will do. */
const NEEDS: Record<Engine, string[]> = {
  chromium: [],
  firefox: ["geckodriver", "firefox-esr or firefox", ...DISPLAY],
  webkit: ["WebKitWebDriver", ...DISPLAY],
};

export function missingFor(engine: Engine): string[] {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const isInstalled = (name: string) => folders.some((folder) => existsSync(join(folder, name)));
  return NEEDS[engine].filter((need) => !need.split(" or ").some(isInstalled));
}
