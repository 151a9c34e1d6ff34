//! Works out the table's phase, and holds what lies over the game: a question, a review or a celebration.

use engine::{Game, Progress};
use words::speech;
use words::table::Message;

use crate::command::{Command, Seek};
use crate::cue::Cue;
use crate::game::Seat;
use crate::library::Library;
use crate::lobby::Purpose;
use crate::phase::{Phase, Query, Rebuff};
use crate::port::{Alarm, Port};
use crate::review::Review;
use crate::voice::Voice;

/// How long a panel that comes unasked ignores presses, which were meant for the cards.
const ARMING_MS: u64 = 700;
/// The last sequence's parade, and then the dance in `style/show.css`.
const CELEBRATION_MS: u64 = 4600;

#[derive(Default)]
enum Overlay {
    #[default]
    None,
    Asking(Query),
    Reviewing(Box<Review>),
    Celebrating(Alarm),
}

#[derive(Default)]
pub struct Stage {
    /// Until the player's own game is on the table, nothing is taken in and nothing is saved.
    pub is_ready: bool,
    overlay: Overlay,
    last: Option<Phase>,
    arming: Alarm,
}

impl Stage {
    pub fn phase(&self, seat: &Seat, library: &Library) -> Phase {
        let (play, own) = (seat.play(), seat.own().filter(|_| self.is_ready));
        match (&self.overlay, own.and(library.offer())) {
            (_, Some(offer)) => Phase::Asking(Query::Adopt(offer)),
            (Overlay::Reviewing(_), _) => Phase::Reviewing,
            (Overlay::Celebrating(_), _) => Phase::Celebrating,
            (Overlay::Asking(query @ Query::LoseRank(_)), _) => Phase::Asking(*query),
            _ if play.is_done() => Phase::Finished { is_over: play.progress().is_over() },
            _ if own.is_some_and(|own| own.attempt().needs_pick()) => Phase::ChoosingLine,
            (Overlay::Asking(query), _) => Phase::Asking(*query),
            (Overlay::None, _) => play.cover().map_or(Phase::Playing, Phase::Covered),
        }
    }

    /// Whether a command may be carried out now. If not, the player is told why, or can see it.
    pub fn admits(&self, command: Command, seat: &Seat, library: &Library, voice: &mut Voice) -> bool {
        match self.phase(seat, library).admits(command, seat.play().host()) {
            Ok(()) if seat.own().is_some_and(|own| own.bars(command)) => voice.tell(Message::NotInNoUndoGame),
            Ok(()) => return self.is_armed(),
            Err(Rebuff::Told(message)) => voice.tell(message),
            Err(Rebuff::Said(message)) => voice.say(message),
            Err(Rebuff::Nothing) => {}
        }
        false
    }

    /// A game has just come to the table.
    pub fn begin(&mut self, purpose: Purpose, seat: &mut Seat, voice: &mut Voice, port: &Port) {
        (self.is_ready, self.overlay) = (true, Overlay::None);
        match purpose {
            Purpose::Review => self.review_line(None, seat, voice, port),
            Purpose::Analyse if seat.play().progress().view().is_won() => self.review_line(None, seat, voice, port),
            Purpose::Analyse => self.overlay = Overlay::Asking(Query::GiveUp),
            Purpose::Play | Purpose::Replace => {}
        }
    }

    /// Carries out what opens, answers or closes a question or a review.
    pub fn obey(&mut self, command: Command, seat: &mut Seat, voice: &mut Voice, port: &mut Port) {
        match (command, &mut self.overlay) {
            (Command::AskToEnd, overlay) => *overlay = Overlay::Asking(Query::End),
            (Command::AskToGiveUp, overlay) => *overlay = Overlay::Asking(Query::GiveUp),
            (Command::Dismiss, Overlay::Celebrating(_)) => self.overlay = Overlay::None,
            (Command::Answer(_) | Command::Dismiss, &mut Overlay::Asking(query)) => {
                self.overlay = Overlay::None;
                match (command, query) {
                    (Command::Answer(true), Query::End) => seat.play_mut().end(port),
                    (Command::Answer(true), Query::GiveUp) => seat.obey(Command::GiveUp, voice, port),
                    _ => {}
                }
            }
            (Command::Review, _) => self.review_line(None, seat, voice, port),
            (Command::Seek(Seek::Close) | Command::Dismiss, Overlay::Reviewing(review)) => {
                if !review.rejoin() {
                    self.overlay = Overlay::None;
                }
                voice.say(speech::Message::BackInTheGame);
            }
            (Command::Seek(Seek::OtherLine), Overlay::Reviewing(review)) => {
                let next = review.line.0 + 1;
                self.review_line(Some(next), seat, voice, port);
            }
            (Command::Seek(seek), Overlay::Reviewing(review)) => review.seek(seek, voice, port),
            _ => {}
        }
    }

