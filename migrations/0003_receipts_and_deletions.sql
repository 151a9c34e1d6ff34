-- A form that took effect, so that sending it again gives the same result.
CREATE TABLE receipts (
    -- Derived from the form's key and fields, neither of which is stored.
    id         TEXT NOT NULL PRIMARY KEY,
    account_id TEXT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    -- With that key and those fields, it gives the session token and recovery code that the form gave.
    salt       TEXT NOT NULL,
    -- A tournament's id, or a digest of the password hash that the account then had.
    outcome    TEXT NOT NULL,
    made_at    BIGINT NOT NULL
);
CREATE INDEX receipts_by_account ON receipts (account_id);
CREATE INDEX receipts_by_age ON receipts (made_at);

-- A session that ended because its account was deleted, so that its device can be told, and remove its copy.
CREATE TABLE orphaned_sessions (
    token_hash TEXT NOT NULL PRIMARY KEY,
    account_id TEXT NOT NULL,
    ended_at   BIGINT NOT NULL
);
CREATE INDEX orphaned_sessions_by_age ON orphaned_sessions (ended_at);
