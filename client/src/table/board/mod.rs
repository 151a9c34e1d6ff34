//! The cards on the table. It turns gestures and commands into actions, and lays the cards out after each.

mod aim;
pub(crate) mod cards;
mod celebration;
mod cursor;
pub mod geometry;
mod gesture;
mod hand;
mod hints;
mod keys;
mod marks;
pub(crate) mod place;

use cards::{Cards, Position, Spot, lay_out, still};
use celebration::Celebration;
use engine::{Action, Progress, Refusal, View};
use geometry::Geometry;
pub(crate) use gesture::Gesture;
use gesture::Gestures;
pub use gesture::{Pointer, Target, Touch};
pub(crate) use hand::{Hand, Intent};
use hints::Hints;
pub use keys::Key;
use marks::Marks;
use place::Place;
use protocol::settings::{Setting, Settings, Value};
use words::{message, sentence};

use super::command::{Command, Look, Play};
use super::describe;
use super::game::{Guide, Rejection, Time};
use super::help::Beyond;
use super::messages::{Feedback, Notice};
use crate::io::Io;
use crate::io::page::PageEffect;

#[derive(Default)]
pub(crate) struct Board {
    hand: Hand,
    gestures: Gestures,
    hints: Hints,
    cards: Cards,
    /// The points that the last move earned, and how many moves have earned any.
    gain: (u32, u32),
    celebration: Celebration,
    /// The step of a lesson that the cursor was last put on, and whether its run was held.
    guided: Option<(Guide, bool)>,
}

impl Board {
    /// With the cards at rest.
    pub fn showing(view: &View, guide: Option<Guide>, io: &mut Io) -> Self {
        let mut board = Self { cards: still(view), ..Self::default() };
        board.poll(view, guide, false, io);
        board
    }

    pub fn hand(&self) -> &Hand {
        &self.hand
    }

    pub fn cards(&self) -> &Cards {
        &self.cards
    }

    pub fn gain(&self) -> (u32, u32) {
        self.gain
    }

    /// What the position calls for.
    pub fn prompt(&self) -> Option<&Notice> {
        self.hints.prompt()
    }

    pub fn is_prompt_hidden(&self) -> bool {
        self.hints.is_hidden
    }

    pub fn calls_for_a_deal(&self) -> bool {
        self.hints.calls_for_a_deal()
    }

    /// Whether cards are seen to move.
    pub fn is_animated(&self) -> bool {
        self.hand.geometry.is_some_and(|geometry| geometry.pace > 0.0)
    }

    pub fn has_marks_besides(&self, hint: Option<Action>) -> bool {
        self.hand.marks != Marks { hint, later: self.hand.marks.later, ..Marks::default() }
    }

    /// A finger's tap below a column stands for one on its run, unless the felt is wanted for something else.
    pub fn resolve(&self, gesture: Gesture, view: &View, settings: &Settings) -> Gesture {
        let Gesture::TapBelow(column) = gesture else { return gesture };
        let Marks { held, spread, .. } = self.hand.marks;
        let (length, run) = (view.column(column).len(), view.run_length(column));
        let is_free = held.is_none() && spread.is_none() && !settings.is_on(Setting::DoubleTap);
        Gesture::Tap(if is_free && run > 0 {
            Target::Card(Place { column, row: length - run })
        } else {
            Target::Felt(Some(column))
        })
    }

    /// Whether it is a tap on bare felt that puts no run down.
    pub fn is_cleared_by(&self, gesture: Gesture) -> bool {
        let is_on_felt = matches!(gesture, Gesture::Tap(Target::Felt(_)) | Gesture::LongPress(Target::Felt(_)));
        is_on_felt && (self.hand.marks.held.is_none() || gesture == Gesture::Tap(Target::Felt(None)))
    }

    pub fn measure(&mut self, geometry: Geometry) {
        self.hand.measure(geometry);
    }

    pub fn move_cursor(&mut self, place: Place) {
        self.hand.point_at(place);
    }

