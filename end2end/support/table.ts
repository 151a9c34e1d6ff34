import { expect, type Locator, type Page } from "@playwright/test";
import { type Game, parseMove } from "./records.ts";
import { Words } from "./words.ts";

export type Point = { x: number; y: number };

/** The table, as a player meets it. Columns count from 1, and controls go by their English names in any language. */
export class Table {
  constructor(
    readonly page: Page,
    readonly words = Words.in("en"),
  ) {}

  async open(address = "/"): Promise<void> {
    await this.page.goto(address);
    await this.ready();
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.ready();
  }

  async ready(): Promise<void> {
    await this.page.locator("[data-ready]").waitFor();
  }

  /** Opens a game as a guest who had saved it earlier. */
  async resume(game: Game, id = 1): Promise<void> {
    const attempt = game.attempt(id);
    await this.page.goto("/rules");
    await this.page.evaluate(
      (saved) => localStorage.setItem(`spider.v1.guest.game.${saved.id}`, JSON.stringify(saved)),
      attempt,
    );
    await this.open(game.link);
  }

  button(name: string): Locator {
    return this.page.getByRole("button", { name: this.words.for(name), exact: true });
  }

  stat(name: string): Locator {
    return this.page.locator(`[data-stat="${name}"]`);
  }

  get notice(): Locator {
    return this.page.locator(".notice");
  }

  get speech(): Locator {
    return this.page.locator(".spoken[role=status]");
  }

  get panel(): Locator {
    return this.page.locator(".panel");
  }

  async menu(item: string): Promise<void> {
    await this.button("Menu").click();
    // By key, since the item may come up under a press, where another at once is taken for a double tap.
    if (!(await this.button(item).isVisible())) await this.page.locator("#menu summary").press("Enter");
    await this.button(item).click();
  }

  /** A switch takes "On" or "Off". */
  async choose(setting: string, label: string): Promise<void> {
    await this.menu("Settings");
    const toggle = this.page.getByRole("switch", { name: this.words.for(setting), exact: true });
    const choices = this.page.getByRole("group", { name: this.words.for(setting), exact: true });
    if (await toggle.count()) await toggle.setChecked(label === "On");
    else await choices.getByRole("radio", { name: this.words.for(label), exact: true }).check();
    await this.page.keyboard.press("Escape");
  }

  /** The button that names the game in hand. */
  get game(): Locator {
    return this.page.locator(".bar .icon-game");
  }

  async chooseGame(name: string): Promise<void> {
    await this.game.click();
    await this.page.getByRole("dialog").getByRole("button", { name }).click();
  }

  /** In a game that is not yet assisted, where the table asks first. */
  async askCanIWin(): Promise<void> {
    await this.menu("Can I still win?");
    await this.button("Get help").press("Enter");
  }

  /** Follows the table's mark to the list of news, which must have these words. */
  async readNews(words: string): Promise<void> {
    await this.open("/");
    await expect(this.page.locator("[data-has-news]")).toHaveCount(1);
    await this.button("Menu").click();
    await this.page.getByRole("link", { name: "News" }).click();
    await expect(this.page.locator(".news")).toContainText(words);
  }

  async giveUp(): Promise<void> {
    await this.menu("Give up");
    await this.panel.getByRole("button", { name: this.words.for("Give up") }).press("Enter");
  }

  async askSolver(question: string): Promise<void> {
    await this.page.keyboard.press("s");
    await this.page
      .getByRole("dialog")
      .getByRole("button", { name: this.words.for(question) })
      .click();
  }

  /** Each column as `spider replay --json` writes it. */
  columns(): Promise<string[]> {
    return this.page.evaluate(() => {
      const columns = [...document.querySelectorAll("[data-lane]")].map((): string[] => []);
      for (const { dataset } of document.querySelectorAll<HTMLElement>("[data-card]")) {
        columns[Number(dataset.column) - 1][Number(dataset.row)] = dataset.card ?? "";
      }
      return columns.map((cards) => cards.join(" "));
    });
  }

  async expectToShow(game: Game): Promise<void> {
    const { columns, moves } = game.state();
    await expect.poll(() => this.columns()).toEqual(columns);
    await expect(this.stat("moves")).toHaveText(String(moves));
  }

  async settled(): Promise<void> {
    await this.page.evaluate(() => {
      const moving = document.querySelector(".board")?.getAnimations({ subtree: true }) ?? [];
      return Promise.allSettled(moving.map((animation) => animation.finished));
    });
  }

  /** A point on the showing strip of the card that is `depth` from the end of its column. */
  async card(column: number, depth = 1): Promise<Point> {
    await this.settled();
    return this.page.evaluate(
      ([column, depth]) => {
        const row = document.querySelectorAll(`[data-column="${column}"]`).length - depth;
        const box = document.querySelector(`[data-column="${column}"][data-row="${row}"]`)?.getBoundingClientRect();
        if (!box) throw new Error(`column ${column} has no card ${depth} from its end`);
        return { x: box.x + box.width / 2, y: box.y + 4 };
      },
      [column, depth],
    );
  }

  /** A point `down` of the way along a column, from 0 to 1. */
  lane(column: number, down = 0.4): Promise<Point> {
    return this.page.locator(`[data-lane="${column}"]`).evaluate((lane, down) => {
      const box = lane.getBoundingClientRect();
      return { x: box.x + box.width / 2, y: box.y + box.height * down };
    }, down);
  }

  async click({ x, y }: Point): Promise<void> {
    await this.page.mouse.click(x, y);
  }

  async tap({ x, y }: Point): Promise<void> {
    await this.page.touchscreen.tap(x, y);
  }

  async drag(from: Point, to: Point): Promise<void> {
    await this.page.mouse.move(from.x, from.y);
    await this.page.mouse.down();
    await this.page.mouse.move(to.x, to.y);
    await this.page.mouse.up();
  }

  async swipe(from: Point, to: Point): Promise<void> {
    const input = await this.page.context().newCDPSession(this.page);
    const halfway = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    await input.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
    for (const point of [halfway, to])
      await input.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [point] });
    await input.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await input.detach();
  }

  /** Plays by dragging, and by the buttons. */
  async play(actions: string[]): Promise<void> {
    for (const action of actions) {
      const move = parseMove(action);
      if (move) await this.drag(await this.card(move.from, move.count), await this.lane(move.to));
      else if (action.length === 1) await this.button(action === "u" ? "Undo" : "Deal").click();
      else await this.page.getByRole("button", { name: `Draw Pile ${action[1]}` }).click({ position: { x: 8, y: 8 } });
    }
  }

  /** Hides or shows the tab, which a headless browser never does by itself. */
  async setHidden(hidden: boolean): Promise<void> {
    await this.page.evaluate((hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }, hidden);
  }

  /** The figures that `/stats` gives for one variant, by name. */
  async statistics(variant = "Classic, 1 suit"): Promise<Record<string, string>> {
    await this.open("/stats");
    const rows = this.page.getByRole("region", { name: variant, includeHidden: true }).locator("dl > div");
    return Object.fromEntries(
      await rows.evaluateAll((rows) => rows.map((row) => [...row.children].map((cell) => cell.textContent))),
    );
  }
}
