//! The game on the table, with its clock. No browser calls: the time is passed in.

use engine::{Action, Attempt, Game, Mode, Origin, Progress, Refusal};

use super::clock::Clock;
use super::refereed::{Phase, Refereed, Ruling};

const LATENCY_MS: u64 = 1000;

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

/// A game that this browser deals, times and saves.
#[derive(Clone)]
pub struct Own {
    pub attempt: Attempt,
    pub game: Game,
}

#[derive(Clone)]
enum Keeper {
    Own(Box<Own>),
    Referee(Box<Refereed>),
}

#[derive(Clone)]
pub struct Play {
    keeper: Keeper,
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
        Self {
            clock: Clock::stopped_at(attempt.played_ms()),
            keeper: Keeper::Own(Box::new(Own { attempt, game })),
            cover,
        }
    }

    /// The clock stays still until the referee's next ruling.
    pub fn join(ruling: &Ruling) -> Self {
        let keeper = Keeper::Referee(Box::new(Refereed::new(ruling)));
        let mut play = Self { keeper, clock: Clock::stopped_at(0), cover: None };
        play.abide_by(ruling, None, Moment { date: 0, steady: 0 });
        play.clock.stop(0);
        play
    }

    pub fn own(&self) -> Option<&Own> {
        if let Keeper::Own(own) = &self.keeper { Some(own) } else { None }
    }

    pub fn attempt(&self) -> Option<&Attempt> {
        Some(&self.own()?.attempt)
    }

    pub fn attempt_mut(&mut self) -> Option<&mut Attempt> {
        if let Keeper::Own(own) = &mut self.keeper { Some(&mut own.attempt) } else { None }
    }

    pub fn refereed(&self) -> Option<&Refereed> {
        if let Keeper::Referee(refereed) = &self.keeper { Some(refereed) } else { None }
    }

    pub fn progress(&self) -> &Progress {
        match &self.keeper {
            Keeper::Own(own) => &own.game,
            Keeper::Referee(refereed) => &refereed.progress,
        }
    }

    pub fn mode(&self) -> Mode {
        self.progress().view().variant().mode()
    }

    pub fn time_limit(&self) -> Option<u32> {
        match &self.keeper {
            Keeper::Own(own) => own.attempt.time_limit(),
            Keeper::Referee(refereed) => Some(refereed.time_limit),
        }
    }

    pub fn cover(&self) -> Option<Cover> {
        self.cover
    }

    /// Whether there is a result: the game is over, or the player has given up.
    pub fn is_done(&self) -> bool {
        match &self.keeper {
            Keeper::Own(own) => own.game.is_over() || own.attempt.is_conceded(),
            Keeper::Referee(refereed) => refereed.progress.seconds_left().is_some(),
        }
    }

    /// Whether the referee has moves that can't be replayed here while it hides the cards.
    pub fn is_behind(&self) -> bool {
        self.refereed().is_some_and(Refereed::is_behind)
    }

    pub fn needs_pick(&self) -> bool {
        self.attempt().is_some_and(Attempt::needs_pick)
    }

    pub fn is_running(&self) -> bool {
        self.clock.is_running()
    }

    /// What the clock shows: the time left if there is a limit, else the time played.
    pub fn clock_ms(&self, steady: u64) -> u64 {
        match (self.time_limit(), self.progress().seconds_left()) {
            (Some(_), Some(seconds)) => u64::from(seconds) * 1000,
            _ => self.ms_left(steady).unwrap_or(self.clock.played_ms(steady)),
        }
    }

    pub fn ms_left(&self, steady: u64) -> Option<u64> {
        Some(self.limit_ms()?.saturating_sub(self.clock.played_ms(steady)))
    }

    pub fn seconds_left(&self, steady: u64) -> u32 {
        self.ms_left(steady).map_or(0, |ms| (ms / 1000) as u32)
    }

    pub fn act(&mut self, action: Action, now: Moment) -> Result<(), Refusal> {
        let own = match &mut self.keeper {
            Keeper::Own(own) => own,
            Keeper::Referee(refereed) => return refereed.progress.play(action),
        };
        own.game.play(action)?;
        self.clock.start(now.steady);
        if own.game.is_over() {
            self.end(now);
            return Ok(());
        }
        self.log(now)
    }

    /// Stops for good: at a win, when time runs out, or because the player says so.
    pub fn end(&mut self, now: Moment) {
        let seconds_left = self.seconds_left(now.steady);
        self.clock.stop(now.steady);
        match &mut self.keeper {
            Keeper::Own(own) => {
                // Classic has no clock to end, and a game that has ended already stays as it was.
                _ = own.game.end(seconds_left);
                self.cover = None;
                _ = self.log(now);
            }
            Keeper::Referee(refereed) => refereed.order = Some("end"),
        }
    }

    pub fn go(&mut self, now: Moment) {
        if let Keeper::Referee(refereed) = &mut self.keeper {
            let order = self.cover.map(|cover| if cover == Cover::Paused { "resume" } else { "go" });
            refereed.order = order.or(refereed.order);
        } else if self.cover.take().is_some() || !self.is_done() && !self.progress().actions().is_empty() {
            self.clock.start(now.steady);
        }
    }

    pub fn pause(&mut self, now: Moment) {
        self.clock.stop(now.steady);
        self.bank_time(now);
        if self.mode() == Mode::Timed && !self.is_done() {
            self.cover.get_or_insert(Cover::Paused);
        }
        if let Keeper::Referee(refereed) = &mut self.keeper {
            refereed.order = Some("pause");
        }
    }

    /// Writes the clock into the attempt, so that no reload wins time back.
    pub fn bank_time(&mut self, now: Moment) {
        let played_ms = self.clock.played_ms(now.steady).min(self.limit_ms().unwrap_or(u64::MAX));
        if let Some(attempt) = self.attempt_mut() {
            attempt.set_played_ms(played_ms);
        }
    }

    /// Shows what has been merged into the attempt. While lines conflict, ours stays until the player picks.
    pub fn follow_attempt(&mut self, now: Moment) {
        let Keeper::Own(own) = &mut self.keeper else { return };
        if !own.attempt.needs_pick() {
            own.game = own.attempt.game();
        }
        self.clock.catch_up(own.attempt.played_ms(), now.steady);
        if self.is_done() {
            self.clock.stop(now.steady);
            self.cover = None;
        }
    }

    /// Takes in the referee's answer to a request that carried `order`.
    pub fn abide_by(&mut self, ruling: &Ruling, order: Option<&'static str>, now: Moment) {
        let Keeper::Referee(refereed) = &mut self.keeper else { return };
        refereed.accept(ruling);
        refereed.order.take_if(|waiting| order == Some(waiting) || ruling.phase == Phase::Over);
        // This ruling is from before an order that is still on its way.
        if refereed.order.is_some() {
            return;
        }
        let played_ms = (u64::from(refereed.time_limit) * 1000).saturating_sub(ruling.ms_left);
        // A ruling is a little old when it arrives, so only a real difference turns our clock back.
        if self.clock.played_ms(now.steady) > played_ms + LATENCY_MS {
            self.clock = Clock::stopped_at(played_ms);
        }
        self.clock.catch_up(played_ms, now.steady);
        if ruling.phase == Phase::Running {
            self.clock.start(now.steady)
        } else {
            self.clock.stop(now.steady)
        }
        self.cover = match ruling.phase {
            Phase::Waiting => Some(Cover::AwaitingGo),
            Phase::Paused => Some(Cover::Paused),
            Phase::Running | Phase::Over => None,
        };
    }

    fn limit_ms(&self) -> Option<u64> {
        self.time_limit().map(|seconds| u64::from(seconds) * 1000)
    }

    fn log(&mut self, now: Moment) -> Result<(), Refusal> {
        self.bank_time(now);
        let Keeper::Own(own) = &mut self.keeper else { return Ok(()) };
        own.attempt.record(&own.game, now.date).map_err(|_| Refusal::TooManyActions)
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
    fn a_refereed_clock_follows_the_referee_both_ways() {
        let ruling = |ms_left: u32| {
            let rest =
                r#""id":"g","suits":1,"time_limit":600,"moves":"","cards":"","phase":"running","pause_ms_left":0"#;
            serde_json::from_str(&format!(r#"{{{rest},"ms_left":{ms_left}}}"#)).unwrap()
        };
        let mut play = Play::join(&ruling(600_000));
        play.abide_by(&ruling(590_000), None, at(0));
        // Another device paused for 15 seconds meanwhile.
        play.abide_by(&ruling(585_000), None, at(20_000));
        assert_eq!(play.ms_left(21_000), Some(584_000));
    }

    #[test]
    fn pauses_and_reloads_neither_gain_nor_lose_a_millisecond() {
        let mut play = timed(Origin::Dealt);
        for round in 0..100 {
            play.go(at(round * 5000));
            play.pause(at(round * 5000 + 999));
            play = Play::open(play.attempt().unwrap().clone());
            assert_eq!(play.cover(), Some(Cover::Paused));
        }
        assert_eq!(play.ms_left(0), Some(600_000 - 99_900));
    }
}
