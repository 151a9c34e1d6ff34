-- How an entry ranks, as `Attempt::merit` gives it. An earlier loss has 0 until its leaderboard is next read.
ALTER TABLE daily_entries ADD COLUMN merit BIGINT NOT NULL DEFAULT 0;
UPDATE daily_entries SET merit = 1000 + score WHERE is_won = 1;
DROP INDEX daily_entries_by_merit;
CREATE INDEX daily_entries_by_merit ON daily_entries (day, suits, is_ranked, merit DESC, played_ms, account_id);

-- Worked out when the day's page is first read.
CREATE TABLE daily_grades (
    day   TEXT NOT NULL,
    suits BIGINT NOT NULL,
    -- From 0 for easy to 3 for expert.
    grade BIGINT NOT NULL CHECK (grade BETWEEN 0 AND 3),
    PRIMARY KEY (day, suits),
    FOREIGN KEY (day, suits) REFERENCES daily_deals (day, suits)
);
