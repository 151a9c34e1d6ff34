import { spawnSync } from "node:child_process";
import { expectSync, signIn, signUp } from "../support/accounts.ts";
import { launchOptions } from "../support/chromium.ts";
import { PROXIES, startProxy } from "../support/proxy.ts";
import { OPENING } from "../support/records.ts";
import { Server } from "../support/server.ts";
import { expect, test } from "../support/test.ts";

test.use({ launchOptions: { ...launchOptions, args: ["--ignore-certificate-errors"] } });

for (const name of PROXIES) {
  test(`through ${name}, a member signs up, syncs and plays offline`, async ({ device, expectedErrors }) => {
    test.skip(!process.env.CI && !!spawnSync(name, ["-h"]).error, `${name} isn't installed`);
    expectedErrors.push(/ERR_|502|Failed to fetch/);
    const server = await new Server().start();
    const proxy = await startProxy(name, server);
    try {
      const [laptop, phone] = [
        await device({ baseURL: proxy.url, serviceWorkers: "allow" }),
        await device({ baseURL: proxy.url }),
      ];
      await expect(() => laptop.page.goto("/rules")).toPass();
      await expect(laptop.page.locator("[property='og:url']")).toHaveAttribute("content", `${proxy.url}/rules`);
      const member = await signUp(laptop.page);
      const session = (await laptop.page.context().cookies()).find((cookie) => cookie.name === "spider_session");
      expect(session).toMatchObject({ secure: true, httpOnly: true });
      await laptop.open(OPENING.link);
      await laptop.play(OPENING.actions.slice(0, 1));
      await expectSync(laptop.page, "Saved");
      await laptop.page.waitForFunction(() => navigator.serviceWorker.controller);

      await server.stop();
      await laptop.reload();
      await laptop.play(OPENING.actions.slice(1));
      await server.start();
      await laptop.reload();
      await expectSync(laptop.page, "Saved");
      await signIn(phone.page, member.name);
      await phone.expectToShow(OPENING);

      await proxy.stop();
      await laptop.reload();
      await laptop.expectToShow(OPENING);
    } finally {
      await proxy.stop();
      await server.remove();
    }
  });
}
