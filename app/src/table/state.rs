//! The table's signals. The modules beside this one add its behaviour.

use std::borrow::Borrow;
use std::ops::Deref;

use engine::{Attempt, Game, Move, Progress, Variant, View};
use leptos::prelude::*;

use super::analysis::Analysis;
use super::cursor;
use super::gesture::Recogniser;
use super::notice::Notice;
use super::panel::Panel;
use super::play::{Moment, Own, Play};
use super::review::Review;
use super::scene::{Marks, Place};
use crate::browser;
use crate::settings::Settings;
use crate::solving::Purpose;

/// What a second tap or a second hint goes on from. Any other action forgets it.
#[derive(Default)]
pub struct Turn {
    /// The card tapped, and the places ranked at its first tap, the last used last.
    pub tapped: Option<(u8, Vec<Move>)>,
    pub hints_shown: usize,
}

/// Nearly every closure copies this, so the browser, which has one table for good, makes it a pointer.
#[derive(Clone, Copy)]
pub struct Table(#[cfg(feature = "ssr")] Signals, #[cfg(not(feature = "ssr"))] &'static Signals);

impl Deref for Table {
    type Target = Signals;

    fn deref(&self) -> &Signals {
        Borrow::borrow(&self.0)
    }
}

#[derive(Clone, Copy)]
pub struct Signals {
    pub play: RwSignal<Play>,
    /// Shown in place of the game while the player steps through one.
    pub review: RwSignal<Option<Review>>,
    pub shown: Memo<View>,
    pub variant: Memo<Variant>,
    pub marks: RwSignal<Marks>,
    pub cursor: RwSignal<Place>,
    pub settled_cursor: Memo<Place>,
    pub settings: RwSignal<Settings>,
    pub notice: RwSignal<Option<Notice>>,
    /// The notice, or else what the position suggests.
    pub shown_notice: Memo<Option<Notice>>,
    pub panel: Memo<Option<Panel>>,
    pub speech: RwSignal<String>,
    /// The steady clock, read whenever the game's clock shows a new second.
    pub tick: RwSignal<u64>,
    /// Goes up whenever the cards are to fly out from the stock.
    pub shuffles: RwSignal<u32>,
    pub is_asking_to_end: RwSignal<bool>,
    pub is_ready: RwSignal<bool>,
    /// Why the referee isn't hearing from us.
    pub link_trouble: RwSignal<Option<&'static str>>,
    pub analysis: RwSignal<Analysis>,
    /// The last win that the solver found, played to its end.
    pub known_win: StoredValue<Option<Game>>,
    pub turn: StoredValue<Turn>,
    pub gestures: StoredValue<Recogniser>,
    /// Goes up at every change, so that a timer or a reply can tell that its moment has passed.
    pub epoch: StoredValue<u32>,
    /// How many notices there have been.
    pub notices: StoredValue<u32>,
}

impl Table {
    pub fn new(play: Play) -> Self {
        let play = RwSignal::new(play);
        let review = RwSignal::new(None);
        let shown = Memo::new(move |_| with_shown(play, review, |progress| progress.view().clone()));
        let cursor = RwSignal::new(cursor::end_of(0));
        // Two of the memos read the whole table, which exists only once they do.
        let whole = StoredValue::new(None::<Self>);
        let signals = Signals {
            shown_notice: Memo::new(move |_| {
                whole.get_value().and_then(|table| table.notice.get().or_else(|| table.suggestion()))
            }),
            panel: Memo::new(move |_| whole.get_value()?.current_panel()),
            play,
            review,
            shown,
            variant: Memo::new(move |_| shown.read().variant()),
            marks: RwSignal::default(),
            cursor,
            settled_cursor: Memo::new(move |_| cursor::settled(&shown.read(), cursor.get())),
            settings: RwSignal::default(),
            notice: RwSignal::default(),
            speech: RwSignal::default(),
            tick: RwSignal::default(),
            shuffles: RwSignal::default(),
            is_asking_to_end: RwSignal::default(),
            is_ready: RwSignal::default(),
            link_trouble: RwSignal::default(),
            analysis: RwSignal::default(),
            known_win: StoredValue::default(),
            turn: StoredValue::default(),
            gestures: StoredValue::default(),
            epoch: StoredValue::default(),
            notices: StoredValue::default(),
        };
        #[cfg(not(feature = "ssr"))]
        let signals = &*Box::leak(Box::new(signals));
        let table = Self(signals);
        whole.set_value(Some(table));
        table
    }

    pub fn view(self) -> View {
        self.shown.get_untracked()
    }

    /// Reads the game being reviewed, or else the one being played.
    pub fn with_shown<T>(self, read: impl FnOnce(&Progress) -> T) -> T {
        with_shown(self.play, self.review, read)
    }

    /// A copy of the game, unless it is refereed.
    pub fn own(self) -> Option<Own> {
        self.play.read_untracked().own().cloned()
    }

    pub fn is_refereed(self) -> bool {
        self.play.read_untracked().refereed().is_some()
    }

    /// Changes the attempt, if the game has one, and saves it.
    pub fn amend(self, change: impl FnOnce(&mut Attempt)) {
        self.play.write().attempt_mut().map(change);
        self.save();
    }

    pub fn setting_is(self, name: &str, value: &str) -> bool {
        self.settings.read_untracked().is(name, value)
    }

    /// Drops all that belonged to the position that has just changed.
    pub fn clear(self) {
        self.epoch.update_value(|epoch| *epoch += 1);
        Purpose::Help.cancel();
        self.turn.set_value(Turn::default());
        self.gestures.write_value().cancel();
        super::pointer::release_dragged();
        self.marks.set(Marks::default());
        self.notice.set(None);
        self.is_asking_to_end.set(false);
    }

    /// Runs `task` after a wait, unless the position changes first.
    pub fn later(self, ms: u32, task: impl FnOnce() + 'static) {
        let epoch = self.epoch.get_value();
        browser::after(ms, move || {
            if self.epoch.get_value() == epoch {
                task();
            }
        });
    }
}

fn with_shown<T>(play: RwSignal<Play>, review: RwSignal<Option<Review>>, read: impl FnOnce(&Progress) -> T) -> T {
    match &*review.read() {
        Some(review) => read(review.game()),
        None => read(play.read().progress()),
    }
}

pub fn now() -> Moment {
    Moment { date: browser::now(), steady: browser::steady_now() }
}
