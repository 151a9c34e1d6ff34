import type { Page } from "@playwright/test";
import { WON } from "./records.ts";

/** Gives the guest a long history: summaries of `count` wins, and the moves of the `whole` oldest. */
export async function storeWins(page: Page, count: number, whole: number): Promise<void> {
  const { score, moves } = WON.state();
  await page.goto("/rules");
  await page.evaluate(
    ({ attempt, actions, count, whole, score, moves }) => {
      for (let number = 1; number <= count; number++) {
        const [id, at] = [number.toString(16).padStart(16, "0"), 1_700_000_000_000 + number];
        const summary = [
          id,
          "classic",
          1,
          4294967295,
          null,
          "dealt",
          "unaided",
          "won",
          at,
          at,
          score,
          moves,
          0,
          900_000,
        ];
        localStorage.setItem(`spider.v1.guest.summary.${id}`, JSON.stringify(summary));
        if (number <= whole)
          localStorage.setItem(
            `spider.v1.guest.game.${id}`,
            JSON.stringify({ ...attempt, id, lines: [{ moves: actions, at }] }),
          );
      }
    },
    { attempt: WON.attempt(), actions: WON.actions.join(" "), count, whole, score, moves },
  );
}

/** All that the guest has in IndexedDB, as one text. */
export function archived(page: Page): Promise<string> {
  return page.evaluate(async () => {
    const result = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await result(indexedDB.open("spider.v1.guest.archive"));
    const texts = await result(database.transaction("games").objectStore("games").getAll());
    database.close();
    return texts.join();
  });
}
