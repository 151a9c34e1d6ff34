//! What the table is saying: a notice on the screen, words for screen readers, and sounds.

use engine::{Action, View};
use words::table::Message;
use words::{Label, speech};

use crate::command::Command;
use crate::cue::{Cue, Sound};
use crate::port::{Alarm, Port};

const NOTICE_MS: u64 = 8000;
const OFFER_MS: u64 = 12_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    pub message: Message,
    /// What can be done about it.
    pub offers: Vec<(Label, Command)>,
}

impl Notice {
    pub(crate) fn offering(message: Message, label: Label, command: Command) -> Self {
        Self { message, offers: vec![(label, command)] }
    }

    /// With one more offer, if it can be taken.
    pub(crate) fn or_if(mut self, is_possible: bool, label: Label, command: Command) -> Self {
        self.offers.extend(is_possible.then_some((label, command)));
        self
    }
}

impl From<Message> for Notice {
    fn from(message: Message) -> Self {
        Self { message, offers: Vec::new() }
    }
}

#[derive(Default)]
pub(crate) struct Voice {
    pub notice: Option<Notice>,
    pub speech: Vec<speech::Message>,
    /// For the notice and the speech: this changes when the same words come again, as they must be announced again.
    pub echoes: (bool, bool),
    /// How long the notice is to stay, until its alarm has been set.
    lifetime_ms: Option<u64>,
    fading: Alarm,
    sound: Option<Sound>,
    /// The notice was put up in answer to the input that is being handled.
    is_fresh: bool,
}

impl Voice {
    pub fn say(&mut self, message: speech::Message) {
        self.say_all(vec![message]);
    }

    pub fn say_all(&mut self, messages: Vec<speech::Message>) {
        self.echoes.1 = self.speech == messages && !self.echoes.1;
        self.speech = messages;
    }

    pub fn tell(&mut self, message: Message) {
        self.show(message.into());
    }

    pub fn show(&mut self, notice: Notice) {
        let lifetime_ms = if notice.offers.is_empty() { NOTICE_MS } else { OFFER_MS };
        self.show_until_replaced(notice);
        self.lifetime_ms = Some(lifetime_ms);
    }

    pub fn show_until_replaced(&mut self, notice: Notice) {
        self.echoes.0 = self.notice.as_ref() == Some(&notice) && !self.echoes.0;
        self.hush();
        self.notice = Some(notice);
        self.is_fresh = true;
    }

    pub fn hush(&mut self) {
        (self.notice, self.lifetime_ms, self.fading) = (None, None, Alarm::default());
    }

    /// Takes down a notice that was about the table as it was before this input.
    pub fn hush_stale(&mut self) {
        if !self.is_fresh {
            self.hush();
        }
    }

    pub fn refuse(&mut self, message: Message) {
        self.tell(message);
        self.sound(Sound::Refusal);
    }

    pub fn sound(&mut self, sound: Sound) {
        self.sound = Some(sound);
    }

    pub fn sound_action(&mut self, before: &View, action: Action, after: &View) {
        self.sound(match action {
            _ if after.is_won() => Sound::Win,
            Action::Undo => Sound::Undo,
            _ if after.sequences().len() > before.sequences().len() => Sound::Sequence,
            Action::Move(_) => Sound::Move,
            Action::Restart => Sound::Shuffle,
            Action::Deal | Action::Draw(_) => Sound::Deal,
        });
    }

    pub fn settle(&mut self, is_sound_on: bool, port: &mut Port) {
        self.is_fresh = false;
        if let Some(ms) = self.lifetime_ms.take() {
            self.fading = Alarm::after(ms, port);
        }
        if self.fading.rings(port) {
            self.hush();
        }
        if let Some(sound) = self.sound.take().filter(|_| is_sound_on) {
            port.cue(Cue::Sound(sound));
        }
    }
}
