import { expect } from "@playwright/test";
import { type Game, parseMove } from "../records.ts";
import type { Point } from "../table.ts";
import type { Browser } from "./browser.ts";

/** Someone at the site, in any engine. Columns count from 1. */
export class Player {
  constructor(
    readonly browser: Browser,
    readonly site: string,
  ) {}

  visit(address: string): Promise<void> {
    return this.browser.goto(this.site + address);
  }

  async open(game: Game): Promise<void> {
    await this.visit(game.link);
    await this.ready();
  }

  async reload(): Promise<void> {
    await this.browser.reload();
    await this.ready();
  }

  async ready(): Promise<void> {
    await this.expectOne("[data-ready]");
  }

  /** The server's page for a game, with none of its scripts. */
  async openUnscripted(game: Game): Promise<void> {
    await this.visit("/rules");
    const html = await (await fetch(this.site + game.link)).text();
    await this.browser.evaluate(async (html) => {
      const page = new DOMParser().parseFromString(html, "text/html");
      document.documentElement.replaceWith(page.documentElement);
    }, html);
    await this.until(() => getComputedStyle(document.querySelector(".card") as Element).position === "absolute");
  }

  /** Waits through a page that is being replaced, too. */
  async until<Argument>(script: (argument: Argument) => boolean, argument?: Argument): Promise<void> {
    const holds = () => this.browser.evaluate(script, argument).catch(String);
    await expect.poll(holds, `${script} ${argument ?? ""}`).toBe(true);
  }

  expectOne(selector: string): Promise<void> {
    return this.until((selector) => document.querySelectorAll(selector).length === 1, selector);
  }

  expectNo(selector: string): Promise<void> {
    return this.until((selector) => !document.querySelector(selector), selector);
  }

  async expectText(selector: string, text: string): Promise<void> {
    const read = (selector: string) => document.querySelector(selector)?.textContent ?? "";
    await expect.poll(() => this.browser.evaluate(read, selector).catch(String), selector).toContain(text);
  }

  /** Clicks the middle of the first match that shows and has these words, once nothing covers it. */
  async press(selector: string, words = ""): Promise<void> {
    const find = ([selector, words]: string[]) => {
      const isIt = (each: Element) =>
        each.getClientRects().length > 0 && (!words || (each.ariaLabel ?? each.textContent)?.trim() === words);
      const control = [...document.querySelectorAll(selector)].find(isIt);
      if (!control || control.getAnimations().length > 0) return null;
      control.scrollIntoView({ block: "nearest" });
      const box = control.getBoundingClientRect();
      const middle = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
      return control.contains(document.elementFromPoint(middle.x, middle.y)) ? middle : null;
    };
    await expect.poll(() => this.browser.evaluate(find, [selector, words]), `${selector} ${words}`).not.toBeNull();
    await this.browser.click((await this.browser.evaluate(find, [selector, words])) as Point);
  }

  async fill(field: string, text: string): Promise<void> {
    await this.press(`[name="${field}"]`);
    await this.browser.type(text);
  }

  async settled(): Promise<void> {
    await this.until(() => document.querySelector(".board")?.getAnimations({ subtree: true }).length === 0);
  }

  /** A point on the showing strip of the card that is `depth` from the end of its column. */
  async card(column: number, depth = 1): Promise<Point> {
    await this.settled();
    return this.browser.evaluate(
      ([column, depth]) => {
        const row = document.querySelectorAll(`[data-column="${column}"]`).length - depth;
        const box = document.querySelector(`[data-column="${column}"][data-row="${row}"]`)?.getBoundingClientRect();
        if (!box) throw new Error(`column ${column} has no card ${depth} from its end`);
        return { x: box.x + box.width / 2, y: box.y + 6 };
      },
      [column, depth],
    );
  }

  async drag(moves: string[]): Promise<void> {
    for (const text of moves) {
      const move = parseMove(text);
      if (!move) throw new Error(`${text} is no move`);
      await this.browser.drag(await this.card(move.from, move.count), await this.card(move.to));
    }
  }

  async expectToSee(game: Game): Promise<void> {
    const read = () => {
      const columns = [...document.querySelectorAll("[data-lane]")].map((): string[] => []);
      for (const { dataset } of document.querySelectorAll<HTMLElement>("[data-card]"))
        columns[Number(dataset.column) - 1][Number(dataset.row)] = dataset.card ?? "";
      return columns.map((cards) => cards.join(" "));
    };
    await expect.poll(() => this.browser.evaluate(read)).toEqual(game.state().columns);
  }
}
