//! How a game came out, and the celebration that comes before that.

use std::cmp::Ordering;

use crate::table::command::PageCommand;
use engine::{Category, Form, Help, Origin, Outcome, Progress, Summary};
use protocol::challenge::{Invitation, Rival};
use protocol::coach::PAR_SECONDS_A_MOVE;
use words::{Duration, Message, NO_FIGURE, Words, message};

use super::panel::{Kind, Panel, itemised, numbers, prompt};
use crate::io::page::Page;
use crate::player::{PlayerData, reviews};
use crate::table::command::{Command, Switch};
use crate::table::game::{Own, Playable};
use crate::table::help::Analysis;

pub fn of_refereed(play: &dyn Playable) -> Panel {
    if play.is_called_off() {
        return prompt(
            message!(LabelCalledOff),
            message!(RefereeCalledOff),
            &[(message!(LabelBackToCompete), Command::Page(PageCommand::Visit(Page::Compete)))],
        );
    }
    let progress = play.progress();
    let title = if progress.view().is_won() { message!(LabelCleared) } else { title(progress, true) };
    let mut ways_on = vec![(message!(LabelSeeHowYouDid), Command::Page(PageCommand::Visit(Page::Contest)))];
    ways_on.extend((progress.moves() > 0).then_some((message!(LabelReview), Command::Review)));
    let deal = vec![(par(), play.par().map_or("…".to_owned(), |par| par.to_string()).message())];
    let panel = prompt(title, message!(RefereeClosedByReferee), &ways_on);
    Panel { kind: Kind::Result, is_a_win: progress.view().is_won(), figures: figures(progress), deal, ..panel }
}

fn par() -> Message {
    message!(LabelPar, seconds = PAR_SECONDS_A_MOVE)
}

/// Nothing where a Classic game wasn't won, since losses are compared by more than the invitation says.
fn against_target(game: &Summary, Rival { score: target, .. }: &Rival) -> Option<Message> {
    let score = (game.outcome == Outcome::Won || game.variant.mode().has_clock()).then_some(game.score);
    Some(match (score.cmp(target), target) {
        (Ordering::Equal, None) => return None,
        (Ordering::Greater, None) => message!(ChallengeBeatTheirLoss),
        (Ordering::Greater, Some(target)) => message!(ChallengeBeatTarget, target = target.to_string()),
        (Ordering::Equal, Some(target)) => message!(ChallengeEqualledTarget, target = target.to_string()),
        (Ordering::Less, target) => message!(ChallengeMissedTarget, target = target.unwrap_or(0).to_string()),
    })
}

pub fn of_own(own: &Own, player: &PlayerData, analysis: &Analysis, invitation: Option<&Invitation>) -> Panel {
    let (game, summary, counted) = (own.game(), own.attempt().summary(), player.counted());
    let is_left_out = player.leaves_out(&summary);
    let others = counted.iter().filter(|other| Category::of(other) == Category::of(&summary) && other.id != summary.id);
    let best = others.filter(|other| other.can_set_best()).map(|other| other.score).max();
    let verdict = if is_left_out { message!(TableBeforeFreshStart) } else { against_best(&summary, best) };
    let is_a_best = !is_left_out && summary.can_set_best() && summary.score > best.unwrap_or(0);
    // Timed is played for points, so only a game that earned none is lost.
    let is_lost = !game.view().is_won() && (game.tally(0).is_none() || !game.is_over() || summary.score == 0);
    let mut ways_on =
        vec![(message!(LabelPlayAnother), Command::Switch(Switch::NewGame)), (message!(LabelReview), Command::Review)];
    ways_on.extend((!game.is_over()).then_some((message!(LabelPlayOn), Command::Switch(Switch::Resume(summary.id)))));
    let is_daily = player.saves.games_of(summary.variant, summary.seed).any(|game| game.origin == Origin::Daily);
    ways_on.extend(
        (is_daily && summary.origin != Origin::Pasted)
            .then_some((message!(LabelDailyResults), Command::Page(PageCommand::Visit(Page::Daily)))),
    );
    if invitation.is_some() && summary.is_decided() {
        ways_on.insert(0, (message!(LabelCompareResults), Command::Page(PageCommand::Challenge)));
    } else if summary.origin != Origin::Pasted && summary.is_decided() && !is_lost {
        ways_on.push((message!(LabelChallengeAFriend), Command::Page(PageCommand::Challenge)));
    }
    let title = if game.is_over() { title(game, summary.time_limit.is_some()) } else { message!(LabelGaveUp) };
    let mut panel = prompt(title, verdict, &ways_on);
    let is_entry = player.saves.entry(game.deal()).is_some_and(|entry| entry.id == summary.id);
    let is_ranked = summary.help == Help::Unaided && summary.time_limit.is_some() == summary.variant.mode().has_clock();
    let rival = invitation.and_then(|invitation| invitation.rival.as_ref()).filter(|_| is_entry && is_ranked);
    panel.text.extend(rival.and_then(|rival| against_target(&summary, rival)));
    panel.text.extend(analysis.hindsight());
    let meanwhile = if analysis.has_failed { NO_FIGURE.message() } else { "…".message() };
    panel.deal = vec![(message!(LabelDealGrade), analysis.grade.clone().unwrap_or(meanwhile.clone()))];
    let coachs =
        if game.tally(0).is_some() { Some(par()) } else { game.view().is_won().then_some(message!(LabelCoach)) };
    panel.deal.extend(coachs.map(|name| (name, analysis.coach.clone().unwrap_or(meanwhile))));
    panel.figures = figures(game);
    panel.figures.push((message!(LabelTimePlayed), Duration(summary.played_ms).message()));
    if summary.counts() && !is_left_out && game.view().is_won() {
        panel.record = record(&summary, &counted, player);
    }
    Panel { kind: Kind::Result, is_a_win: game.view().is_won(), is_a_best, ..panel }
}

