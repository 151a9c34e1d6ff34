use axum::response::Response;
use backend::matches::{self, Match};
use backend::tournaments::{self, Tournament};
use backend::{Result, chips, referee};
use leptos::prelude::*;

use super::links::{game_link, tournament_link};
use crate::site::{Page, Visitor, now};
use crate::words;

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
    Ok(Page::new(visitor, "Compete").document(|| {
        view! {
            <p>
                "Timed Spider against other people, on the same deal. The server deals, keeps the clock and shows a "
                "card only when it turns up. There is no real money, and there are no bots. "
                <a href="/?mode=timed">"Practice"</a> " is always free."
            </p>
            <section class="sheet">
                <h2>"Rated matches"</h2>
                <p>"You start at once, and meet the player nearest your rating. The higher score wins."</p>
                {way_in(visitor, unfinished)}
                <p class="links">
                    <a href="/compete/ladder/1">"Ladder, 1 suit"</a>
                    <a href="/compete/ladder/2">"Ladder, 2 suits"</a>
                </p>
                <ul class="plain">{played.into_iter().map(match_row).collect_view()}</ul>
            </section>
            <section class="sheet">
                <h2>"Tournaments"</h2>
                <p>"One deal and one attempt each. Fees and prizes are play chips, which can't be bought or cashed."</p>
                <p class="row start">
                    <a class="button quiet" href="/compete/host">"Host a tournament"</a>
                    {balance.map(|chips| view! { <a href="/compete/chips">{format!("You have {}", words::count(chips as usize, "chip"))}</a> })}
                </p>
                {tournament_list("Open now", lobby.open)}
                {tournament_list("Yours", lobby.own)}
                {tournament_list("Closed lately", lobby.closed)}
            </section>
        }
    }))
}

fn way_in(visitor: &Visitor, unfinished: Option<String>) -> AnyView {
    match unfinished {
        Some(game) => view! { <a class="button" href=game_link(&game)>"Your clock is running: back to your game"</a> }.into_any(),
        None if visitor.member.is_some() => view! {
            <form class="row start" method="post" action="/compete/match">
                <button class="button" name="suits" value="1">"Play 1 suit"</button>
                <button class="button" name="suits" value="2">"Play 2 suits"</button>
            </form>
        }
        .into_any(),
        None => view! { <p><a href=visitor.form_link("/login")>"Sign in"</a> " or " <a href=visitor.form_link("/signup")>"sign up"</a> " to compete."</p> }
            .into_any(),
    }
}

fn match_row(played: Match) -> impl IntoView {
    let details = format!("{} · {}", words::count(played.suits.into(), "suit"), crate::site::utc(played.started_at));
    let opponent = played.opponent.map(|side| view! { " · against " {crate::site::ranking::player(side.name)} });
    view! {
        <li>
            <a href=format!("/compete/match/{}", played.id)>{super::matches::status(played.status)}</a>
            {opponent}
            <br />
            <small>{details}</small>
        </li>
    }
}

fn tournament_list(title: &'static str, tournaments: Vec<Tournament>) -> Option<AnyView> {
    let row = |tournament: Tournament| {
        let details = format!("{} {}", super::tournament::terms(&tournament), super::tournament::stage(&tournament));
        view! {
            <li>
                <a href=tournament_link(&tournament.id)><bdi>{tournament.name}</bdi></a>
                <br />
                <small>{details}</small>
            </li>
        }
    };
    let has_any = !tournaments.is_empty();
    has_any.then(|| {
        view! { <h3>{title}</h3> <ul class="plain">{tournaments.into_iter().map(row).collect_view()}</ul> }.into_any()
    })
}
