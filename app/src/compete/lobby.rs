use axum::response::Response;
use backend::matches::{self, Match};
use backend::tournaments::{self, Tournament};
use backend::{Result, chips, referee};
use leptos::prelude::*;
use words::Words;
use words::compete::Message;

use super::links::{game_link, match_link, tournament_link};
use crate::art;
use crate::site::ranking::player;
use crate::site::text::{Mark, marked};
use crate::site::{Page, Visitor, now, utc};

pub async fn page(visitor: Visitor) -> Response {
    visitor.answer(render(&visitor)).await
}

async fn render(visitor: &Visitor) -> Result<Response> {
    let (db, now) = (visitor.db(), now());
    let lobby = tournaments::lobby(db, visitor.member.as_ref(), now).await?;
    let (mut unfinished, mut played, mut balance) = (None, Vec::new(), None);
    if let Some(member) = &visitor.member {
        unfinished = referee::under_way(db, member, now).await?.into_iter().next();
        played = matches::list(db, member, now).await?;
        balance = Some(chips::balance(db, member, now).await?);
    }
    let lead = view! { <p>{marked(Message::AboutCompeting, [Mark::link("/?mode=timed")])}</p> };
    Ok(Page::new(visitor, &Message::Compete.words()).hand("KC KD KS KH").lead(lead).document(|| {
        view! {
            <div class="cards wide lobby">
                <section class="sheet">
                    <div class="banner"><h2>{Message::RatedMatches.words()}</h2> {art::fan("JS JH")}</div>
                    <p>{Message::AboutMatches.words()}</p>
                    {way_in(visitor, unfinished)}
                    <ul class="plain destinations">
                        <li class="icon-ladder"><a href="/compete/ladder/1">{Message::Ladder { suits: 1 }.words()}</a></li>
                        <li class="icon-ladder"><a href="/compete/ladder/2">{Message::Ladder { suits: 2 }.words()}</a></li>
                        {played.into_iter().map(match_row).collect_view()}
                    </ul>
                </section>
                <section class="sheet">
                    <div class="banner"><h2>{Message::Tournaments.words()}</h2> {art::fan("QC QD QS QH")}</div>
                    <p>{Message::AboutTournaments.words()}</p>
                    <p class="links">
                        <a class="button quiet" href="/compete/host">{Message::Host.words()}</a>
                        {balance.map(|chips| view! { <a class="purse icon-chip" href="/compete/chips">{Message::Balance(chips).words()}</a> })}
                    </p>
                    {tournament_list(Message::OpenTournaments, lobby.open)}
                    {tournament_list(Message::OwnTournaments, lobby.own)}
                    {tournament_list(Message::ClosedTournaments, lobby.closed)}
                </section>
            </div>
        }
    }))
}

fn way_in(visitor: &Visitor, unfinished: Option<String>) -> AnyView {
    match unfinished {
        Some(game) => {
            view! { <a class="button" href=game_link(&game)>{Message::ClockIsRunning.words()}</a> }.into_any()
        }
        None if visitor.member.is_some() => view! {
            <form class="links" method="post" action="/compete/match">
                <button class="button" name="suits" value="1">{Message::PlaySuits(1).words()}</button>
                <button class="button" name="suits" value="2">{Message::PlaySuits(2).words()}</button>
            </form>
        }
        .into_any(),
        None => {
            let forms = ["/login", "/signup"].map(|form| Mark::link(visitor.form_link(form)));
            view! { <p>{marked(Message::SignInToCompete, forms)}</p> }.into_any()
        }
    }
}

fn match_row(played: Match) -> impl IntoView {
    let (address, status) = (match_link(&played.id), super::matches::status(played.status));
    let headline = match played.opponent {
        Some(side) => marked(Message::MatchAgainst(status), [Mark::link(address), Mark::view(player(side.name))]),
        None => view! { <a href=address>{status.words()}</a> }.into_any(),
    };
    let details = Message::MatchInBrief { suits: played.suits, begun: utc(played.started_at) };
    view! { <li class="icon-pair"><p>{headline} <br /> <small>{details.words()}</small></p></li> }
}

fn tournament_list(title: Message, tournaments: Vec<Tournament>) -> Option<AnyView> {
    let row = |tournament: Tournament| {
        let details = super::tournament::outline(&tournament);
        view! {
            <li class="icon-cup">
                <p>
                    <a href=tournament_link(&tournament.id)><bdi>{tournament.name}</bdi></a>
                    <br />
                    <small>{details}</small>
                </p>
            </li>
        }
    };
    let has_any = !tournaments.is_empty();
    has_any.then(|| {
        view! { <h3>{title.words()}</h3> <ul class="plain destinations">{tournaments.into_iter().map(row).collect_view()}</ul> }
            .into_any()
    })
}
