//! What the table is saying: a notice on the screen, words for screen readers, and sounds.

use engine::{Action, Progress, View};
use words::{Message, Words, message, sentence, sentences};

use super::command::Command;
use super::describe;
use crate::io::page::{PageEffect, Sound};
use crate::io::{Io, Timer};

const NOTICE_MS: u64 = 8000;

#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    pub message: Message,
    /// What can be done about it.
    pub offers: Vec<(Message, Command)>,
    /// What a screen reader says in its place, where the cards show the rest.
    pub spoken: Option<Message>,
}

impl Notice {
    pub(crate) fn offering(message: Message, label: Message, command: Command) -> Self {
        Self::from(message).or_if(true, label, command)
    }

    /// Why to play an action. An arrow shows a move, so only a screen reader is told its columns.
    pub(crate) fn suggesting(progress: &Progress, action: Action, why: impl Words) -> Self {
        let whole = message!(TableSuggestion, action = describe::proposal(progress.view(), action), why);
        let Action::Move(run) = action else { return whole.into() };
        let is_costly = describe::is_free_column(progress.view(), run.to.into()) && !progress.used_free_column();
        let with_cost = |text| if is_costly { sentences(&[text, message!(TableCostsBonus)]) } else { text };
        Self { spoken: Some(with_cost(whole)), ..with_cost(sentence(why)).into() }
    }

    /// With one more offer, if it can be taken.
    pub(crate) fn or_if(mut self, is_possible: bool, label: Message, command: Command) -> Self {
        self.offers.extend(is_possible.then_some((label, command)));
        self
    }
}

impl From<Message> for Notice {
    fn from(message: Message) -> Self {
        Self { message, offers: Vec::new(), spoken: None }
    }
}

/// What a machine has to tell the player.
#[must_use]
pub enum Feedback {
    None,
    Notice(Notice),
    /// It stays until another replaces it.
    LastingNotice(Notice),
    /// A notice, with a sound.
    Refusal(Message),
    /// For screen readers alone.
    Speech(Vec<Message>),
    /// The same, in place of the notice.
    SpeechInstead(Message),
}

impl Feedback {
    pub fn notice(message: Message) -> Self {
        Self::Notice(message.into())
    }

    pub fn speech(message: Message) -> Self {
        Self::Speech(vec![message])
    }

    /// Whether it replaces the notice that is on show.
    pub fn has_notice(&self) -> bool {
        !matches!(self, Self::None | Self::Speech(_))
    }
}

#[derive(Default)]
pub struct Messages {
    notice: Option<Notice>,
    speech: Vec<Message>,
    /// For the notice and the speech: this changes when the same words come again, as they must be announced again.
    echoes: (bool, bool),
    /// How long the notice is to stay, until its timer has been set.
    lifetime_ms: Option<u64>,
    fading: Timer,
    sound: Option<Sound>,
    /// The notice was put up in answer to the input that is being handled.
    is_fresh: bool,
    /// That input was an action, and the speech says what it did.
    has_announced: bool,
    /// The puzzle or drill on the table is solved.
    is_solved: bool,
}

impl Messages {
    pub fn notice(&self) -> Option<&Notice> {
        self.notice.as_ref()
    }

    pub fn speech(&self) -> &[Message] {
        &self.speech
    }

    pub fn echoes(&self) -> (bool, bool) {
        self.echoes
    }

    pub fn show(&mut self, feedback: Feedback) {
        match feedback {
            Feedback::None => {}
            Feedback::Notice(notice) => {
                // It covers nothing, so one that can be acted on waits until the player does something.
                let lifetime_ms = (notice.offers.is_empty() && notice.spoken.is_none()).then_some(NOTICE_MS);
                self.show(Feedback::LastingNotice(notice));
                self.lifetime_ms = lifetime_ms;
            }
            Feedback::LastingNotice(notice) => {
                if let Some(words) = notice.spoken.clone() {
                    // What the last step of a plan did is said before the next.
                    let outcome = self.speech.iter().filter(|_| self.has_announced).cloned();
                    self.show(Feedback::Speech(outcome.chain([words]).collect()));
                }
                self.echoes.0 = self.notice.as_ref() == Some(&notice) && !self.echoes.0;
                self.drop_notice();
                (self.notice, self.is_fresh) = (Some(notice), true);
            }
            Feedback::Refusal(message) => {
                self.show(Feedback::notice(message));
                self.sound(Sound::Refusal);
            }
            Feedback::Speech(messages) => {
                self.echoes.1 = self.speech == messages && !self.echoes.1;
                self.speech = messages;
            }
            Feedback::SpeechInstead(message) => {
                self.drop_notice();
                self.show(Feedback::speech(message));
            }
        }
    }

    /// Says what an action did, and sounds it.
    pub fn announce(&mut self, action: Action, before: &View, progress: &Progress) {
        self.drop_notice();
        self.show(Feedback::Speech(describe::outcome(before, action, progress)));
        self.has_announced = true;
        self.sound(match action {
            _ if progress.view().is_won() => Sound::Win,
            Action::Undo => Sound::Undo,
            _ if progress.view().sequences().len() > before.sequences().len() => Sound::Sequence,
            Action::Move(_) => Sound::Move,
            Action::Restart => Sound::Shuffle,
            Action::Deal | Action::Draw(_) => Sound::Deal,
        });
    }

    pub fn drop_notice(&mut self) {
        (self.notice, self.lifetime_ms, self.fading) = (None, None, Timer::default());
    }

    /// Takes down a notice that was about the table as it was before this input.
    pub fn drop_stale_notice(&mut self) {
        if !self.is_fresh {
            self.drop_notice();
        }
    }

    pub fn sound(&mut self, sound: Sound) {
        self.sound = Some(sound);
    }

    /// Sounds a puzzle or a drill as it comes to be solved.
    pub fn cheer(&mut self, is_solved: bool) {
        if !std::mem::replace(&mut self.is_solved, is_solved) && is_solved {
            self.sound(Sound::Sequence);
        }
    }

    pub fn poll(&mut self, is_sound_on: bool, io: &mut Io) {
        (self.is_fresh, self.has_announced) = (false, false);
        if let Some(ms) = self.lifetime_ms.take() {
            self.fading = Timer::after(ms, io);
        }
        if self.fading.fires(io) {
            self.drop_notice();
        }
        if let Some(sound) = self.sound.take().filter(|_| is_sound_on) {
            io.page(PageEffect::Sound(sound));
        }
    }
}
