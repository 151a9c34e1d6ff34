import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

export const ROOT = resolve(import.meta.dirname, "../..");
export const BINARY =
  process.env.SPIDER_BINARY ?? resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "debug/spider");

/** The real binary, on a port and a database of its own. */
export class Server {
  readonly folder = mkdtempSync(join(tmpdir(), "spider-"));
  readonly database = `sqlite://${join(this.folder, "spider.db")}`;
  url = "http://127.0.0.1:0";
  pid = 0;
  #process?: ChildProcess;

  constructor(readonly binary = BINARY) {}

  /** After a stop, it comes back at the same address. */
  async start(): Promise<this> {
    const args = ["serve", "--addr", new URL(this.url).host, "--database", this.database, "--log", "warn"];
    const child = spawn(this.binary, args, { stdio: ["ignore", "pipe", "inherit"] });
    const [greeting] = await Promise.race([once(child.stdout, "data"), once(child, "exit")]);
    const url = /http:\S+/.exec(String(greeting))?.[0];
    if (!url) throw new Error(`${this.binary} didn't start`);
    [this.url, this.pid, this.#process] = [url, child.pid ?? 0, child];
    return this;
  }

  async stop(): Promise<void> {
    const child = this.#process;
    this.#process = undefined;
    if (child?.kill("SIGKILL")) await once(child, "exit");
  }

  /** Changes the database under the running server, such as to bring a deadline forward. */
  execute(sql: string): void {
    execFileSync("sqlite3", ["-cmd", ".timeout 5000", join(this.folder, "spider.db"), sql]);
  }

  async remove(): Promise<void> {
    await this.stop();
    rmSync(this.folder, { recursive: true });
  }
}

export function spider(args: string[], input = ""): string {
  return execFileSync(BINARY, args, { input, encoding: "utf8" });
}