/// What lies over the cards while they dance before this result.
pub fn celebration(result: &Panel) -> Panel {
    let (kind, title) = if result.is_a_best {
        (Kind::Triumph, message!(LabelNewBest))
    } else {
        (Kind::Celebration, result.title.clone())
    };
    Panel {
        kind,
        text: Vec::new(),
        ..prompt(title, result.text[0].clone(), &[(message!(LabelSkip), Command::Dismiss)])
    }
}

fn record(game: &Summary, counted: &[Summary], player: &PlayerData) -> Vec<(Message, Message)> {
    let coachs = || reviews::coachs_win_percent(Category::of(game), counted, &player.saves);
    let form = Form::of(Category::of(game), counted);
    vec![
        (message!(LabelGamesWon), form.won.to_string().message()),
        (message!(LabelWinRate), message!(LabelPercent, percent = form.win_percent().unwrap_or(0))),
        match game.is_no_undo {
            true => (
                message!(LabelCoachWinRate),
                coachs().map_or(NO_FIGURE.message(), |percent| message!(LabelPercent, percent)),
            ),
            false => (message!(LabelStreak), form.streak.to_string().message()),
        },
    ]
}

fn title(progress: &Progress, is_timed: bool) -> Message {
    match progress.seconds_left() {
        _ if progress.view().is_won() => message!(LabelWon),
        Some(0) if is_timed => message!(LabelTimeUp),
        _ => message!(LabelEnded),
    }
}

fn figures(progress: &Progress) -> Vec<(Message, Message)> {
    match progress.tally(progress.seconds_left().unwrap_or(0)) {
        Some(tally) => itemised(tally),
        None => numbers(&[(message!(LabelScore), progress.score()), (message!(LabelMoves), progress.moves())]),
    }
}

fn against_best(summary: &Summary, best: Option<u32>) -> Message {
    let (variant, score) = (summary.variant, summary.score);
    match (summary.outcome, best) {
        _ if summary.origin == Origin::Pasted => message!(TablePastedCountsNowhere),
        (Outcome::Unplayed, _) => message!(TableNoMovesCountNowhere),
        (Outcome::Left, _) if summary.is_over => message!(TableStaysALoss),
        (Outcome::Left, _) => message!(TableCountsAsALoss),
        (Outcome::Won, _) if summary.help != Help::Unaided => message!(TableAssistedCountsApart),
        _ if summary.help != Help::Unaided => message!(TableAssistedSetsNoBest),
        _ if !summary.can_set_best() => message!(TableUntimedSetsNoBest),
        (_, None) if score == 0 => message!(TableNoPoints),
        (_, None) => message!(TableFirstBest, score, game = variant),
        (_, Some(best)) if score > best => message!(TableNewBest, game = variant, was = best),
        (_, Some(best)) if score == best => message!(TableEqualsBest, game = variant),
        (_, Some(best)) => message!(TableBestIs, game = variant, best),
    }
}
