use axum::Form;
use axum::extract::Path;
use axum::extract::rejection::FormRejection;
use axum::response::{IntoResponse, Redirect, Response};
use backend::tournaments::{self, Eligibility, Stage, Stakes, Standing, Tournament};
use backend::{Error, Result, chips};
use leptos::prelude::*;
use words::{Duration, Suits, Words, list, message, tr};

use super::links::{game_link, replay_link, tournament_link};
use super::matches::afterwards;
use crate::site::ranking::{self, Entry, cell, player};
use crate::site::text::{Mark, marked};
use crate::site::{Page, Rendered, SignedIn, Visitor, now, time};
use crate::{art, sharing};

pub async fn page(visitor: Visitor, Path(id): Path<String>) -> Response {
    visitor.answer(render(&visitor, &id)).await
}

pub async fn enter(
    SignedIn { visitor, member }: SignedIn,
    Path(id): Path<String>,
    shown: Result<Form<Stakes>, FormRejection>,
) -> Response {
    let work = async {
        let Form(shown) = shown.map_err(Error::malformed)?;
        let game = visitor.enter_tournament(&member, &id, Some(shown)).await?;
        Ok(Redirect::to(&game_link(&game)).into_response())
    };
    visitor.answer(work).await
}

/// Its terms, and then how far it has come.
pub fn outline(tournament: &Tournament) -> AnyView {
    let stage = match tournament.stage {
        Stage::Open => message!(CompeteEntriesClose),
        Stage::Closed => message!(CompeteEntriesClosed),
        Stage::Settled => message!(CompeteSettled),
        Stage::Refunded => message!(CompeteRefunded),
    };
    (terms(tournament) + " ", marked(stage, [Mark::view(time(tournament.closes_at))])).rendered()
}

fn terms(&Tournament { suits, time_limit, fee, entrants, .. }: &Tournament) -> String {
    let (suits, limit) = (Suits(suits), Duration(u64::from(time_limit) * 1000));
    if fee == 0 {
        tr!(CompeteFreeTerms, entrants, suits, limit)
    } else {
        tr!(CompeteTerms, suits, limit, fee, entrants)
    }
}

async fn render(visitor: &Visitor, id: &str) -> Result<Response> {
    let (db, viewer, now) = (visitor.db(), visitor.member.as_ref(), now());
    let tournament = tournaments::get(db, viewer, id, now).await?;
    let eligibility = tournaments::eligibility(db, viewer, id, now).await?;
    let standings = tournaments::standings(db, viewer, id, now).await?;
    let has_finished = standings.top.iter().chain(&standings.own).any(|row| row.is_viewer && row.score.is_some());
    let is_settled = matches!(tournament.stage, Stage::Settled | Stage::Refunded);
    let (mut balance, mut own_game_over) = (0, None);
    if let Some(member) = viewer {
        balance = chips::balance(db, member, now).await?;
        if let Some(game) = &tournament.own_game {
            own_game_over = afterwards(visitor, member, game, has_finished, is_settled).await?;
        }
    }
    // Of the standings, only what the viewer may see counts as a change.
    let finished = has_finished.then(|| standings.top.iter().filter(|row| row.score.is_some()).count());
    let own_game = tournament.own_game.clone();
    let entry = move |row: Standing| {
        let mut cells = vec![cell(row.score.map_or(tr!(CompeteStillPlaying), |score| score.to_string()))];
        if is_settled {
            let replay = replay_link(&row.game_id, own_game.as_deref().filter(|_| !row.is_viewer));
            cells.extend([cell(row.prize), view! { <a href=replay>{tr!(CompeteReplay)}</a> }.rendered()]);
        }
        Entry { place: row.place, name: player(row.name), is_viewer: row.is_viewer, cells }
    };
    let headings: &[_] = if is_settled {
        &[message!(CompeteScore), message!(CompetePrize), message!(CompeteGame)]
    } else {
        &[message!(CompeteScore)]
    };
    // Any other visitor could be an entrant who has signed out, and would learn the score to beat.
    let standings = match is_settled || has_finished {
        true => ranking::table(standings, headings, message!(CompeteNobodyEntered), entry),
        false => art::nothing_yet(tr!(CompeteHiddenUntilPlayed)),
    };
    let host = Mark::view(player(tournament.host.clone()));
    let link = (tournament.stage == Stage::Open)
        .then(|| sharing::link(format!("{}{}", visitor.origin, tournament_link(id)), None));
    let lead = view! { <p>{outline(&tournament)}</p> };
    let page = Page::new(visitor, &tournament.name).hand("QC QD QS QH").lead(lead);
    let page = if is_settled {
        page
    } else {
        page.waiting((tournament.stage, tournament.entrants, finished, Stakes::of(&tournament)))
    };
    Ok(page.preview(terms(&tournament), visitor.path.clone()).document(|| {
        let hosting = (link.is_some() || !tournament.is_daily).then(|| {
            view! {
                <div class="sheet">
                    {(!tournament.is_daily).then(|| view! { <p>{marked(message!(CompeteHostedBy), [host])}</p> })}
                    {(!tournament.is_public).then(|| view! { <p>{tr!(CompeteUnlisted)}</p> })}
                    {link}
                    {tournament.can_change.then(|| changes(id))}
                </div>
            }
            .rendered()
        });
        // A host who has just made it wants its link.
        let (first, last) = if tournament.can_change { (hosting, None) } else { (None, hosting) };
        view! {
            {first}
            {prizes(&tournament).map(|prizes| view! { <p>{prizes}</p> })}
            {(tournament.fee > 0 && !is_settled).then(|| view! { <p>{tr!(CompetePrizeSplit)}</p> })}
            {way_in(visitor, eligibility, &tournament, balance, has_finished)}
            <section class="sheet">
                <h2>{tr!(CompeteStandings)}</h2>
                {standings}
                {own_game_over}
            </section>
            {last}
        }
    }))
}

