use axum::response::Response;
use backend::matches::{self, Match, Waiting};
use backend::tournaments::{self, Tournament};
use backend::{Result, chips, referee};
use leptos::prelude::*;
use words::{Message, Suits, Words, message, tr};

use super::links::{game_link, match_link, tournament_link};
use crate::art;
use crate::site::ranking::player;
use crate::site::text::{Mark, marked};
use crate::site::{Page, Rendered, Visitor, destination, now, time};

const LINKS: &str = "plain destinations";

pub async fn page(visitor: Visitor) -> Response {
    visitor.answer(render(&visitor)).await
}

async fn render(visitor: &Visitor) -> Result<Response> {
    let (db, now) = (visitor.db(), now());
    let lobby = tournaments::lobby(db, visitor.member.as_ref(), now).await?;
    let (mut unfinished, mut played, mut waiting, mut balance) = (None, Vec::new(), Vec::new(), None);
    if let Some(member) = &visitor.member {
        unfinished = referee::under_way(db, member, now).await?.into_iter().next();
        played = matches::list(db, member, now).await?;
        waiting = matches::waiting(db, member, now).await?;
        balance = Some(chips::balance(db, member, now).await?);
    }
    let (invitations, waiting): (Vec<_>, Vec<_>) = waiting.into_iter().partition(|each| each.is_invitation);
    let lead = view! { <p>{marked(message!(CompeteAboutCompeting), [Mark::link("/?mode=timed")])}</p> };
    Ok(Page::new(visitor, &tr!(CompeteCompete)).hand("KC KD KS KH").lead(lead).document(|| {
        view! {
            {(!invitations.is_empty()).then(|| view! { <ul class="sheet plain">{invitations.into_iter().map(waiting_row).collect_view()}</ul> }.rendered())}
            <div class="cards wide offers">
                <section class="sheet">
                    <h2>{tr!(CompeteRatedMatches)}</h2>
                    <p>{tr!(CompeteAboutMatches)}</p>
                    {stakes(message!(CompeteCostOfAMatch), message!(CompetePrizeOfAMatch))}
                    {visitor.member.is_some().then(|| way_in(unfinished))}
                </section>
                <section class="sheet">
                    <h2>{tr!(CompeteTournaments)}</h2>
                    <p>{tr!(CompeteAboutTournaments)}</p>
                    {stakes(message!(CompeteCostOfATournament, grant = chips::STARTING_GRANT), message!(CompetePrizeOfATournament))}
                </section>
            </div>
            {visitor.member.is_none().then(|| sign_in(visitor))}
            <div class="cards wide lobby">
                <section class="sheet" aria-label=tr!(CompeteMatches)>
                    <div class="banner"><h2>{tr!(CompeteMatches)}</h2> {art::fan("JS JH")}</div>
                    {list(message!(CompeteWaitingToPlay), "plain", waiting, waiting_row)}
                    <ul class=LINKS>
                        <li class="icon-pair"><a href="/compete/invite">{tr!(CompeteInvite)}</a></li>
                        <li class="icon-ladder"><a href="/compete/ladder/1">{tr!(CompeteLadder, suits = Suits(1))}</a></li>
                        <li class="icon-ladder"><a href="/compete/ladder/2">{tr!(CompeteLadder, suits = Suits(2))}</a></li>
                    </ul>
                    {list(message!(CompeteOwnMatches), LINKS, played, match_row)}
                </section>
                <section class="sheet" aria-label=tr!(CompeteOpenTournaments)>
                    <div class="banner"><h2>{tr!(CompeteOpenTournaments)}</h2> {art::fan("QC QD QS QH")}</div>
                    <ul class=LINKS>{lobby.open.into_iter().map(tournament_row).collect_view()}</ul>
                    <p class="links">
                        <a class="button quiet" href="/compete/host">{tr!(CompeteHost)}</a>
                        {balance.map(|chips| view! { <a class="purse icon-chip" href="/compete/chips">{tr!(CompeteBalance, chips)}</a> })}
                    </p>
                    {list(message!(CompeteOwnTournaments), LINKS, lobby.own, tournament_row)}
                    {list(message!(CompeteClosedTournaments), LINKS, lobby.closed, tournament_row)}
                </section>
            </div>
        }
    }))
}

fn way_in(unfinished: Option<String>) -> AnyView {
    match unfinished {
        Some(game) => view! { <a class="button" href=game_link(&game)>{tr!(CompeteClockIsRunning)}</a> }.rendered(),
        None => view! {
            <form class="links" method="post" action="/compete/match">
                <button class="button" name="suits" value="1">{tr!(CompetePlaySuits, suits = Suits(1))}</button>
                <button class="button" name="suits" value="2">{tr!(CompetePlaySuits, suits = Suits(2))}</button>
            </form>
        }
        .rendered(),
    }
}

fn sign_in(visitor: &Visitor) -> AnyView {
    let forms = ["/login", "/signup"].map(|form| Mark::link(visitor.form_link(form)));
    view! { <p><strong>{marked(message!(CompeteSignInToCompete), forms)}</strong></p> }.rendered()
}

/// What it costs, and what it can win.
fn stakes(cost: Message, prize: Message) -> AnyView {
    let line = |(name, words): (Message, Message)| view! { <div><dt>{name.words()}</dt><dd>{words.words()}</dd></div> };
    view! { <dl class="stakes">{[(message!(CompeteCosts), cost), (message!(CompeteWins), prize)].map(line)}</dl> }
        .rendered()
}

fn waiting_row(Waiting { id, name, suits, is_rated, is_invitation }: Waiting) -> AnyView {
    let (who, decline) = (player(Some(name)), format!("{}/decline", match_link(&id)));
    let (headline, accept) = if is_invitation {
        (marked(message!(CompeteHasChallengedYou), [Mark::view(who)]), message!(CompeteAccept))
    } else {
        (who, message!(CompeteJoin))
    };
    view! {
        <li class="row">
            <p><strong>{headline}</strong> <br /> <small>{super::matches::terms(suits, is_rated)}</small></p>
            <form class="links" method="post" action="/compete/match">
                <button class="button" name="join" value=id>{accept.words()}</button>
                {is_invitation.then(|| view! { <button class="button quiet" formaction=decline>{tr!(CompeteDecline)}</button> })}
            </form>
        </li>
    }
    .rendered()
}

fn match_row(played: Match) -> AnyView {
    let (address, status) = (match_link(&played.id), super::matches::status(&played));
    let Match { suits, is_rated, started_at, invited, opponent, .. } = played;
    let headline = match opponent.map(|side| side.name).or(invited.map(Some)) {
        Some(name) => marked(message!(CompeteMatchAgainst, status), [Mark::link(address), Mark::view(player(name))]),
        None => view! { <a href=address>{status.words()}</a> }.rendered(),
    };
    destination(
        "pair",
        headline,
        marked(
            message!(CompeteMatchInBrief, terms = super::matches::terms(suits, is_rated)),
            [Mark::view(time(started_at))],
        ),
    )
}

fn tournament_row(tournament: Tournament) -> AnyView {
    let details = super::tournament::outline(&tournament);
    destination("cup", view! { <a href=tournament_link(&tournament.id)><bdi>{tournament.name}</bdi></a> }, details)
}

/// Nothing if it has no rows.
fn list<T>(title: Message, class: &'static str, rows: Vec<T>, row: fn(T) -> AnyView) -> Option<AnyView> {
    let has_any = !rows.is_empty();
    has_any.then(|| {
        view! { <h3>{title.words()}</h3> <ul class=class>{rows.into_iter().map(row).collect_view()}</ul> }.rendered()
    })
}
