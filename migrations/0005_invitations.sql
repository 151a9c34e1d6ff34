-- The one account that may join a match. It outlasts that account, or the match would be open to anyone.
ALTER TABLE contests ADD COLUMN invited_id TEXT;
ALTER TABLE contests ADD COLUMN is_rated BIGINT NOT NULL DEFAULT 1 CHECK (is_rated IN (0, 1));
-- Worked out when a player who has finished first asks.
ALTER TABLE contests ADD COLUMN coach_score BIGINT;
CREATE INDEX contests_by_invitee ON contests (invited_id, closes_at) WHERE invited_id IS NOT NULL;
