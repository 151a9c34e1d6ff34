-- Coached and assisted entries are listed after the ranked ones.
CREATE INDEX unranked_entries_by_merit ON daily_entries (day, suits, is_won DESC, score DESC, played_ms, account_id)
    WHERE is_ranked = 0;
