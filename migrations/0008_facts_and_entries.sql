-- What a member would miss besides games and settings. Facts take their revisions from the same count as games.
CREATE TABLE facts (
    account_id TEXT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    name       TEXT NOT NULL CHECK (name <> ''),
    revision   BIGINT NOT NULL CHECK (revision > 0),
    set_at     BIGINT NOT NULL CHECK (set_at >= 0),
    bytes      BIGINT NOT NULL CHECK (bytes > 0),
    value      TEXT NOT NULL,
    PRIMARY KEY (account_id, name),
    UNIQUE (account_id, revision)
);

-- Null until the server has worked the entry out again from the account's games, which takes replaying them.
ALTER TABLE daily_entries ADD COLUMN is_playing BIGINT CHECK (is_playing IN (0, 1));
CREATE INDEX daily_entries_to_repair ON daily_entries (account_id) WHERE is_playing IS NULL;

-- The entry's attempt, for as long as it may change. It is null once the entry is frozen, as all so far are.
ALTER TABLE challenge_entries ADD COLUMN attempt TEXT;
-- The challenge's event that its latest result was. It is null while the game is being played.
ALTER TABLE challenge_entries ADD COLUMN event BIGINT;
UPDATE challenge_entries SET event = seat;

CREATE INDEX orphaned_sessions_by_account ON orphaned_sessions (account_id);
