import { type APIRequestContext, expect } from "@playwright/test";
import type { Game } from "./records.ts";
import type { Server } from "./server.ts";
import type { Table } from "./table.ts";

/** Makes a challenge of a finished game, and gives its address. */
export async function challengeOf(request: APIRequestContext, game: Game, name: string): Promise<string> {
  const response = await request.post("/api/v1/challenges/create", { data: { game: game.attempt(), name } });
  expect(response.status()).toBe(200);
  return `/challenge/${await response.json()}`;
}

/** Fills a challenge with guests, each with a copy of its first entry. */
export function fill(server: Server, address: string, entries: number): void {
  const id = address.split("/")[2];
  const numbers = `WITH RECURSIVE n (i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < ${entries})`;
  server.execute(`${numbers} INSERT INTO challengers (id, name) SELECT '${id}' || i, 'Guest ' || i FROM n;
    ${numbers} INSERT INTO challenge_entries (challenge_id, challenger_id, seat, seen, event, attempt_id, merit, summary, record)
      SELECT challenge_id, '${id}' || i, i, i, i, i, merit + i, summary, record
      FROM n, challenge_entries WHERE challenge_id = '${id}';
    UPDATE challenges SET events = ${entries} WHERE id = '${id}'`);
}

/** Plays a Timed game that is on the table, and ends it. A move to the Free Column scores 25, and a draw nothing. */
export async function endWith(table: Table, action: "1-9" | "d1"): Promise<void> {
  await table.ready();
  await table.play([action]);
  await table.button("End").click();
  await table.button("End game").click();
}
