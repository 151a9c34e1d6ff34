//! Every device and the server agree on each entry, and on the streak. The rules are written out a second time here.

use client::pages::daily::Record;
use engine::{Action, Attempt, AttemptId, Game, Help, Origin, Outcome, Summary, Variant};
use protocol::challenge::Id;

use super::copies::{Deed, StoredGame};
use super::ledger::Owner;
use super::run::{DAILY_DEALS, DAY_MS, Run, challenges};
use super::totals::Seen;
use crate::rig::{Account, TabId};

/// The game of a deal whose first move came first.
fn first_begun(stored: &[String], variant: Variant, seed: u32) -> Option<Summary> {
    let games = stored.iter().map(|text| (serde_json::from_str::<StoredGame>(text).unwrap(), text));
    let is_candidate = |(game, _): &(StoredGame, _)| {
        let has_move = game.lines.iter().flat_map(|line| &line.moves).any(|&action| action != Action::Restart);
        (game.deal.variant(), game.deal.seed()) == (variant, Some(seed)) && game.origin != Origin::Pasted && has_move
    };
    let began = |(game, _): &(StoredGame, _)| (game.first_move.map_or(game.started_at, |first| first.at), game.id);
    games
        .filter(is_candidate)
        .min_by_key(began)
        .map(|(_, text)| serde_json::from_str::<Attempt>(text).unwrap().summary())
}

impl Run {
    pub fn check_member_s_entries(&mut self, account: Account, tab: TabId, stored: &[String]) {
        let shown = self.world.records(tab).games();
        for (day, _, seed) in DAILY_DEALS {
            let entry = first_begun(stored, Variant::default(), seed);
            let of_deal = shown.iter().filter(|game| (game.variant, game.seed) == (Variant::default(), Some(seed)));
            assert_eq!(engine::entry(of_deal), entry.as_ref(), "{tab:?} has another entry");
            let listed = self.world.server.pairs(&format!(
                "SELECT attempt_id, is_won || ' ' || is_playing || ' ' || is_ranked || ' ' || score FROM daily_entries
                 WHERE account_id = '{}' AND day = '{}'",
                account.id(),
                backend::today(u64::from(day) * DAY_MS),
            ));
            let row = |game: Summary| {
                self.totals.count(Seen::DailyEntriesCompared);
                let flags = [Outcome::Won, Outcome::Open].map(|outcome| u8::from(game.outcome == outcome));
                let is_ranked = u8::from(game.help == Help::Unaided && !game.is_coached);
                (game.id.to_string(), format!("{} {} {is_ranked} {}", flags[0], flags[1], game.score))
            };
            assert_eq!(listed, Vec::from_iter(entry.map(row)), "the daily board is wrong about {account:?}");
        }
        let facts: Vec<_> = self.world.server.facts(account).into_iter().map(|fact| fact.name).collect();
        self.check_streak(tab, &shown, &facts);
        for id in challenges().iter().filter(|id| facts.contains(&format!("challenge.{}", id.as_str()))) {
            self.check_challenge(id, &format!("= '{}'", account.id()), stored);
        }
    }

    pub fn check_guest_s_entries(&mut self, tab: TabId, stored: &[String]) {
        let device = self.world[tab].device;
        let keys = self.world[device].database.of(client::io::storage::GUEST).keys();
        let facts: Vec<_> = keys.filter_map(|key| Some(key.strip_prefix("index.fact.")?.to_owned())).collect();
        self.check_streak(tab, &self.world.records(tab).games(), &facts);
        // The server can't tell that an entry's game has gone from the guest to a member.
        let guest = Owner::Guest(self.world[tab].device);
        if self.ledger.games.iter().all(|game| game.1[0] != guest || game.1.len() == 1) {
            for id in challenges().iter().filter(|id| facts.contains(&format!("challenge.{}", id.as_str()))) {
                let entry = first_begun(stored, id.variant(), id.seed()).map(|entry| entry.id.to_string());
                let whose = format!(
                    "= (SELECT challenger_id FROM challenge_entries WHERE attempt_id = '{}')",
                    entry.unwrap_or_default()
                );
                self.check_challenge(id, &whose, stored);
            }
        }
    }

