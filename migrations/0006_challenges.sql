CREATE TABLE challengers (
    -- A member's account id, or a digest of a guest's cookie.
    id         TEXT NOT NULL PRIMARY KEY,
    account_id TEXT UNIQUE REFERENCES accounts (id) ON DELETE CASCADE,
    -- A guest's, once given. The key is empty if the operator has replaced the name.
    name       TEXT,
    name_key   TEXT
);

CREATE TABLE challenges (
    id         TEXT NOT NULL PRIMARY KEY CHECK (length(id) = 32),
    made_at    BIGINT NOT NULL,
    -- Each entry takes the next, and so does the first entry in the rematch.
    events     BIGINT NOT NULL DEFAULT 0,
    rematch_id TEXT UNIQUE
);
CREATE INDEX challenges_by_age ON challenges (made_at);

CREATE TABLE challenge_entries (
    challenge_id  TEXT NOT NULL REFERENCES challenges (id) ON DELETE CASCADE,
    challenger_id TEXT NOT NULL REFERENCES challengers (id) ON DELETE CASCADE ON UPDATE CASCADE,
    -- The event that it was, and the last one that its player has seen.
    seat          BIGINT NOT NULL,
    seen          BIGINT NOT NULL,
    attempt_id    TEXT NOT NULL,
    -- Null if it isn't ranked.
    merit         BIGINT,
    summary       TEXT NOT NULL,
    record        TEXT NOT NULL,
    PRIMARY KEY (challenge_id, challenger_id),
    UNIQUE (challenge_id, seat),
    UNIQUE (challenge_id, attempt_id)
);
CREATE INDEX challenge_entries_by_challenger ON challenge_entries (challenger_id, attempt_id);
