-- A suspended member keeps everything, sessions included, but is recognised nowhere.
ALTER TABLE accounts ADD COLUMN is_suspended BIGINT NOT NULL DEFAULT 0 CHECK (is_suspended IN (0, 1));

-- A deleted account's row stays, with no name and no way in, until its games have gone a few at a time.
ALTER TABLE accounts ADD COLUMN is_deleted BIGINT NOT NULL DEFAULT 0 CHECK (is_deleted IN (0, 1));
CREATE INDEX accounts_deleted ON accounts (id) WHERE is_deleted = 1;

-- Names that a host has removed, and whose owners have since chosen others. Nobody can take them.
CREATE TABLE removed_names (
    name_key TEXT NOT NULL PRIMARY KEY
);

-- The epoch in which each of an account's revisions was written.
CREATE TABLE epochs (
    account_id     TEXT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    first_revision BIGINT NOT NULL,
    epoch          BIGINT NOT NULL,
    PRIMARY KEY (account_id, first_revision)
);
INSERT INTO epochs SELECT id, 0, epoch FROM accounts;

-- A guest's games, for a browser that may evict its own.
CREATE TABLE spare_copies (
    -- A digest of the guest's cookie.
    id         TEXT NOT NULL PRIMARY KEY,
    -- Whoever last signed in at that browser, and may have taken the games.
    account_id TEXT REFERENCES accounts (id) ON DELETE CASCADE,
    used_at    BIGINT NOT NULL,
    -- Items last touched before this didn't fit.
    kept_since BIGINT NOT NULL DEFAULT 0
);
CREATE INDEX spare_copies_by_account ON spare_copies (account_id);
CREATE INDEX spare_copies_by_age ON spare_copies (used_at);

CREATE TABLE spare_items (
    copy_id    TEXT NOT NULL REFERENCES spare_copies (id) ON DELETE CASCADE,
    name       TEXT NOT NULL,
    stamp      BIGINT NOT NULL,
    touched_at BIGINT NOT NULL,
    bytes      BIGINT NOT NULL,
    text       TEXT NOT NULL,
    PRIMARY KEY (copy_id, name)
);
CREATE INDEX spare_items_by_touch ON spare_items (copy_id, touched_at, name, bytes);

CREATE INDEX challenge_entries_by_merit ON challenge_entries (challenge_id, merit, event, seat);
CREATE INDEX challenge_entries_for_tallies ON challenge_entries (challenger_id, challenge_id, merit);
CREATE INDEX challengers_by_name ON challengers (name_key);