    /// Each is a game that somebody played.
    pub fn check_entries(&mut self) {
        for (_, attempt, record) in self.world.server.entries() {
            let (attempt, game) = (attempt.parse::<AttemptId>().unwrap(), Game::from_record(&record).unwrap());
            let was_played = self.lines.iter().any(|line| line.0 == attempt && line.1.actions() == game.actions());
            assert!(was_played || game.actions().is_empty(), "nobody played {record}");
            self.totals.count(Seen::ChallengeEntries);
        }
    }

    /// `whose` picks out the challenger. A challenge may have heard of play, or of leaving, whose every
    /// other copy was destroyed since.
    fn check_challenge(&mut self, id: &Id, whose: &str, stored: &[String]) {
        let losses = [Seen::LostAfterAWarning, Seen::LostBySigningOut, Seen::Crashes, Seen::Restores, Seen::Failovers];
        let is_shared =
            |game: &(AttemptId, Vec<Owner>)| Account::ALL.iter().all(|&it| game.1.contains(&Owner::Member(it)));
        let is_in_doubt =
            losses.iter().any(|&loss| self.totals.of(loss) > 0) || self.ledger.games.iter().any(is_shared);
        let Some(entry) = first_begun(stored, id.variant(), id.seed()).filter(|_| !is_in_doubt) else { return };
        self.totals.count(Seen::ChallengeEntriesCompared);
        let sql = format!(
            "SELECT attempt_id, summary FROM challenge_entries WHERE challenge_id = '{}' AND challenger_id {whose}",
            id.as_str()
        );
        let listed =
            self.world.server.pairs(&sql).pop().map(|(_, summary)| serde_json::from_str::<Summary>(&summary).unwrap());
        // A game that was given up may be played out from the solution, which is no news.
        let has_score = |game: &Summary| game.is_over && game.outcome != Outcome::Left;
        let result = |game: Summary| (game.id, game.outcome, has_score(&game).then_some((game.score, game.help)));
        assert_eq!(listed.map(result), Some(result(entry)), "the wrong game is in {id:?}");
    }

    /// `facts` are the names of the owner's.
    fn check_streak(&mut self, tab: TabId, games: &[Summary], facts: &[String]) {
        for name in facts.iter().filter(|name| name.starts_with("puzzle.solved.")) {
            let was_earned = self.ledger.entries.iter().any(|entry| entry.deed == Deed::Earned(name.clone()));
            assert!(was_earned, "nobody earned {name}");
        }
        for game in games {
            let was_then = game.first_move_day.is_some_and(|day| self.first_moves.contains(&(game.id, day)));
            assert!(was_then || game.origin == Origin::Pasted, "{game:?} wasn't begun on that day");
        }
        let [first, second] = DAILY_DEALS.map(|(day, _, seed)| {
            let is_win = |game: &Summary| {
                let is_unassisted =
                    game.outcome == Outcome::Won && game.help == Help::Unaided && game.origin != Origin::Pasted;
                is_unassisted
                    && (game.variant, game.seed, game.first_move_day) == (Variant::default(), Some(seed), Some(day))
            };
            games.iter().any(is_win)
                || (0..3).all(|place| facts.contains(&format!("puzzle.solved.{}", day * 3 + place)))
        });
        let kept = usize::from(first) + usize::from(second);
        (0..kept).for_each(|_| self.totals.count(Seen::StreakDaysCompared));
        let record = Record::new(&DAILY_DEALS, games, self.world.records(tab).puzzle_days());
        assert_eq!(record.streaks(DAILY_DEALS[1].0), (kept, kept), "{tab:?} has the wrong streak");
    }
}
