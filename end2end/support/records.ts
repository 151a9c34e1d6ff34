import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, spider } from "./server.ts";

export type State = {
  columns: string[];
  score: number;
  moves: number;
  done: number;
  deals_left: number;
  won: boolean;
  hints: string[];
};

/** A numbered deal and some actions on it. */
export class Game {
  constructor(
    readonly seed: number,
    readonly actions: string[] = [],
    readonly suits = 1,
    readonly mode = "classic",
  ) {}

  /** One of the engine's cases. */
  static load(name: string): Game {
    const text = readFileSync(join(ROOT, "engine/tests", `${name}.txt`), "utf8");
    const field = (key: string): string => new RegExp(`^${key}:(.*)`, "m").exec(text)?.[1].trim() ?? "";
    const actions = field("moves").split(" ").filter(Boolean);
    return new Game(Number(field("seed")), actions, Number(field("suits")), field("mode") || "classic");
  }

  get link(): string {
    return `/?${this.mode === "timed" ? "mode=timed&" : ""}seed=${this.seed}&suits=${this.suits}`;
  }

  get record(): string {
    return `mode: ${this.mode}\nsuits: ${this.suits}\nseed: ${this.seed}\nmoves: ${this.actions.join(" ")}\n`;
  }

  /** The first `count` actions, or all but the last few if it is negative. */
  upTo(count: number): Game {
    return this.with(this.actions.slice(0, count));
  }

  with(actions: string[]): Game {
    return new Game(this.seed, actions, this.suits, this.mode);
  }

  /** What the command line says that this game comes to. */
  state(): State {
    return JSON.parse(spider(["replay", "-", "--json"], this.record));
  }

  /** The game with the first hint followed until there is none, or `most` times. */
  followingHints(most = Number.POSITIVE_INFINITY): Game {
    const [hint] = this.state().hints;
    return hint && most > 0 ? this.with([...this.actions, hint]).followingHints(most - 1) : this;
  }

  /** What the command line's solver makes of it. */
  solved(): { verdict: string; moves: string; millis: number } {
    return JSON.parse(spider(["solve", "-", "--json"], this.record));
  }

  /** The game as the coach would finish it. */
  coached(): Game {
    const { moves } = JSON.parse(spider(["coach", "-", "--play", "--json"], this.record));
    return this.with([...this.actions, ...moves.split(" ")]);
  }

  drills(): { move: number; solution: string }[] {
    return JSON.parse(spider(["drills", "-", "--json"], this.record)).drills;
  }

  grade(): string {
    return JSON.parse(spider(["grade", "-", "--json"], this.record)).grade;
  }

  /** The game as a browser stores it and the server receives it. */
  attempt(id = 1, at = Date.now() - 60_000): Attempt {
    return {
      version: 1,
      id: id.toString(16).padStart(16, "0"),
      deal: { mode: this.mode, suits: this.suits, seed: this.seed },
      ...(this.mode === "timed" && { time_limit: 600 }),
      origin: "link",
      started_at: 1,
      lines: [{ moves: this.actions.join(" "), at }],
      help: "unaided",
      played_ms: 0,
    };
  }
}

export type Attempt = { id: string; [field: string]: unknown };

export function parseMove(action: string): { from: number; to: number; count: number } | undefined {
  const [, from, to, count] = /^(\d+)-(\d+)(?:x(\d+))?$/.exec(action) ?? [];
  return from ? { from: Number(from), to: Number(to), count: Number(count ?? 1) } : undefined;
}

export const WON = Game.load("cases/classic-1-won");
export const TIMED_WON = Game.load("cases/timed-won-without-free-column");
/** Two moves that each turn up a card, then others. */
export const OPENING = new Game(0, ["10-4", "9-7", "5-4", "3-1"]);

/** The moves that solve a puzzle. */
export function solutionOf(number: number): string[] {
  return JSON.parse(spider(["puzzles", "--first", `${number}`, "--count", "1", "--json"], "")).solution.split(" ");
}