    pub fn accepts_click(&mut self, command: Command, count: u32) -> bool {
        self.gestures.accepts_click(command, count)
    }

    pub fn gestures(&mut self, pointer: Pointer) -> impl IntoIterator<Item = Gesture> + use<> {
        self.gestures.feed(pointer)
    }

    /// Lights a plan's first steps, and nothing else.
    pub fn point_out(&mut self, plan: &[Action]) {
        self.hand.marks = Marks::default();
        self.light(plan);
    }

    pub fn light(&mut self, plan: &[Action]) {
        self.hand.marks.show(plan);
    }

    pub fn hide_prompt(&mut self) {
        self.hints.is_hidden = true;
    }

    pub fn put_back(&mut self) -> Feedback {
        self.hand.put_back()
    }

    /// Forgets the press, and puts back what it was dragging.
    pub fn let_go(&mut self) {
        self.gestures.cancel();
        self.hand.abandon_drag();
    }

    /// Drops all that belonged to the position that has just changed.
    pub fn clear(&mut self) {
        self.hand.clear();
        self.gestures.cancel();
        (self.hints, self.gain.0) = (Hints::default(), 0);
    }

    /// Makes ready for another game, whose cards may fly out from the stock.
    pub fn begin(&mut self, is_dealt_out: bool, io: &mut Io) {
        self.hand.point_at(Place::end_of(0));
        (self.celebration, self.guided) = (Celebration::default(), None);
        if is_dealt_out {
            self.cards.clear();
            io.page(PageEffect::Gather);
        }
    }

    pub fn follow(&mut self, gesture: Gesture, view: &View, settings: &Settings) -> Intent {
        let hand = &mut self.hand;
        match gesture {
            Gesture::Tap(Target::Card(place)) if settings.get(Setting::Tap) == Value::Moves => {
                hand.activate(place, view)
            }
            Gesture::Tap(Target::Card(place)) | Gesture::LongPress(Target::Card(place)) => {
                hand.pick_up_or_put_down(place, view)
            }
            Gesture::Tap(Target::Felt(Some(column))) | Gesture::LongPress(Target::Felt(Some(column))) => {
                hand.put_down(column, view)
            }
            Gesture::DoubleTap(Target::Felt(_)) if settings.is_on(Setting::DoubleTap) => Intent::Act(Action::Undo),
            Gesture::Drag(run, offset) => {
                let refusal = hand.drag(run, offset, view).err().inspect(|_| self.gestures.cancel());
                refusal.map_or(Intent::NONE, Intent::Tell)
            }
            Gesture::Drop(run, pointer) => {
                let head = self.cards.iter().flatten().find(|card| card.spot == Spot::Column(run));
                let Some(Position::At(corner)) = head.map(|head| head.position) else { return Intent::NONE };
                hand.drop(run, pointer, corner.x, view).map_or(Intent::NONE, |run| Intent::Act(Action::Move(run)))
            }
            // A double click out of habit would also send off the card that the first click uncovered.
            _ => Intent::NONE,
        }
    }

    pub fn run(&mut self, play: Play, progress: &Progress, io: &mut Io) -> Intent {
        let (view, cursor) = (progress.view(), self.hand.cursor(progress.view()));
        match play {
            Play::Deal if view.deals_left() == 0 => Intent::Tell(Feedback::Refusal(sentence(Refusal::NothingToDeal))),
            Play::Deal => Intent::Act(view.deals().first().copied().unwrap_or(Action::Deal)),
            Play::Draw(pile) => Intent::Act(Action::Draw(pile)),
            Play::Undo => Intent::Act(Action::Undo),
            Play::Redo => {
                progress.redo().map_or(Intent::Tell(Feedback::notice(message!(TableNothingToRedo))), Intent::Act)
            }
            Play::Activate => self.hand.activate(cursor, view),
            Play::PickUp => self.hand.pick_up_or_put_down(cursor, view),
            Play::Finish => {
                self.hints.play_out(progress.finish().unwrap_or_default(), false, io);
                Intent::NONE
            }
            Play::Hint => {
                self.hints.ask();
                Intent::NONE
            }
        }
    }

