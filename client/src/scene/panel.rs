//! What is laid over the cards: the start, a pause, a question, the result.

use engine::{Help, Origin, Outcome, Progress, Summary, Tally};
use words::table::Message;
use words::{Duration, Label};

use super::button::Button;
use crate::cards::{Cards, still};
use crate::command::{Command, Question, Switch};
use crate::cue::Page;
use crate::game::{Cover, Own};
use crate::help::Analysis;
use crate::phase::Query;
use crate::saves::Saves;

#[derive(Clone, Debug, PartialEq)]
pub struct Panel {
    pub kind: Kind,
    pub title: Label,
    pub text: Vec<Message>,
    /// Each a name and a figure.
    pub figures: Vec<(Label, Label)>,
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
    Result,
    Win,
}

/// One of the ways that a game went.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub cards: Cards,
    pub place: Message,
    pub at: u64,
    pub button: Button,
}

fn prompt(title: Label, text: Message, choices: &[(Label, Command)]) -> Panel {
    let choices = choices.iter().map(|&(label, command)| Button::new(label, command)).collect();
    Panel { kind: Kind::Prompt, title, text: vec![text], figures: Vec::new(), lines: Vec::new(), choices }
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
        Query::Adopt(games) => {
            let mut panel =
                prompt(Label::AskToAdopt, Message::GuestGames(games), &[(Label::AddThem, yes), (Label::NotMine, no)]);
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

pub fn refereed_result(progress: &Progress) -> Panel {
    let title = if progress.view().is_won() { Label::Cleared } else { title(progress, true) };
    let way_on = (Label::SeeHowYouDid, Command::Visit(Page::Contest));
    Panel {
        kind: result_kind(progress),
        figures: figures(progress),
        ..prompt(title, Message::ClosedByReferee, &[way_on])
    }
}

pub fn result(own: &Own, saves: &Saves, analysis: &Analysis) -> Panel {
    let (game, summary) = (own.game(), own.attempt().summary());
    let others = saves.summaries().filter(|other| other.variant == summary.variant && other.id != summary.id);
    let best = others.filter(|other| other.can_set_best()).map(|other| other.score).max();
    let mut ways_on = vec![
        (Label::PlayAnother, Command::Switch(Switch::NewGame)),
        (Label::Replay, Command::Review),
        (Label::Solution, Command::Ask(Question::Solution)),
    ];
    ways_on.extend((!game.is_over()).then_some((Label::PlayOn, Command::Switch(Switch::Resume(summary.id)))));
    ways_on.extend((summary.origin == Origin::Daily).then_some((Label::DailyResults, Command::Visit(Page::Daily))));
    let title = if game.is_over() { title(game, summary.time_limit.is_some()) } else { Label::GaveUp };
    let mut panel = prompt(title, against_best(&summary, best), &ways_on);
    panel.text.extend(analysis.has_failed.then_some(Message::SolverUnavailable));
    let time = vec![(Label::TimePlayed, Label::Clock(Duration(summary.played_ms)))];
    Panel { kind: result_kind(game), figures: [figures(game), time, analysis.figures()].concat(), ..panel }
}

fn result_kind(progress: &Progress) -> Kind {
    if progress.view().is_won() { Kind::Win } else { Kind::Result }
}

fn title(progress: &Progress, is_timed: bool) -> Label {
    match progress.seconds_left() {
        _ if progress.view().is_won() => Label::Won,
        Some(0) if is_timed => Label::TimeUp,
        _ => Label::Ended,
    }
}

fn figures(progress: &Progress) -> Vec<(Label, Label)> {
    match progress.tally(progress.seconds_left().unwrap_or(0)) {
        Some(tally) => itemised(tally),
        None => numbers(&[
            (Label::Score, progress.score()),
            (Label::Moves, progress.moves()),
            (Label::Undos, progress.undos()),
        ]),
    }
}

fn itemised(tally: Tally) -> Vec<(Label, Label)> {
    numbers(&[
        (Label::CardsTurnedUp(tally.cards_turned_up), tally.card_points),
        (Label::Sequences(tally.sequences), tally.sequence_points),
        (Label::TimeBonus, tally.time_bonus),
        (Label::FreeColumnBonus, tally.free_column_bonus),
        (Label::Score, tally.total()),
    ])
}

fn numbers(rows: &[(Label, u32)]) -> Vec<(Label, Label)> {
    rows.iter().map(|&(name, number)| (name, Label::Number(number))).collect()
}

fn against_best(summary: &Summary, best: Option<u32>) -> Message {
    let (variant, score) = (summary.variant, summary.score);
    match (summary.outcome, best) {
        _ if summary.origin == Origin::Pasted => Message::PastedCountsNowhere,
        (Outcome::Unplayed, _) => Message::NoMovesCountNowhere,
        (Outcome::Left, _) if summary.is_over => Message::StaysALoss,
        (Outcome::Left, _) => Message::GivenUpIsALoss,
        (Outcome::Won, _) if summary.help != Help::Unaided => Message::AssistedCountsApart,
        _ if summary.help != Help::Unaided => Message::AssistedSetsNoBest,
        _ if !summary.can_set_best() => Message::UntimedSetsNoBest,
        (_, None) if score == 0 => Message::NoPoints,
        (_, None) => Message::FirstBest(variant, score),
        (_, Some(best)) if score > best => Message::NewBest(variant, best),
        (_, Some(best)) if score == best => Message::EqualsBest(variant),
        (_, Some(best)) => Message::BestIs(variant, best),
    }
}
