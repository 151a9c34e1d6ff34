import { once } from "node:events";
import { createServer, type IncomingMessage, request, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";

/** Stands between a browser and the server. Every request gets through, but its answer may not. */
export class Line {
  /** As if the browser refused them. */
  dropsCookies = false;
  #held?: { method: string; path: string; onHeld: () => void };
  readonly #proxy = createServer((asked, response) => this.#pass(asked, response));

  private constructor(readonly upstream: string) {}

  static async to(upstream: string): Promise<Line> {
    const line = new Line(upstream);
    await once(line.#proxy.listen(0, "127.0.0.1"), "listening");
    return line;
  }

  get url(): string {
    return `http://127.0.0.1:${(this.#proxy.address() as AddressInfo).port}`;
  }

  /** The next such request is never answered. Resolves once the server has dealt with it. */
  holdAnswer(method: string, path: string): Promise<void> {
    return new Promise((onHeld) => {
      this.#held = { method, path, onHeld };
    });
  }

  close(): void {
    this.#proxy.close().closeAllConnections();
  }

  #pass(asked: IncomingMessage, response: ServerResponse): void {
    const { method, url, headers } = asked;
    const onward = request(this.upstream + url, { method, headers }, (answer) => {
      const held = this.#held;
      if (held && held.method === method && held.path === url) {
        this.#held = undefined;
        answer.resume();
        return held.onHeld();
      }
      if (this.dropsCookies) delete answer.headers["set-cookie"];
      answer.pipe(response.writeHead(answer.statusCode ?? 502, answer.headers));
    });
    asked.pipe(onward).on("error", () => response.destroy());
  }
}
