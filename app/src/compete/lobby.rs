use axum::response::Response;
use backend::matches::{self, Match, Waiting};
use backend::tournaments::{self, Tournament};
use backend::{Result, chips, referee};
use leptos::prelude::*;
use words::Words;
use words::compete::Message;

use super::links::{game_link, match_link, tournament_link};
use crate::art;
use crate::site::ranking::player;
use crate::site::text::{Mark, marked};
use crate::site::{Page, Visitor, destination, now, time};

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
    let lead = view! { <p>{marked(Message::AboutCompeting, [Mark::link("/?mode=timed")])}</p> };
    Ok(Page::new(visitor, &Message::Compete.words()).hand("KC KD KS KH").lead(lead).document(|| {
        view! {
            {(!invitations.is_empty()).then(|| view! { <ul class="sheet plain">{invitations.into_iter().map(waiting_row).collect_view()}</ul> }.into_any())}
            <div class="cards wide offers">
                <section class="sheet">
                    <h2>{Message::RatedMatches.words()}</h2>
                    <p>{Message::AboutMatches.words()}</p>
                    {stakes(Message::CostOfAMatch, Message::PrizeOfAMatch)}
                    {visitor.member.is_some().then(|| way_in(unfinished))}
                </section>
                <section class="sheet">
                    <h2>{Message::Tournaments.words()}</h2>
                    <p>{Message::AboutTournaments.words()}</p>
                    {stakes(Message::CostOfATournament { grant: chips::STARTING_GRANT }, Message::PrizeOfATournament)}
                </section>
            </div>
            {visitor.member.is_none().then(|| sign_in(visitor))}
            <div class="cards wide lobby">
                <section class="sheet" aria-label=Message::Matches.words()>
                    <div class="banner"><h2>{Message::Matches.words()}</h2> {art::fan("JS JH")}</div>
                    {list(Message::WaitingToPlay, "plain", waiting, waiting_row)}
                    <ul class=LINKS>
                        <li class="icon-pair"><a href="/compete/invite">{Message::Invite.words()}</a></li>
                        <li class="icon-ladder"><a href="/compete/ladder/1">{Message::Ladder { suits: 1 }.words()}</a></li>
                        <li class="icon-ladder"><a href="/compete/ladder/2">{Message::Ladder { suits: 2 }.words()}</a></li>
                    </ul>
                    {list(Message::OwnMatches, LINKS, played, match_row)}
                </section>
                <section class="sheet" aria-label=Message::OpenTournaments.words()>
                    <div class="banner"><h2>{Message::OpenTournaments.words()}</h2> {art::fan("QC QD QS QH")}</div>
                    <ul class=LINKS>{lobby.open.into_iter().map(tournament_row).collect_view()}</ul>
                    <p class="links">
                        <a class="button quiet" href="/compete/host">{Message::Host.words()}</a>
                        {balance.map(|chips| view! { <a class="purse icon-chip" href="/compete/chips">{Message::Balance(chips).words()}</a> })}
                    </p>
                    {list(Message::OwnTournaments, LINKS, lobby.own, tournament_row)}
                    {list(Message::ClosedTournaments, LINKS, lobby.closed, tournament_row)}
                </section>
            </div>
        }
    }))
}

fn way_in(unfinished: Option<String>) -> AnyView {
    match unfinished {
        Some(game) => {
            view! { <a class="button" href=game_link(&game)>{Message::ClockIsRunning.words()}</a> }.into_any()
        }
        None => view! {
            <form class="links" method="post" action="/compete/match">
                <button class="button" name="suits" value="1">{Message::PlaySuits(1).words()}</button>
                <button class="button" name="suits" value="2">{Message::PlaySuits(2).words()}</button>
            </form>
        }
        .into_any(),
    }
}

fn sign_in(visitor: &Visitor) -> AnyView {
    let forms = ["/login", "/signup"].map(|form| Mark::link(visitor.form_link(form)));
    view! { <p><strong>{marked(Message::SignInToCompete, forms)}</strong></p> }.into_any()
}

/// What it costs, and what it can win.
fn stakes(cost: Message, prize: Message) -> AnyView {
    let line = |(name, words): (Message, Message)| view! { <div><dt>{name.words()}</dt><dd>{words.words()}</dd></div> };
    view! { <dl class="stakes">{[(Message::Costs, cost), (Message::Wins, prize)].map(line)}</dl> }.into_any()
}

fn waiting_row(Waiting { id, name, suits, is_rated, is_invitation }: Waiting) -> AnyView {
    let (who, decline) = (player(Some(name)), format!("{}/decline", match_link(&id)));
    let (headline, accept) = if is_invitation {
        (marked(Message::HasChallengedYou, [Mark::view(who)]), Message::Accept)
    } else {
        (who, Message::Join)
    };
    view! {
        <li class="row">
            <p><strong>{headline}</strong> <br /> <small>{Message::MatchTerms { suits, is_rated }.words()}</small></p>
            <form class="links" method="post" action="/compete/match">
                <button class="button" name="join" value=id>{accept.words()}</button>
                {is_invitation.then(|| view! { <button class="button quiet" formaction=decline>{Message::Decline.words()}</button> })}
            </form>
        </li>
    }
    .into_any()
}

fn match_row(played: Match) -> AnyView {
    let (address, status) = (match_link(&played.id), super::matches::status(&played));
    let Match { suits, is_rated, started_at, invited, opponent, .. } = played;
    let headline = match opponent.map(|side| side.name).or(invited.map(Some)) {
        Some(name) => marked(Message::MatchAgainst(status), [Mark::link(address), Mark::view(player(name))]),
        None => view! { <a href=address>{status.words()}</a> }.into_any(),
    };
    destination("pair", headline, marked(Message::MatchInBrief { suits, is_rated }, [Mark::view(time(started_at))]))
}

fn tournament_row(tournament: Tournament) -> AnyView {
    let details = super::tournament::outline(&tournament);
    destination("cup", view! { <a href=tournament_link(&tournament.id)><bdi>{tournament.name}</bdi></a> }, details)
}

/// Nothing if it has no rows.
fn list<T>(title: Message, class: &'static str, rows: Vec<T>, row: fn(T) -> AnyView) -> Option<AnyView> {
    let has_any = !rows.is_empty();
    has_any.then(|| {
        view! { <h3>{title.words()}</h3> <ul class=class>{rows.into_iter().map(row).collect_view()}</ul> }.into_any()
    })
}
