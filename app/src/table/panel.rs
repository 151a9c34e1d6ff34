//! What is laid over the cards: the start, a pause, a question, the result.

use engine::{Game, Help, Origin, Outcome, Progress, Summary, Tally};
use leptos::prelude::*;

use super::command::Command;
use super::help::Question;
use super::play::{Cover, Own};
use super::refereed::Refereed;
use super::state::Table;
use crate::store::Store;
use crate::{browser, words};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Panel {
    pub title: &'static str,
    pub text: String,
    pub figures: Vec<(String, String)>,
    /// The first is the main one.
    pub choices: Vec<(String, Command)>,
    pub is_result: bool,
    pub celebrates: bool,
}

fn choices(choices: &[(&str, Command)]) -> Vec<(String, Command)> {
    choices.iter().map(|&(label, command)| (label.to_owned(), command)).collect()
}

impl Table {
    pub fn current_panel(self) -> Option<Panel> {
        let play = self.play.read();
        if self.review.read().is_some() {
            return None;
        }
        match play.own() {
            Some(own) if play.is_done() => return Some(result(own, &Store::here().summaries())),
            Some(own) if play.needs_pick() && self.is_ready.get() => return Some(conflict(own)),
            None if play.is_done() => return Some(refereed_result(play.progress())),
            _ => {}
        }
        if self.is_asking_to_end.get() {
            return Some(ending(
                play.progress().tally(play.seconds_left(self.tick.get())).filter(|_| !play.is_behind()),
            ));
        }
        if let Some(game) = play.refereed() {
            return Some(refereed_cover(play.cover()?, game));
        }
        Some(match play.cover()? {
            Cover::AwaitingGo => Panel {
                title: "Timed Spider",
                text: "Ten minutes, six sequences. The cards show when the clock starts.".to_owned(),
                choices: choices(&[("Go", Command::Go), ("Practise untimed", Command::RestartUntimed)]),
                ..Panel::default()
            },
            Cover::Paused => Panel {
                title: "Paused",
                text: "The clock has stopped, and the cards are hidden.".to_owned(),
                choices: choices(&[("Resume", Command::Go)]),
                ..Panel::default()
            },
        })
    }
}

fn refereed_cover(cover: Cover, game: &Refereed) -> Panel {
    let (title, text, go) = match cover {
        Cover::AwaitingGo => {
            let limit = words::duration(u64::from(game.time_limit) * 1000);
            (
                "Ready?",
                format!("You have {limit}. The clock starts when you say go, or by itself within a minute."),
                "Go",
            )
        }
        Cover::Paused => {
            ("Paused", format!("The clock starts by itself in {}.", words::duration(game.pause_ms_left)), "Resume")
        }
    };
    Panel { title, text, choices: choices(&[(go, Command::Go)]), ..Panel::default() }
}

fn refereed_result(progress: &Progress) -> Panel {
    Panel {
        title: if progress.view().is_won() { "Table cleared!" } else { title(progress, true) },
        text: "The referee has closed the game, with this score.".to_owned(),
        figures: figures(progress),
        choices: choices(&[("See how you did", Command::VisitContest)]),
        is_result: true,
        celebrates: progress.view().is_won(),
    }
}

fn ending(tally: Option<Tally>) -> Panel {
    Panel {
        title: "End this game?",
        text: "It pays what you have now, and can't be resumed.".to_owned(),
        figures: tally.map(itemised).unwrap_or_default(),
        choices: choices(&[("Keep playing", Command::Dismiss), ("End game", Command::End)]),
        ..Panel::default()
    }
}

fn conflict(own: &Own) -> Panel {
    let choice = |(index, (at, game)): (usize, (u64, Game))| {
        let place = if game.actions() == own.game.actions() { "The one on this table" } else { "The other one" };
        let moves = words::count(game.moves() as usize, "move");
        (format!("{place}: {moves}, score {}, {}", game.score(), browser::date(at)), Command::PickLine(index))
    };
    Panel {
        title: "This game went two ways",
        text: "It was played differently on another device or tab. Pick the line to go on with; both are kept."
            .to_owned(),
        choices: own.attempt.lines().into_iter().enumerate().map(choice).collect(),
        ..Panel::default()
    }
}

fn result(own: &Own, history: &[Summary]) -> Panel {
    let (progress, summary) = (&own.game, own.attempt.summary());
    let others = history.iter().filter(|other| other.variant == summary.variant && other.id != summary.id);
    let best = others.filter(|other| other.can_set_best()).map(|other| other.score).max();
    let mut figures = figures(progress);
    let mut ways_on = vec![
        ("Play another", Command::NewGame),
        ("Replay", Command::Review),
        ("Solution", Command::Ask(Question::Solution)),
    ];
    ways_on.extend((!progress.is_over()).then_some(("Play on", Command::Resume(summary.id))));
    ways_on.extend((summary.origin == Origin::Daily).then_some(("Daily results", Command::Visit("/daily"))));
    figures.push(("Time played".to_owned(), words::duration(summary.played_ms)));
    Panel {
        title: if progress.is_over() { title(progress, summary.time_limit.is_some()) } else { "You gave up" },
        text: against_best(&summary, best),
        figures,
        choices: choices(&ways_on),
        is_result: true,
        celebrates: progress.view().is_won(),
    }
}

fn title(progress: &Progress, is_timed: bool) -> &'static str {
    match progress.seconds_left() {
        _ if progress.view().is_won() => "You won!",
        Some(0) if is_timed => "Time's up",
        _ => "Game ended",
    }
}

fn figures(progress: &Progress) -> Vec<(String, String)> {
    match progress.tally(progress.seconds_left().unwrap_or(0)) {
        Some(tally) => itemised(tally),
        None => [("Score", progress.score()), ("Moves", progress.moves()), ("Undos", progress.undos())]
            .map(|(name, figure)| (name.to_owned(), figure.to_string()))
            .into(),
    }
}

fn itemised(tally: Tally) -> Vec<(String, String)> {
    [
        (format!("Cards turned up ({})", tally.cards_turned_up), tally.card_points),
        (format!("Sequences ({})", tally.sequences), tally.sequence_points),
        ("Time bonus".to_owned(), tally.time_bonus),
        ("Free Column bonus".to_owned(), tally.free_column_bonus),
        ("Score".to_owned(), tally.total()),
    ]
    .map(|(name, points)| (name, points.to_string()))
    .into()
}

fn against_best(summary: &Summary, best: Option<u32>) -> String {
    let game = words::variant(summary.variant);
    match best {
        _ if summary.origin == Origin::Pasted => "A pasted game doesn't count in your statistics.".to_owned(),
        _ if summary.help != Help::Unaided => "An assisted game is counted apart, and sets no best score.".to_owned(),
        _ if !summary.counts() => "A game with no moves doesn't count in your statistics.".to_owned(),
        _ if summary.outcome == Outcome::Left => "That counts as a loss. If you play on, it is assisted.".to_owned(),
        _ if !summary.can_set_best() => "An untimed game sets no best score.".to_owned(),
        None if summary.score == 0 => "No points this time.".to_owned(),
        None => format!("{} is your first best score in {game}.", summary.score),
        Some(best) if summary.score > best => format!("A new best score in {game}, up from {best}."),
        Some(best) if summary.score == best => format!("That equals your best score in {game}."),
        Some(best) => format!("Your best score in {game} is {best}."),
    }
}
