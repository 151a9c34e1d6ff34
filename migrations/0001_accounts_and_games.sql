-- Runs unchanged on SQLite and PostgreSQL, so every column is TEXT or BIGINT. Times are milliseconds since 1970.

CREATE TABLE accounts (
    id            TEXT NOT NULL PRIMARY KEY CHECK (length(id) = 16),
    name          TEXT NOT NULL CHECK (name <> ''),
    -- The name without letter case.
    name_key      TEXT NOT NULL UNIQUE,
    password_hash TEXT NOT NULL,
    recovery_hash TEXT NOT NULL,
    created_at    BIGINT NOT NULL,
    -- A sync cursor holds these two. Every change takes a revision, and a restore starts another epoch.
    epoch         BIGINT NOT NULL DEFAULT 0 CHECK (epoch BETWEEN 0 AND 1048575),
    revision      BIGINT NOT NULL DEFAULT 0 CHECK (revision BETWEEN 0 AND 4294967295),
    -- Running totals, so that a save checks the limits without counting.
    game_count    BIGINT NOT NULL DEFAULT 0 CHECK (game_count >= 0),
    game_bytes    BIGINT NOT NULL DEFAULT 0 CHECK (game_bytes >= 0)
);

CREATE TABLE sessions (
    token_hash   TEXT NOT NULL PRIMARY KEY,
    account_id   TEXT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    -- Names the session in the list of devices, and grants nothing.
    id           TEXT NOT NULL,
    label        TEXT NOT NULL,
    created_at   BIGINT NOT NULL,
    last_seen_at BIGINT NOT NULL,
    UNIQUE (account_id, id)
);
CREATE INDEX sessions_by_age ON sessions (last_seen_at);

CREATE TABLE throttles (
    key_hash  TEXT NOT NULL PRIMARY KEY,
    tries     BIGINT NOT NULL CHECK (tries >= 0),
    resets_at BIGINT NOT NULL
);
CREATE INDEX throttles_by_age ON throttles (resets_at);

CREATE TABLE games (
    account_id  TEXT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    id          TEXT NOT NULL CHECK (length(id) = 16),
    revision    BIGINT NOT NULL CHECK (revision > 0),
    mode        TEXT NOT NULL,
    suits       BIGINT NOT NULL,
    seed        BIGINT,
    touched_at  BIGINT NOT NULL,
    in_progress BIGINT NOT NULL CHECK (in_progress IN (0, 1)),
    bytes       BIGINT NOT NULL CHECK (bytes > 0),
    summary     TEXT NOT NULL,
    -- Last, so that SQLite reads the other columns without walking past it.
    attempt     TEXT NOT NULL,
    PRIMARY KEY (account_id, id),
    UNIQUE (account_id, revision)
);
CREATE INDEX games_by_touch ON games (account_id, touched_at, id);
CREATE INDEX games_in_progress_by_deal ON games (account_id, seed, mode, suits, touched_at, id) WHERE in_progress = 1;

CREATE TABLE settings (
    account_id TEXT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    name       TEXT NOT NULL CHECK (name <> ''),
    value      TEXT NOT NULL,
    set_at     BIGINT NOT NULL CHECK (set_at >= 0),
    revision   BIGINT NOT NULL CHECK (revision > 0),
    PRIMARY KEY (account_id, name)
);
