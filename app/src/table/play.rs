//! The game on the table, with its clock. No browser calls: the time is passed in.

use engine::{Action, Attempt, Game, Mode, Origin, Progress, Refusal};

use super::clock::Clock;

/// A reading of both clocks: the calendar's for the log, and the steady one for time played.
#[derive(Clone, Copy)]
pub struct Moment {
    pub date: u64,
    pub steady: u64,
}

/// Why the cards of a Timed game are hidden and locked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cover {
    AwaitingGo,
    Paused,
}

#[derive(Clone)]
pub struct Play {
    pub attempt: Attempt,
    game: Game,
    clock: Clock,
    cover: Option<Cover>,
}

impl Play {
    pub fn open(attempt: Attempt) -> Self {
        let game = attempt.game();
        let cover = match attempt.origin() {
            _ if attempt.time_limit().is_none() || game.is_over() || attempt.is_conceded() => None,
            _ if attempt.played_ms() > 0 || !game.actions().is_empty() => Some(Cover::Paused),
            // The server's page has shown the cards already, so the first move starts the clock.
            Origin::Link => None,
            _ => Some(Cover::AwaitingGo),
        };
        Self { clock: Clock::stopped_at(attempt.played_ms()), attempt, game, cover }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn progress(&self) -> &Progress {
        &self.game
    }

    pub fn mode(&self) -> Mode {
        self.game.view().variant().mode()
    }

    pub fn cover(&self) -> Option<Cover> {
        self.cover
    }

    /// Whether the game is over, or the player has given up.
    pub fn is_done(&self) -> bool {
        self.game.is_over() || self.attempt.is_conceded()
    }

    pub fn is_running(&self) -> bool {
        self.clock.is_running()
    }

    /// What the clock shows: the time left if there is a limit, else the time played.
    pub fn clock_ms(&self, steady: u64) -> u64 {
        match (self.attempt.time_limit(), self.game.seconds_left()) {
            (Some(_), Some(seconds)) => u64::from(seconds) * 1000,
            _ => self.ms_left(steady).unwrap_or(self.clock.played_ms(steady)),
        }
    }

    pub fn ms_left(&self, steady: u64) -> Option<u64> {
        Some((u64::from(self.attempt.time_limit()?) * 1000).saturating_sub(self.clock.played_ms(steady)))
    }

    pub fn seconds_left(&self, steady: u64) -> u32 {
        self.ms_left(steady).map_or(0, |ms| (ms / 1000) as u32)
    }

    pub fn act(&mut self, action: Action, now: Moment) -> Result<(), Refusal> {
        self.game.play(action)?;
        self.clock.start(now.steady);
        if self.game.is_over() {
            self.end(now);
            return Ok(());
        }
        self.log(now)
    }

    /// Stops for good: at a win, when time runs out, or because the player says so.
    pub fn end(&mut self, now: Moment) {
        let seconds_left = self.seconds_left(now.steady);
        self.clock.stop(now.steady);
        self.cover = None;
        // Classic has no clock to end, and a game that has ended already stays as it was.
        _ = self.game.end(seconds_left);
        _ = self.log(now);
    }

    pub fn go(&mut self, now: Moment) {
        if self.cover.take().is_some() || !self.is_done() && !self.game.actions().is_empty() {
            self.clock.start(now.steady);
        }
    }

    pub fn pause(&mut self, now: Moment) {
        self.clock.stop(now.steady);
        self.bank_time(now);
        if self.mode() == Mode::Timed && !self.game.is_over() {
            self.cover.get_or_insert(Cover::Paused);
        }
    }

    /// Writes the clock into the attempt, so that no reload wins time back.
    pub fn bank_time(&mut self, now: Moment) {
        let limit_ms = self.attempt.time_limit().map_or(u64::MAX, |seconds| u64::from(seconds) * 1000);
        self.attempt.set_played_ms(self.clock.played_ms(now.steady).min(limit_ms));
    }

    /// Shows what has been merged into the attempt. While lines conflict, ours stays until the player picks.
    pub fn follow_attempt(&mut self, now: Moment) {
        if !self.attempt.needs_pick() {
            self.game = self.attempt.game();
        }
        self.clock.catch_up(self.attempt.played_ms(), now.steady);
        if self.game.is_over() {
            self.clock.stop(now.steady);
            self.cover = None;
        }
    }

    fn log(&mut self, now: Moment) -> Result<(), Refusal> {
        self.bank_time(now);
        self.attempt.record(&self.game, now.date).map_err(|_| Refusal::TooManyActions)
    }
}

#[cfg(test)]
mod tests {
    use engine::{Deal, Variant};

    use super::*;

    fn at(steady: u64) -> Moment {
        Moment { date: 1, steady }
    }

    fn timed(origin: Origin) -> Play {
        let deal = Deal::numbered(Variant::new(Mode::Timed, 1).unwrap(), 11);
        Play::open(Attempt::new(1.into(), deal, Some(600), origin, 0).unwrap())
    }

    #[test]
    fn a_dealt_game_waits_for_go_and_a_linked_one_for_its_first_move() {
        let (mut dealt, mut linked) = (timed(Origin::Dealt), timed(Origin::Link));
        assert_eq!((dealt.cover(), linked.cover()), (Some(Cover::AwaitingGo), None));
        dealt.go(at(1000));
        linked.go(at(1000));
        linked.act(Action::Draw(0), at(4000)).unwrap();
        assert_eq!((dealt.seconds_left(10_000), linked.seconds_left(10_000)), (591, 594));
    }

    #[test]
    fn pauses_and_reloads_neither_gain_nor_lose_a_millisecond() {
        let mut play = timed(Origin::Dealt);
        for round in 0..100 {
            play.go(at(round * 5000));
            play.pause(at(round * 5000 + 999));
            play = Play::open(play.attempt);
            assert_eq!(play.cover(), Some(Cover::Paused));
        }
        assert_eq!(play.ms_left(0), Some(600_000 - 99_900));
    }
}
