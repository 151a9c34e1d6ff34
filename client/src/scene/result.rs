//! How a game came out, and the celebration that comes before that.

use engine::{Category, Form, Help, Origin, Outcome, Progress, Summary};
use protocol::coach;
use words::table::Message;
use words::{Duration, Label};

use super::panel::{Kind, Panel, itemised, numbers, prompt};
use crate::command::{Command, Switch};
use crate::cue::Page;
use crate::game::{Own, Play};
use crate::help::Analysis;
use crate::library::Library;

pub fn of_refereed(play: &dyn Play) -> Panel {
    if play.is_called_off() {
        return prompt(Label::CalledOff, Message::CalledOff, &[(Label::BackToCompete, Command::Visit(Page::Compete))]);
    }
    let progress = play.progress();
    let title = if progress.view().is_won() { Label::Cleared } else { title(progress, true) };
    let way_on = (Label::SeeHowYouDid, Command::Visit(Page::Contest));
    let panel = prompt(title, Message::ClosedByReferee, &[way_on]);
    Panel { kind: Kind::Result, is_a_win: progress.view().is_won(), figures: figures(progress), ..panel }
}

pub fn of_own(own: &Own, library: &Library, analysis: &Analysis, is_challenged: bool) -> Panel {
    let (game, summary, counted) = (own.game(), own.attempt().summary(), library.counted());
    let is_left_out = library.leaves_out(&summary);
    let others = counted.iter().filter(|other| Category::of(other) == Category::of(&summary) && other.id != summary.id);
    let best = others.filter(|other| other.can_set_best()).map(|other| other.score).max();
    let verdict = if is_left_out { Message::BeforeFreshStart } else { against_best(&summary, best) };
    let mut ways_on = vec![(Label::PlayAnother, Command::Switch(Switch::NewGame)), (Label::Review, Command::Review)];
    ways_on.extend((!game.is_over()).then_some((Label::PlayOn, Command::Switch(Switch::Resume(summary.id)))));
    let is_daily = library.saves.games_of(summary.variant, summary.seed).any(|game| game.origin == Origin::Daily);
    ways_on.extend(
        (is_daily && summary.origin != Origin::Pasted).then_some((Label::DailyResults, Command::Visit(Page::Daily))),
    );
    if is_challenged && summary.is_decided() {
        ways_on.insert(0, (Label::CompareResults, Command::Challenge));
    } else if summary.origin != Origin::Pasted && summary.is_decided() {
        ways_on.push((Label::ChallengeAFriend, Command::Challenge));
    }
    let title = if game.is_over() { title(game, summary.time_limit.is_some()) } else { Label::GaveUp };
    let mut panel = prompt(title, verdict, &ways_on);
    panel.text.extend(analysis.hindsight());
    let meanwhile = if analysis.has_failed { Label::Hidden } else { Label::Pending };
    panel.deal = vec![
        (Label::DealGrade, analysis.grade.unwrap_or(meanwhile)),
        (Label::Coach, analysis.coach.unwrap_or(meanwhile)),
    ];
    panel.figures = figures(game);
    panel.figures.push((Label::TimePlayed, Label::Clock(Duration(summary.played_ms))));
    if summary.counts() && !is_left_out {
        panel.record = record(&summary, &counted);
    }
    Panel { kind: Kind::Result, is_a_win: game.view().is_won(), ..panel }
}

/// What lies over the cards while they dance before this result.
pub fn celebration(result: &Panel) -> Panel {
    let is_a_best = matches!(result.text[0], Message::NewBest(..) | Message::FirstBest(..));
    let (kind, title) = if is_a_best { (Kind::Triumph, Label::NewBest) } else { (Kind::Celebration, result.title) };
    Panel { kind, text: Vec::new(), ..prompt(title, result.text[0].clone(), &[(Label::Skip, Command::Dismiss)]) }
}

fn record(game: &Summary, counted: &[Summary]) -> Vec<(Label, Label)> {
    let form = Form::of(Category::of(game), counted);
    vec![
        (Label::GamesWon, Label::Number(form.won)),
        (Label::WinRate, Label::Percent(form.win_percent().unwrap_or(0))),
        match game.is_no_undo {
            true => (Label::CoachWinRate, Label::Percent(coach::win_percent(game.variant))),
            false => (Label::Streak, Label::Number(form.streak)),
        },
    ]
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
