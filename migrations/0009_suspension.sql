-- A suspended member keeps everything, sessions included, but is recognised nowhere.
ALTER TABLE accounts ADD COLUMN is_suspended BIGINT NOT NULL DEFAULT 0 CHECK (is_suspended IN (0, 1));
