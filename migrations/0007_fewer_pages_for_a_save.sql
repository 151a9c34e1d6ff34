-- A save rewrites a page of each index on a column that it changes, and the disk's pace limits how many play at once.
DROP INDEX games_in_progress_by_deal;
CREATE INDEX games_by_deal ON games (account_id, seed);

-- The latest touch that any of the account's games has had, and that game's id.
ALTER TABLE accounts ADD COLUMN latest_touch BIGINT NOT NULL DEFAULT 0;
ALTER TABLE accounts ADD COLUMN latest_game TEXT NOT NULL DEFAULT '';
UPDATE accounts SET (latest_touch, latest_game) =
    (SELECT touched_at, id FROM games WHERE account_id = accounts.id ORDER BY touched_at DESC, id DESC LIMIT 1)
WHERE EXISTS (SELECT 1 FROM games WHERE account_id = accounts.id);
DROP INDEX games_by_touch;
