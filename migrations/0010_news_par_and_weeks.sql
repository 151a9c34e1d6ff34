-- The coach's score had no time bonus. A par is worked out when a player who has finished first asks.
ALTER TABLE contests DROP COLUMN coach_score;
ALTER TABLE contests ADD COLUMN par BIGINT;

-- Its contest has been settled, and its player has yet to see how.
ALTER TABLE refereed_games ADD COLUMN has_news BIGINT NOT NULL DEFAULT 0 CHECK (has_news IN (0, 1));
CREATE INDEX refereed_games_with_news ON refereed_games (account_id) WHERE has_news = 1;
CREATE INDEX refereed_games_by_score ON refereed_games (contest_id, score) WHERE seconds_left IS NOT NULL;

-- A member's three best settled scores in rated matches and daily tournaments, with -1 for each that they lack.
-- Weeks are counted from the Monday before 1970, in UTC, and a game belongs to the one in which it was entered.
CREATE TABLE weekly_scores (
    account_id  TEXT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    week        BIGINT NOT NULL,
    suits       BIGINT NOT NULL,
    best        BIGINT NOT NULL,
    second_best BIGINT NOT NULL,
    third_best  BIGINT NOT NULL,
    PRIMARY KEY (account_id, week, suits)
);
CREATE INDEX weekly_scores_by_merit ON weekly_scores (week, suits, best DESC, account_id);

INSERT INTO weekly_scores
SELECT account_id, week, suits, max(score), max(CASE WHEN place = 2 THEN score ELSE -1 END),
       max(CASE WHEN place = 3 THEN score ELSE -1 END)
FROM (
    SELECT account_id, (entered_at + 259200000) / 604800000 AS week, suits, score,
           row_number() OVER (PARTITION BY account_id, (entered_at + 259200000) / 604800000, suits ORDER BY score DESC) AS place
    FROM refereed_games JOIN contests c ON c.id = contest_id LEFT JOIN tournaments t ON t.id = c.id
    WHERE account_id IS NOT NULL AND settled_at IS NOT NULL
        AND (kind = 'match' AND is_rated = 1 OR day IS NOT NULL AND is_removed = 0)
) AS games
GROUP BY account_id, week, suits;
