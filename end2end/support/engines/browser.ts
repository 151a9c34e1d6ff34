import type { Point } from "../table.ts";

export const ENGINES = ["chromium", "firefox", "webkit"] as const;
export type Engine = (typeof ENGINES)[number];

/** The little that a story needs of a browser, which Playwright and WebDriver can both give. */
export interface Browser {
  goto(url: string): Promise<void>;
  reload(): Promise<void>;
  back(): Promise<void>;
  /** The script is sent as text, so it can use nothing but its argument and the page. */
  evaluate<Result, Argument = undefined>(
    script: (argument: Argument) => Result | Promise<Result>,
    argument?: Argument,
  ): Promise<Result>;
  click(point: Point): Promise<void>;
  drag(from: Point, to: Point): Promise<void>;
  type(text: string): Promise<void>;
  /** Zooms the page as Ctrl+plus and Ctrl+minus do, to the browser's first step at or beyond `factor`, or its last. */
  zoom(factor: number): Promise<void>;
}

/** The size of the window, in which a page zoomed to 300% is still as large as a small phone's. */
export const WINDOW = { width: 1710, height: 1080 };
