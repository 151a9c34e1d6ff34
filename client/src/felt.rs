//! The cards under the player's hand: turns gestures and commands into actions, plays them, and says how they went.

use engine::{Action, Progress, Refusal, View};
use protocol::settings::{Setting, Settings, Value};
use words::speech;
use words::table::Message;

use crate::cards::{Cards, Position, Spot, lay_out, still};
use crate::command::{self, Look};
use crate::cue::{Cue, Sound};
use crate::describe;
use crate::game::{Guide, Play, Time};
use crate::help::Hints;
use crate::input::{Gesture, Hand, Marks, Recogniser, Target};
use crate::place::Place;
use crate::port::Port;
use crate::show::Show;
use crate::voice::Voice;

#[derive(Default)]
pub struct Felt {
    pub hand: Hand,
    pub gestures: Recogniser,
    pub hints: Hints,
    pub cards: Cards,
    /// The points that the last move earned, and how many moves have earned any.
    pub gain: (u32, u32),
    show: Show,
    /// The step of a lesson that the cursor was last put on, and whether its run was held.
    guided: Option<(Guide, bool)>,
}

impl Felt {
    /// With the cards at rest.
    pub fn showing(play: &dyn Play, port: &mut Port) -> Self {
        let view = play.progress().view();
        let mut felt = Self { cards: still(view), ..Self::default() };
        felt.settle(view, play.guide(), false, port);
        felt
    }

    /// Makes ready for another game, whose cards may fly out from the stock.
    pub fn begin(&mut self, is_dealt_out: bool, voice: &mut Voice, port: &mut Port) {
        self.hand.point_at(Place::end_of(0));
        (self.show, self.guided) = (Show::default(), None);
        if is_dealt_out {
            self.cards.clear();
            port.cue(Cue::Gather);
            voice.sound(Sound::Shuffle);
        }
    }

