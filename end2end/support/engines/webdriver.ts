import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { Builder, type WebDriver } from "selenium-webdriver";
import type { Point } from "../table.ts";
import { type Browser, WINDOW } from "./browser.ts";
import type { Display } from "./display.ts";

const DRIVERS = {
  firefox: { program: "geckodriver", browserName: "firefox", leastZoom: 0.3 },
  webkit: { program: "WebKitWebDriver", browserName: "MiniBrowser", leastZoom: 0.58 },
};

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

/** The system's own Firefox or WebKit, with a new profile. */
export class WebDriverBrowser implements Browser {
  readonly #home = mkdtempSync(join(tmpdir(), "spider-browser-"));
  #process?: ChildProcess;
  #unzoomedWidth = 0;
  #pointerScale = 1;
  driver!: WebDriver;

  constructor(
    readonly engine: keyof typeof DRIVERS,
    readonly display: Display,
  ) {}

  async start(): Promise<void> {
    const { program, browserName } = DRIVERS[this.engine];
    const port = await freePort();
    const url = `http://127.0.0.1:${port}`;
    const env = {
      PATH: process.env.PATH,
      HOME: this.#home,
      TMPDIR: this.#home,
      DISPLAY: this.display.name,
      // There is no GPU, and imitating one is slow.
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    };
    this.#process = spawn(program, [`--port=${port}`], { env, stdio: "ignore", detached: true });
    await expect(() => fetch(`${url}/status`), `${program} starts`).toPass({ timeout: 60_000 });
    this.driver = await new Builder()
      .disableEnvironmentOverrides()
      .usingServer(url)
      .withCapabilities({ browserName })
      .build();
    await this.driver
      .manage()
      .window()
      .setRect({ x: 0, y: 0, ...WINDOW });
    await expect.poll(() => this.#width()).toBeGreaterThan(WINDOW.width - 50);
    this.#unzoomedWidth = await this.#width();
  }

  /** Ends the driver's whole process group, so that not even a browser that hangs is left behind. */
  async stop(): Promise<void> {
    const child = this.#process;
    if (child?.pid && child.exitCode === null) {
      process.kill(-child.pid, "SIGKILL");
      await once(child, "exit");
    }
    rmSync(this.#home, { recursive: true, maxRetries: 5 });
  }

  goto(url: string): Promise<void> {
    return this.driver.get(url);
  }

  /** In Firefox this bypasses the service worker. */
  reload(): Promise<void> {
    return this.driver.navigate().refresh();
  }

  back(): Promise<void> {
    return this.driver.navigate().back();
  }

  evaluate<Result, Argument>(script: (argument: Argument) => Result | Promise<Result>, argument?: Argument) {
    return this.driver.executeScript<Result>(script, argument ?? null);
  }

  click(point: Point): Promise<void> {
    return this.driver.actions().move(this.#at(point)).press().release().perform();
  }

  drag(from: Point, to: Point): Promise<void> {
    const halfway = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    return this.driver
      .actions()
      .move(this.#at(from))
      .press()
      .move(this.#at(halfway))
      .move(this.#at(to))
      .release()
      .perform();
  }

  type(text: string): Promise<void> {
    return this.driver.actions().sendKeys(text).perform();
  }

  async zoom(factor: number): Promise<void> {
    const wanted = this.#unzoomedWidth / Math.max(factor, DRIVERS[this.engine].leastZoom);
    let width = await this.#width();
    const direction = Math.sign(width - wanted);
    // A page's width is rounded.
    while ((width - wanted) * direction > 2) {
      this.display.press(direction > 0 ? "ctrl+plus" : "ctrl+minus");
      await expect.poll(() => this.#width(), `zooming to ${factor}`).not.toBe(width);
      width = await this.#width();
    }
    // WebKit's driver aims by the window's pixels, not the page's.
    if (this.engine === "webkit") this.#pointerScale = this.#unzoomedWidth / width;
  }

  /** WebDriver takes only whole pixels. */
  #at({ x, y }: Point) {
    return { x: Math.round(x * this.#pointerScale), y: Math.round(y * this.#pointerScale), duration: 0 };
  }

  #width(): Promise<number> {
    return this.evaluate(() => innerWidth);
  }
}