    pub fn open(&mut self, review: Review, seat: &mut Seat, port: &Port) {
        // A coached game can set a best score, so its plans are watched on the clock.
        seat.own_mut().into_iter().filter(|_| !review.is_advice()).for_each(|own| own.stop_clock(port));
        self.overlay = Overlay::Reviewing(Box::new(review));
    }

    pub fn ask(&mut self, query: Query) {
        self.overlay = Overlay::Asking(query);
    }

    pub fn celebrate(&mut self, port: &mut Port) {
        self.overlay = Overlay::Celebrating(Alarm::after(CELEBRATION_MS, port));
    }

    /// Ends the review, and gives the game as it showed it.
    pub fn leave_review(&mut self) -> Option<Game> {
        let shown = self.review()?.game();
        self.overlay = Overlay::None;
        Some(shown)
    }

    pub fn review(&self) -> Option<&Review> {
        if let Overlay::Reviewing(review) = &self.overlay { Some(review) } else { None }
    }

    pub fn review_mut(&mut self) -> Option<&mut Review> {
        if let Overlay::Reviewing(review) = &mut self.overlay { Some(review) } else { None }
    }

    /// Time passes in the review or the celebration, or else in the game.
    pub fn keep_pace(&mut self, seat: &mut Seat, voice: &mut Voice, port: &mut Port) {
        match &mut self.overlay {
            Overlay::Reviewing(review)
                if review.is_advice() && (seat.play().cover().is_some() || seat.play().is_done()) =>
            {
                self.overlay = Overlay::None;
            }
            Overlay::Reviewing(review) => review.settle(voice, port),
            Overlay::Celebrating(end) => {
                if end.rings(port) {
                    self.overlay = Overlay::None;
                }
            }
            _ => seat.own_mut().into_iter().for_each(|own| own.start_clock(port)),
        }
    }

    /// The game being reviewed, or else the one being played.
    pub fn shown<'a>(&'a self, seat: &'a Seat) -> &'a Progress {
        self.review().map_or(seat.play().progress(), Review::shown)
    }

    pub fn is_armed(&self) -> bool {
        !self.arming.is_set()
    }

    /// True if the table has gone into another kind of phase.
    pub fn settle(&mut self, phase: Phase, port: &mut Port) -> bool {
        if matches!(self.overlay, Overlay::Asking(_)) && matches!(phase, Phase::Finished { .. } | Phase::ChoosingLine) {
            self.overlay = Overlay::None;
        }
        let kind = |phase: Phase| std::mem::discriminant(&phase);
        let last = self.last.replace(phase);
        let has_changed = last.map(kind) != Some(kind(phase));
        // Behind a dialog, a game that has run out of time would end unseen and unheard.
        if matches!((last, phase), (Some(Phase::Playing | Phase::Covered(_)), Phase::Finished { .. })) {
            port.cue(Cue::CloseDialog);
        }
        if has_changed {
            self.arming = if phase.interrupts() { Alarm::after(ARMING_MS, port) } else { Alarm::default() };
        }
        self.arming.rings(port);
        has_changed
    }

    fn review_line(&mut self, line: Option<usize>, seat: &mut Seat, voice: &mut Voice, port: &Port) {
        match seat.own().map(|own| Review::of_line(own, line)) {
            Some(Ok(review)) => self.open(review, seat, port),
            Some(Err(why)) => voice.show(why),
            None => {}
        }
    }
}
