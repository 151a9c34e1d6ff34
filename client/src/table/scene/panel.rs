//! What is laid over the cards: the start, a pause, a question.

use crate::table::command::{GameCommand, Prompt};
use engine::{Device, Tally};
use words::{Message, Words, message};

use crate::table::board::cards::{Cards, still};
use crate::table::button::Button;
use crate::table::command::{Command, Switch};
use crate::table::game::{Cover, Own, Unset};
use crate::table::phase::Query;

#[derive(Clone, Debug, PartialEq)]
pub struct Panel {
    pub kind: Kind,
    pub title: Message,
    pub text: Vec<Message>,
    /// Each a name and a figure.
    pub figures: Vec<(Message, Message)>,
    /// The same, of the deal.
    pub deal: Vec<(Message, Message)>,
    /// The same, for all the player's games of this kind.
    pub record: Vec<(Message, Message)>,
    pub is_a_win: bool,
    pub is_a_best: bool,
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

pub fn prompt(title: Message, text: Message, choices: &[(Message, Command)]) -> Panel {
    let choices = choices.iter().map(|(label, command)| Button::new(label.clone(), *command)).collect();
    let (figures, deal, record, lines) = Default::default();
    Panel {
        kind: Kind::Prompt,
        title,
        text: vec![text],
        figures,
        deal,
        record,
        is_a_win: false,
        is_a_best: false,
        lines,
        choices,
    }
}

pub fn cover(cover: Cover) -> Panel {
    let (go, resume) =
        ((message!(LabelGo), Command::Game(GameCommand::Go)), (message!(LabelResume), Command::Game(GameCommand::Go)));
    let untimed = (message!(LabelPractiseUntimed), Command::Switch(Switch::RestartUntimed));
    match cover {
        Cover::AwaitingGo => prompt(message!(LabelTimedSpider), message!(TableBeforeTimed), &[go, untimed]),
        Cover::Paused => prompt(message!(LabelPaused), message!(TableClockStopped), &[resume]),
        Cover::AwaitingReferee(limit) => prompt(message!(LabelReady), message!(RefereeBeforeRefereed, limit), &[go]),
        Cover::PausedByReferee(wait) => prompt(message!(LabelPaused), message!(RefereeResumesIn, wait), &[resume]),
        Cover::Pausing => prompt(message!(LabelPaused), message!(RefereePauseOnItsWay), &[resume]),
        Cover::Ending => prompt(message!(LabelEnding), message!(RefereeEndOnItsWay), &[]),
        Cover::Unknown => prompt(message!(LabelRefereedGame), message!(RefereeNothingKnownOffline), &[]),
        Cover::SettingOut => prompt(message!(LabelPuzzles), message!(PuzzleSettingOutPuzzle), &[]),
        Cover::NoPuzzle(why) => {
            let text = match why {
                Unset::NoWorker => message!(PuzzleUnavailable),
                Unset::NoGame => message!(TableNotInThisBrowser),
                Unset::Unfinished => message!(DrillGameUnfinished),
                Unset::NoDrill => message!(DrillNone),
            };
            prompt(message!(LabelPuzzles), text, &[])
        }
    }
}

/// `tally` is what ending would pay.
pub fn query(query: Query, tally: Option<Tally>, is_armed: bool) -> Panel {
    let (yes, no) = (Command::Prompt(Prompt::Answer(true)), Command::Prompt(Prompt::Answer(false)));
    match query {
        Query::End => Panel {
            figures: tally.map(itemised).unwrap_or_default(),
            ..prompt(
                message!(LabelAskToEnd),
                message!(TableEndingIsFinal),
                &[(message!(LabelKeepPlaying), no), (message!(LabelEndGame), yes)],
            )
        },
        Query::GiveUp | Query::LookBack => prompt(
            message!(LabelAskToGiveUp),
            if query == Query::GiveUp { message!(TableGivingUpIsFinal) } else { message!(TableReviewNeedsAnEnd) },
            &[(message!(LabelKeepPlaying), no), (message!(LabelGiveUp), yes)],
        ),
        Query::Assist(_) => prompt(
            message!(LabelAskTheSolver),
            message!(TableSolverAssists),
            &[(message!(LabelCancel), no), (message!(LabelGoAhead), yes)],
        ),
        Query::LoseRank(_) => prompt(
            message!(LabelAskToLoseRank),
            message!(TableHelpCostsRank),
            &[(message!(LabelCancel), no), (message!(LabelGoAhead), yes)],
        ),
        Query::Adopt(offer) => {
            let (title, text, accept) = offer.words();
            let mut panel = prompt(title, text, &[(accept, yes), (message!(LabelNotMine), no)]);
            panel.choices.iter_mut().for_each(|choice| choice.is_enabled = is_armed);
            Panel { kind: Kind::Interruption, ..panel }
        }
    }
}

pub fn conflict(own: &Own, is_armed: bool) -> Panel {
    let line = |(index, (at, game)): (usize, (u64, engine::Game))| {
        let (moves, score) = (game.moves(), game.score());
        let label = match game.actions() == own.game().actions() {
            true => message!(LabelThisLine, moves, score),
            false => message!(LabelTheOtherLine, moves, score),
        };
        let place = match own.attempt().device(index) {
            Some(Device::Phone) => message!(TablePlayedOnPhone),
            Some(Device::Tablet) => message!(TablePlayedOnTablet),
            Some(Device::Computer) => message!(TablePlayedOnComputer),
            _ => message!(TableLastPlayed),
        };
        let button = Button::new(label, Command::Game(GameCommand::PickLine(index))).enabled_if(is_armed);
        let line = Line { cards: still(game.view()), place, at, button };
        // One that was finished after an earlier pick is out of the running.
        (!game.is_over()).then_some(line)
    };
    let lines = own.attempt().lines().into_iter().enumerate().filter_map(line).collect();
    Panel { kind: Kind::Interruption, lines, ..prompt(message!(LabelTwoWays), message!(TableTwoWays), &[]) }
}

pub fn itemised(tally: Tally) -> Vec<(Message, Message)> {
    numbers(&[
        (message!(LabelCardsTurnedUp, cards = tally.cards_turned_up), tally.card_points),
        (message!(LabelSequences, sequences = tally.sequences), tally.sequence_points),
        (message!(LabelTimeBonus), tally.time_bonus),
        (message!(LabelFreeColumnBonus), tally.free_column_bonus),
        (message!(LabelScore), tally.total()),
    ])
}

pub fn numbers(rows: &[(Message, u32)]) -> Vec<(Message, Message)> {
    rows.iter().map(|(name, number)| (name.clone(), number.to_string().message())).collect()
}