fn prizes(tournament: &Tournament) -> Option<String> {
    let is_worth_saying = tournament.pot() > 0 && tournament.entrants > 1;
    is_worth_saying.then(|| tr!(CompetePrizes, prizes = list(&tournament.prizes())))
}

fn changes(id: &str) -> AnyView {
    view! {
        <p><a class="button quiet" href=format!("{}/edit", tournament_link(id))>{tr!(CompeteEdit)}</a></p>
        <details>
            <summary>{tr!(CompeteCancel)}</summary>
            <form method="post" action=format!("{}/cancel", tournament_link(id))>
                <p>{tr!(CompeteAskToCancel)}</p>
                <button class="button quiet danger">{tr!(CompeteYesCancel)}</button>
            </form>
        </details>
    }
    .rendered()
}

fn way_in(
    visitor: &Visitor,
    eligibility: Eligibility,
    tournament: &Tournament,
    balance: u64,
    has_finished: bool,
) -> AnyView {
    let fee = tournament.fee;
    let why_not = match eligibility {
        Eligibility::Eligible => {
            let (label, terms) = match fee {
                0 => (tr!(CompeteEnterFree), tr!(CompeteBeforeEnteringFree)),
                _ => (tr!(CompeteEnter, fee), tr!(CompeteBeforeEntering, balance)),
            };
            let prizes = (fee > 0 && tournament.entrants > 0).then(|| {
                tr!(CompetePrizesIfYouEnter, prizes = list(&tournament.prizes_among(tournament.entrants + 1)))
            });
            let shown =
                [("suits", tournament.suits.into()), ("time_limit", tournament.time_limit.into()), ("fee", fee)];
            return view! {
                <form method="post">
                    {shown.map(|(name, value)| view! { <input type="hidden" name=name value=value /> })}
                    <p><strong>{terms}</strong> " " {prizes}</p>
                    <button class="button">{label}</button>
                </form>
            }
            .rendered();
        }
        Eligibility::Playing { game_id } => {
            return view! { <a class="button" href=game_link(&game_id)>{tr!(CompeteFinishOtherGameFirst)}</a> }
                .rendered();
        }
        Eligibility::Entered { game_id } if !has_finished => {
            return view! { <a class="button" href=game_link(&game_id)>{tr!(CompeteBackToGame)}</a> }.rendered();
        }
        Eligibility::SignedOut => {
            return view! { <a class="button" href=visitor.form_link("/login")>{tr!(CompeteSignInToEnter)}</a> }
                .rendered();
        }
        Eligibility::Entered { .. } => message!(CompeteAlreadyPlayed),
        Eligibility::Closed => message!(CompeteTooLate),
        Eligibility::Full => message!(CompeteFull),
        Eligibility::TooFewChips { balance } => message!(CompeteTooFewChips, fee, balance),
    };
    view! { <p><strong>{why_not.words()}</strong></p> }.rendered()
}
