-- Days are UTC dates, as YYYY-MM-DD. No rows are made here, since a site can move only into an empty database.

CREATE TABLE daily_deals (
    day   TEXT NOT NULL,
    suits BIGINT NOT NULL CHECK (suits IN (1, 2, 4)),
    seed  BIGINT NOT NULL CHECK (seed BETWEEN 0 AND 4294967295),
    PRIMARY KEY (day, suits),
    UNIQUE (seed, suits)
);

-- A member's first attempt at a daily deal, with what the leaderboard needs of its summary.
CREATE TABLE daily_entries (
    account_id TEXT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    day        TEXT NOT NULL,
    suits      BIGINT NOT NULL,
    attempt_id TEXT NOT NULL,
    is_ranked  BIGINT NOT NULL CHECK (is_ranked IN (0, 1)),
    is_won     BIGINT NOT NULL CHECK (is_won IN (0, 1)),
    score      BIGINT NOT NULL,
    moves      BIGINT NOT NULL,
    played_ms  BIGINT NOT NULL,
    PRIMARY KEY (account_id, day, suits),
    UNIQUE (account_id, attempt_id),
    FOREIGN KEY (day, suits) REFERENCES daily_deals (day, suits)
);
CREATE INDEX daily_entries_by_merit ON daily_entries (day, suits, is_won DESC, score DESC, played_ms, account_id)
    WHERE is_ranked = 1;

-- A match or a tournament: one secret deal, which takes entries until it closes and is then settled once.
CREATE TABLE contests (
    id         TEXT NOT NULL PRIMARY KEY,
    kind       TEXT NOT NULL CHECK (kind IN ('match', 'tournament')),
    suits      BIGINT NOT NULL CHECK (suits IN (1, 2)),
    time_limit BIGINT NOT NULL CHECK (time_limit > 0),
    deal_key   TEXT NOT NULL UNIQUE CHECK (length(deal_key) = 64),
    is_public  BIGINT NOT NULL CHECK (is_public IN (0, 1)),
    entrants   BIGINT NOT NULL DEFAULT 0 CHECK (kind <> 'match' OR entrants <= 2),
    opened_at  BIGINT NOT NULL,
    closes_at  BIGINT NOT NULL,
    settled_at BIGINT
);
CREATE INDEX contests_unsettled ON contests (closes_at) WHERE settled_at IS NULL;
CREATE INDEX contests_public ON contests (closes_at) WHERE is_public = 1;

CREATE TABLE refereed_games (
    id           TEXT NOT NULL PRIMARY KEY,
    contest_id   TEXT NOT NULL REFERENCES contests (id),
    account_id   TEXT REFERENCES accounts (id) ON DELETE SET NULL,
    -- The order of entry, from 1.
    seat         BIGINT NOT NULL,
    entered_at   BIGINT NOT NULL,
    -- Every change takes the next.
    revision     BIGINT NOT NULL DEFAULT 0,
    changed_at   BIGINT NOT NULL,
    -- When the clock starts or started running, and when it reaches zero, if the player does nothing more.
    runs_at      BIGINT NOT NULL,
    deadline     BIGINT NOT NULL,
    pause_ms     BIGINT NOT NULL CHECK (pause_ms >= 0),
    -- Until the game is over, what it would score if time ran out.
    score        BIGINT NOT NULL DEFAULT 0,
    -- Null until the game is over.
    seconds_left BIGINT CHECK (seconds_left >= 0),
    moves        TEXT NOT NULL DEFAULT '',
    UNIQUE (contest_id, account_id),
    UNIQUE (contest_id, seat)
);
CREATE INDEX refereed_games_by_account ON refereed_games (account_id, entered_at);
CREATE INDEX refereed_games_unfinished ON refereed_games (deadline) WHERE seconds_left IS NULL;

CREATE TABLE ratings (
    account_id TEXT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    suits      BIGINT NOT NULL,
    rating     DOUBLE PRECISION NOT NULL,
    deviation  DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    matches    BIGINT NOT NULL CHECK (matches > 0),
    rated_at   BIGINT NOT NULL,
    PRIMARY KEY (account_id, suits)
);
CREATE INDEX ratings_by_merit ON ratings (suits, rating DESC, account_id);

-- One side of a match.
CREATE TABLE rated_games (
    game_id      TEXT NOT NULL PRIMARY KEY REFERENCES refereed_games (id),
    -- The player's rating going in, which stands in for them if they delete their account before the result.
    rating       DOUBLE PRECISION NOT NULL,
    deviation    DOUBLE PRECISION NOT NULL,
    volatility   DOUBLE PRECISION NOT NULL,
    -- Once rated: the new rating, and which of the player's results at this suit count it was, from 1.
    rating_after DOUBLE PRECISION,
    number       BIGINT
);

CREATE TABLE tournaments (
    id         TEXT NOT NULL PRIMARY KEY REFERENCES contests (id),
    name       TEXT NOT NULL CHECK (name <> ''),
    fee        BIGINT NOT NULL CHECK (fee >= 0),
    host_id    TEXT REFERENCES accounts (id) ON DELETE SET NULL,
    -- Set for the one that the server opens each day.
    day        TEXT UNIQUE,
    is_removed BIGINT NOT NULL DEFAULT 0 CHECK (is_removed IN (0, 1))
);
CREATE INDEX tournaments_by_host ON tournaments (host_id);

-- A member's chips, a tournament's pot (under the tournament's id), or the bank, which issues all chips.
CREATE TABLE wallets (
    id           TEXT NOT NULL PRIMARY KEY,
    account_id   TEXT UNIQUE REFERENCES accounts (id) ON DELETE SET NULL,
    balance      BIGINT NOT NULL DEFAULT 0 CHECK (balance >= 0 OR id = 'bank'),
    topped_up_on TEXT
);

CREATE TABLE transfers (
    number   BIGINT NOT NULL PRIMARY KEY,
    kind     TEXT NOT NULL CHECK (kind IN ('grant', 'top_up', 'fee', 'prize', 'refund')),
    -- What it is for, such as a game's id, so that nothing is paid twice.
    cause    TEXT NOT NULL,
    payer_id TEXT NOT NULL REFERENCES wallets (id),
    payee_id TEXT NOT NULL REFERENCES wallets (id),
    amount   BIGINT NOT NULL CHECK (amount > 0),
    made_at  BIGINT NOT NULL,
    UNIQUE (cause, kind),
    CHECK (payer_id <> payee_id)
);
CREATE INDEX transfers_by_payer ON transfers (payer_id, number);
CREATE INDEX transfers_by_payee ON transfers (payee_id, number);
