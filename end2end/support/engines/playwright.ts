import type { Page } from "@playwright/test";
import type { Point } from "../table.ts";
import { type Browser, WINDOW } from "./browser.ts";

/** Chromium, as the other tests drive it. */
export class PlaywrightBrowser implements Browser {
  constructor(readonly page: Page) {}

  async goto(url: string): Promise<void> {
    await this.page.goto(url);
  }

  async reload(): Promise<void> {
    await this.page.reload();
  }

  async back(): Promise<void> {
    await this.page.goBack();
  }

  evaluate<Result, Argument>(script: (argument: Argument) => Result | Promise<Result>, argument?: Argument) {
    return this.page.evaluate(script as (argument: unknown) => Promise<Result>, argument);
  }

  click({ x, y }: Point): Promise<void> {
    return this.page.mouse.click(x, y);
  }

  async drag(from: Point, to: Point): Promise<void> {
    await this.page.mouse.move(from.x, from.y);
    await this.page.mouse.down();
    await this.page.mouse.move(to.x, to.y, { steps: 2 });
    await this.page.mouse.up();
  }

  type(text: string): Promise<void> {
    return this.page.keyboard.type(text);
  }

  /** Headless Chromium has no zoom. To a page, its zoom is a viewport of fewer and larger pixels. */
  zoom(factor: number): Promise<void> {
    const [width, height] = [WINDOW.width, WINDOW.height].map((length) => Math.round(length / factor));
    return this.page.setViewportSize({ width, height });
  }
}