    /// Whether it is a tap on bare felt that puts no run down.
    pub fn is_waved_clear_by(&self, gesture: Gesture) -> bool {
        let is_on_felt = matches!(gesture, Gesture::Tap(Target::Felt(_)) | Gesture::LongPress(Target::Felt(_)));
        is_on_felt && (self.hand.marks.held.is_none() || gesture == Gesture::Tap(Target::Felt(None)))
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

    /// The action that a gesture asks for.
    pub fn follow(&mut self, gesture: Gesture, view: &View, settings: &Settings, voice: &mut Voice) -> Option<Action> {
        let hand = &mut self.hand;
        let run = match gesture {
            Gesture::Tap(Target::Card(place)) if settings.get(Setting::Tap) == Value::Moves => {
                hand.activate(place, view, voice)
            }
            Gesture::Tap(Target::Card(place)) | Gesture::LongPress(Target::Card(place)) => {
                hand.pick_up_or_put_down(place, view, voice)
            }
            Gesture::Tap(Target::Felt(column)) | Gesture::LongPress(Target::Felt(column)) => {
                hand.put_down(column?, view, voice)
            }
            Gesture::DoubleTap(Target::Felt(_)) => return settings.is_on(Setting::DoubleTap).then_some(Action::Undo),
            Gesture::Drag(run, offset) => {
                if !hand.drag(run, offset, view, voice) {
                    self.gestures.cancel();
                }
                None
            }
            Gesture::Drop(run, pointer) => {
                let head = self.cards.iter().flatten().find(|card| card.spot == Spot::Column(run))?;
                let Position::At(corner) = head.position else { return None };
                hand.drop(run, pointer, corner.x, view)
            }
            // A double click out of habit would also send off the card that the first click uncovered.
            Gesture::DoubleTap(Target::Card(_)) | Gesture::Abandon => None,
        };
        run.map(Action::Move)
    }

    /// The action that a command asks for.
    pub fn obey(
        &mut self,
        play: command::Play,
        progress: &Progress,
        voice: &mut Voice,
        port: &mut Port,
    ) -> Option<Action> {
        use command::Play::{Activate, Deal, Draw, Finish, Hint, PickUp, Redo, Undo};
        let (view, cursor) = (progress.view(), self.hand.cursor(progress.view()));
        match play {
            Deal if view.deals_left() == 0 => voice.refuse(Message::Refused(Refusal::NothingToDeal)),
            Deal => return Some(view.deals().first().copied().unwrap_or(Action::Deal)),
            Draw(pile) => return Some(Action::Draw(pile)),
            Undo => return Some(Action::Undo),
            Redo if progress.redo().is_none() => voice.tell(Message::NothingToRedo),
            Redo => return progress.redo(),
            Activate => return self.hand.activate(cursor, view, voice).map(Action::Move),
            PickUp => return self.hand.pick_up_or_put_down(cursor, view, voice).map(Action::Move),
            Finish => self.hints.play_out(progress.finish().unwrap_or_default(), false, port),
            Hint => {
                let (notice, hint) = self.hints.next(progress);
                self.hand.marks = Marks { hint, ..Marks::default() };
                voice.show(notice);
            }
        }
        None
    }

    pub fn look(&mut self, look: Look, shown: &Progress, time: Time, voice: &mut Voice, port: &mut Port) {
        let view = shown.view();
        match look {
            Look::Cursor(step) => {
                self.hand.step(step, view);
                port.cue(Cue::FocusCursor);
            }
            Look::Spread(column) => self.hand.toggle_spread(column, view),
            Look::ReadColumn => voice.say(describe::column(view, self.hand.cursor(view).column)),
            Look::ReadTable => {
                let mut parts = describe::table(shown);
                parts.extend(time.left_ms.map(|left| speech::Message::SecondsLeft(left / 1000)));
                voice.say_all(parts);
            }
        }
    }

    /// Every move, deal and undo passes through here. If it is refused, the player is told why.
    pub fn act(&mut self, action: Action, play: &mut dyn Play, voice: &mut Voice, port: &mut Port) -> bool {
        let (before, score) = (play.progress().view().clone(), play.progress().score());
        if let Some(objection) = play.objection(action) {
            self.hand.refused(None, false);
            self.hand.put_back(voice);
            voice.refuse(objection);
            return false;
        }
        if let Err(refusal) = play.act(action, port) {
            let run = if let Action::Move(run) = action { Some(Place::head_of(&before, run)) } else { None };
            self.hand.refused(run, refusal == Refusal::EmptyColumn);
            voice.refuse(Message::Refused(refusal));
            return false;
        }
        let progress = play.progress();
        self.clear();
        self.hand.played(action, &before);
        let show = || Show::after(&self.cards, progress.view(), self.hand.geometry.as_ref(), port);
        // Taking a restart back may bring finished sequences with it.
        self.show = (action != Action::Undo).then(show).flatten().unwrap_or_default();
        if !matches!(action, Action::Undo | Action::Restart) && progress.score() > score {
            self.gain = (progress.score() - score, self.gain.1 + 1);
        }
        voice.hush();
        voice.say_all(describe::outcome(&before, action, progress));
        voice.sound_action(&before, action, progress.view());
        true
    }

    /// Whether cards are seen to move.
    pub fn is_lively(&self) -> bool {
        self.hand.geometry.is_some_and(|geometry| geometry.pace > 0.0)
    }

    pub fn settle(&mut self, shown: &View, guide: Option<Guide>, is_celebrating: bool, port: &mut Port) {
        self.hand.settle(port);
        guide.into_iter().for_each(|guide| self.point_out(guide, shown));
        let geometry = self.hand.geometry.as_ref();
        self.cards = lay_out(shown, &self.hand.marks, geometry, &self.cards);
        self.show.direct(&mut self.cards, geometry, is_celebrating, port);
    }

    /// Lights a lesson's step, and puts the cursor where Enter takes it.
    fn point_out(&mut self, guide: Guide, view: &View) {
        self.hand.marks.hint = guide.action();
        let Some(Action::Move(run)) = guide.action() else { return };
        let head = Place::head_of(view, run);
        let is_held = self.hand.marks.held == Some(head);
        if self.guided.replace((guide, is_held)) != Some((guide, is_held)) {
            self.hand.point_at(if is_held { Place::end_of(run.to.into()) } else { head });
            self.hand.forget_tap();
        }
    }
}
