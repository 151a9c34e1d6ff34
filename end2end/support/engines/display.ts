import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { WINDOW } from "./browser.ts";

/** An X server with no screen. A browser's own shortcuts, such as zoom, take only keys that come from there. */
export class Display {
  private constructor(
    readonly server: ChildProcess,
    readonly name: string,
  ) {}

  static async start(): Promise<Display> {
    const args = ["-displayfd", "1", "-noreset", "-screen", "0", `${WINDOW.width}x${WINDOW.height}x24`];
    const server = spawn("Xvfb", args, { stdio: ["ignore", "pipe", "ignore"] });
    const [number] = await Promise.race([once(server.stdout, "data"), once(server, "exit")]);
    if (server.exitCode !== null) throw new Error("Xvfb didn't start");
    return new Display(server, `:${String(number).trim()}`);
  }

  /** With no window manager, keys go to the window under the pointer. */
  press(keys: string): void {
    execFileSync("xdotool", ["mousemove", "400", "10", "key", keys], { env: { ...process.env, DISPLAY: this.name } });
  }

  async stop(): Promise<void> {
    if (this.server.kill()) await once(this.server, "exit");
  }
}
