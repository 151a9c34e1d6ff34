import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";

const ASSETS = /\/assets\/[0-9a-f]{12}/g;

/** Stands in front of the server and, when told, turns it into another release: new file names, and the old ones gone. */
export class NextRelease {
  static readonly PREFIX = "/assets/000000000002";
  #isReleased = false;
  readonly #proxy: Server = createServer((request, response) => this.#answer(request, response));

  private constructor(
    readonly upstream: string,
    readonly prefix: string,
  ) {}

  static async inFrontOf(upstream: string): Promise<NextRelease> {
    const site = new NextRelease(upstream, (await (await fetch(upstream)).text()).match(ASSETS)?.[0] ?? "");
    await once(site.#proxy.listen(0, "127.0.0.1"), "listening");
    return site;
  }

  get url(): string {
    return `http://127.0.0.1:${(this.#proxy.address() as AddressInfo).port}`;
  }

  release(): void {
    this.#isReleased = true;
  }

  close(): void {
    this.#proxy.close().closeAllConnections();
  }

  async #answer({ url = "/" }: IncomingMessage, response: ServerResponse): Promise<void> {
    if (this.#isReleased && url.startsWith(this.prefix)) return void response.writeHead(404).end();
    const answer = await fetch(this.upstream + url.replace(NextRelease.PREFIX, this.prefix));
    const type = answer.headers.get("content-type") ?? "";
    const isRenamed = this.#isReleased && type.startsWith("text/");
    const body = isRenamed
      ? (await answer.text()).replace(ASSETS, NextRelease.PREFIX)
      : Buffer.from(await answer.arrayBuffer());
    response.writeHead(answer.status, { "content-type": type, "cache-control": "no-store" }).end(body);
  }
}
