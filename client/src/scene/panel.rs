//! What is laid over the cards: the start, a pause, a question.

use engine::Tally;
use words::Label;
use words::table::Message;

use crate::button::Button;
use crate::cards::{Cards, still};
use crate::command::{Command, Switch};
use crate::game::{Cover, Own};
use crate::phase::Query;

#[derive(Clone, Debug, PartialEq)]
pub struct Panel {
    pub kind: Kind,
    pub title: Label,
    pub text: Vec<Message>,
    /// Each a name and a figure.
    pub figures: Vec<(Label, Label)>,
    /// The same, of the deal.
    pub deal: Vec<(Label, Label)>,
    /// The same, for all the player's games of this kind.
    pub record: Vec<(Label, Label)>,
    pub is_a_win: bool,
    pub lines: Vec<Line>,
    /// The first is the main one.
    pub choices: Vec<Button>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// The player asked for it, so its main choice takes the focus.
    Prompt,
    /// It came unasked, so no choice takes the focus: the next key may have been meant for the cards.
    Interruption,
    /// The cards dance, and a press anywhere skips that.
    Celebration,
    /// The same, for a new best score.
    Triumph,
    Result,
}

/// One of the ways that a game went.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub cards: Cards,
    pub place: Message,
    pub at: u64,
    pub button: Button,
}

pub fn prompt(title: Label, text: Message, choices: &[(Label, Command)]) -> Panel {
    let choices = choices.iter().map(|&(label, command)| Button::new(label, command)).collect();
    let (figures, deal, record, lines) = Default::default();
    Panel { kind: Kind::Prompt, title, text: vec![text], figures, deal, record, is_a_win: false, lines, choices }
}

pub fn cover(cover: Cover) -> Panel {
    let (go, resume) = ((Label::Go, Command::Go), (Label::Resume, Command::Go));
    let untimed = (Label::PractiseUntimed, Command::Switch(Switch::RestartUntimed));
    match cover {
        Cover::AwaitingGo => prompt(Label::TimedSpider, Message::BeforeTimed, &[go, untimed]),
        Cover::Paused => prompt(Label::Paused, Message::ClockStopped, &[resume]),
        Cover::AwaitingReferee(limit) => prompt(Label::Ready, Message::BeforeRefereed(limit), &[go]),
        Cover::PausedByReferee(wait) => prompt(Label::Paused, Message::ResumesIn(wait), &[resume]),
        Cover::Pausing => prompt(Label::Paused, Message::PauseOnItsWay, &[resume]),
        Cover::Ending => prompt(Label::Ending, Message::EndOnItsWay, &[]),
        Cover::Unknown => prompt(Label::RefereedGame, Message::NothingKnownOffline, &[]),
        Cover::SettingOut => prompt(Label::Puzzles, Message::SettingOutPuzzle, &[]),
        Cover::NoPuzzle => prompt(Label::Puzzles, Message::PuzzleUnavailable, &[]),
    }
}

/// `tally` is what ending would pay.
pub fn query(query: Query, tally: Option<Tally>, is_armed: bool) -> Panel {
    let (yes, no) = (Command::Answer(true), Command::Answer(false));
    match query {
        Query::End => Panel {
            figures: tally.map(itemised).unwrap_or_default(),
            ..prompt(Label::AskToEnd, Message::EndingIsFinal, &[(Label::KeepPlaying, no), (Label::EndGame, yes)])
        },
        Query::GiveUp => {
            prompt(Label::AskToGiveUp, Message::GivingUpIsFinal, &[(Label::KeepPlaying, no), (Label::GiveUp, yes)])
        }
        Query::LoseRank(_) => {
            prompt(Label::AskToLoseRank, Message::HelpCostsRank, &[(Label::Cancel, no), (Label::GoAhead, yes)])
        }
        Query::Adopt(offer) => {
            let (title, text, accept) = offer.words();
            let mut panel = prompt(title, Message::Saving(text), &[(accept, yes), (Label::NotMine, no)]);
            panel.choices.iter_mut().for_each(|choice| choice.is_enabled = is_armed);
            Panel { kind: Kind::Interruption, ..panel }
        }
    }
}

pub fn conflict(own: &Own, is_armed: bool) -> Panel {
    let line = |(index, (at, game)): (usize, (u64, engine::Game))| {
        let is_on_this_table = game.actions() == own.game().actions();
        let label = Label::Line { is_on_this_table, moves: game.moves(), score: game.score() };
        let button = Button::new(label, Command::PickLine(index)).enabled_if(is_armed);
        let line =
            Line { cards: still(game.view()), place: Message::PlayedOn(own.attempt().device(index)), at, button };
        // One that was finished after an earlier pick is out of the running.
        (!game.is_over()).then_some(line)
    };
    let lines = own.attempt().lines().into_iter().enumerate().filter_map(line).collect();
    Panel { kind: Kind::Interruption, lines, ..prompt(Label::TwoWays, Message::TwoWays, &[]) }
}

pub fn itemised(tally: Tally) -> Vec<(Label, Label)> {
    numbers(&[
        (Label::CardsTurnedUp(tally.cards_turned_up), tally.card_points),
        (Label::Sequences(tally.sequences), tally.sequence_points),
        (Label::TimeBonus, tally.time_bonus),
        (Label::FreeColumnBonus, tally.free_column_bonus),
        (Label::Score, tally.total()),
    ])
}

pub fn numbers(rows: &[(Label, u32)]) -> Vec<(Label, Label)> {
    rows.iter().map(|&(name, number)| (name, Label::Number(number))).collect()
}