    pub fn look(&mut self, look: Look, shown: &Progress, time: Time, io: &mut Io) -> Feedback {
        let view = shown.view();
        match look {
            Look::Cursor(step) => {
                self.hand.step(step, view);
                io.page(PageEffect::FocusCursor);
            }
            Look::Spread(column) => self.hand.toggle_spread(column, view),
            Look::ReadColumn => return Feedback::speech(describe::column(view, self.hand.cursor(view).column)),
            Look::ReadTable => {
                let clock = time.left_ms.map(|left| message!(SpeechSecondsLeft, seconds = left / 1000));
                return Feedback::Speech(describe::table(shown).into_iter().chain(clock).collect());
            }
        }
        Feedback::None
    }

    /// Shakes what couldn't be played, and says why.
    pub fn refused(&mut self, action: Action, view: &View, rejection: Rejection) -> [Feedback; 2] {
        match rejection {
            Rejection::Unwanted(why) => {
                self.hand.refused(None, false);
                [self.hand.put_back(), Feedback::Refusal(why)]
            }
            Rejection::Illegal(refusal) => {
                let run = if let Action::Move(run) = action { Some(Place::head_of(view, run)) } else { None };
                self.hand.refused(run, refusal == Refusal::EmptyColumn);
                [Feedback::None, Feedback::Refusal(sentence(refusal))]
            }
        }
    }

    /// `before` and `score` are from before the action.
    pub fn played(&mut self, action: Action, before: &View, score: u32, progress: &Progress, io: &mut Io) {
        self.clear();
        self.hand.played(action, before);
        let celebration = || Celebration::after(&self.cards, progress.view(), self.hand.geometry.as_ref(), io);
        // Taking a restart back may bring finished sequences with it.
        self.celebration = (action != Action::Undo).then(celebration).flatten().unwrap_or_default();
        if !matches!(action, Action::Undo | Action::Restart) && progress.score() > score {
            self.gain = (progress.score() - score, self.gain.1 + 1);
        }
    }

    /// Of Finish the game: the action that is due now, and those that are to follow it.
    pub fn next_finishing_move(&mut self, io: &Io) -> Option<(Action, Vec<Action>)> {
        self.hints.due(io)
    }

    pub fn go_on_finishing(&mut self, rest: Vec<Action>, io: &mut Io) {
        self.hints.play_out(rest, true, io);
    }

    /// Works out the prompt, and gives the hint that was asked for, each once it is known.
    pub fn advise(
        &mut self,
        progress: &Progress,
        wants_tips: bool,
        look: &mut dyn FnMut(&mut Io) -> Option<Beyond>,
        io: &mut Io,
    ) -> Feedback {
        let Some((notice, hint)) = self.hints.poll(progress, wants_tips, look, io) else { return Feedback::None };
        self.hand.marks = Marks { hint, ..Marks::default() };
        Feedback::Notice(notice)
    }

    pub fn poll(&mut self, shown: &View, guide: Option<Guide>, is_celebrating: bool, io: &mut Io) {
        self.hand.poll(io);
        guide.into_iter().for_each(|guide| self.show_step(guide, shown));
        let geometry = self.hand.geometry.as_ref();
        self.cards = lay_out(shown, &self.hand.marks, geometry, &self.cards);
        self.celebration.direct(&mut self.cards, geometry, is_celebrating, io);
    }

    /// Lights a lesson's step, and puts the cursor where Enter takes it.
    fn show_step(&mut self, guide: Guide, view: &View) {
        self.hand.marks.hint = guide.action();
        let Some(Action::Move(run)) = guide.action() else { return };
        let head = Place::head_of(view, run);
        let is_held = self.hand.marks.held == Some(head);
        if self.guided.replace((guide.clone(), is_held)) != Some((guide, is_held)) {
            self.hand.point_at(if is_held { Place::end_of(run.to.into()) } else { head });
            self.hand.forget_tap();
        }
    }
}
