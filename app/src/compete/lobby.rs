//! `/compete`: three things to do, each with its button.

use axum::response::Response;
use backend::matches::{self, Match, Waiting};
use backend::news::{self, Decided};
use backend::tournaments::{self, Lobby, Tournament};
use backend::{Result, chips, ratings, referee};
use engine::Mode;
use leptos::prelude::*;
use words::{Message, Suits, Words, message, tr};

use super::challenges;
use super::links::{game_link, match_link, tournament_link};
use super::outcome::outcome_in_words;
use crate::art;
use crate::site::ranking::player;
use crate::site::text::{Mark, marked};
use crate::site::{Page, Rendered, Visitor, destination, now, time};

const LINKS: &str = "plain destinations";
const IN_SIGHT: usize = 3;

/// What a member has under way, and behind them.
#[derive(Default)]
struct Own {
    running: Option<String>,
    matches: Vec<Match>,
    waiting: Vec<Waiting>,
    decided: Vec<Decided>,
    balance: Option<u64>,
}

pub async fn page(visitor: Visitor) -> Response {
    visitor.answer(render(&visitor)).await
}

async fn render(visitor: &Visitor) -> Result<Response> {
    let (db, now) = (visitor.db(), now());
    let lobby = tournaments::lobby(db, visitor.member.as_ref(), now).await?;
    let own = match &visitor.member {
        Some(member) => Own {
            running: referee::under_way(db, member, now).await?.into_iter().next(),
            matches: matches::list(db, member, now).await?,
            waiting: matches::waiting(db, member, now).await?,
            decided: news::decided(db, member, now).await?,
            balance: Some(chips::balance(db, member, now).await?),
        },
        None => Own::default(),
    };
    let mut ladders = Vec::new();
    for &suits in Mode::Timed.suit_counts() {
        ladders.extend(ratings::has_ladder(db, suits).await?.then_some(suits));
    }
    let challenges = challenges::own(visitor).await?;
    let news = visitor.news_mark().await?.map(|mark| {
        view! { <a class="button" class:quiet=!mark.has_news href="/news">{tr!(NewsNews)}</a> }
    });
    let lead = view! { <p>{marked(message!(CompeteAboutCompeting), [Mark::link("/?mode=timed")])}</p> {news} };
    Ok(Page::new(visitor, &tr!(CompeteCompete)).hand("KC KD KS KH").lead(lead).document(|| {
        let of_tournaments = of_tournaments(lobby, &own.decided, own.balance);
        let of_challenges = view! {
            <a class="button" href="/challenge/new">{tr!(ChallengeMake)}</a>
            {folded(message!(CompeteOwnChallenges), challenges.into_iter().map(challenges::row))}
        };
        view! {
            <div class="cards lobby">
                {offer("matches", "JS JH", [message!(CompetePlayAMatch), message!(CompeteAboutMatches)], of_matches(visitor, own, ladders))}
                {offer("tournaments", "QC QD QH", [message!(CompeteEnterATournament), message!(CompeteAboutTournaments)], of_tournaments)}
                {offer("challenges", "KS KH", [message!(ChallengeChallengeAFriend), message!(ChallengeAboutChallenges)], of_challenges.rendered())}
            </div>
        }
    }))
}

fn offer(id: &'static str, hand: &str, [title, about]: [Message; 2], content: AnyView) -> AnyView {
    view! {
        <section class="sheet" id=id aria-label=title.words()>
            <div class="banner"><h2>{title.words()}</h2> {art::fan(hand)}</div>
            <p>{about.words()}</p>
            {content}
        </section>
    }
    .rendered()
}

fn of_matches(visitor: &Visitor, own: Own, ladders: Vec<u8>) -> AnyView {
    let (invitations, waiting): (Vec<_>, Vec<_>) = own.waiting.into_iter().partition(|each| each.is_invitation);
    let ladder = |suits: u8| view! { <li class="icon-ladder"><a href=format!("/compete/ladder/{suits}")>{tr!(CompeteLadder, suits = Suits(suits))}</a></li> };
    view! {
        {if visitor.member.is_some() { way_in(own.running) } else { sign_in(visitor) }}
        <ul class="plain">{invitations.into_iter().map(waiting_row).collect_view()}</ul>
        <ul class=LINKS>
            <li class="icon-pair"><a href="/compete/invite">{tr!(CompeteInvite)}</a></li>
            <li class="icon-ladder"><a href="/compete/week">{tr!(CompeteThisWeek)}</a></li>
            {ladders.into_iter().map(ladder).collect_view()}
        </ul>
        {(!waiting.is_empty()).then(|| view! { <h3>{tr!(CompeteWaitingToPlay)}</h3> <ul class="plain">{waiting.into_iter().map(waiting_row).collect_view()}</ul> })}
        {folded(message!(CompeteOwnMatches), own.matches.into_iter().map(match_row))}
    }
    .rendered()
}

fn of_tournaments(lobby: Lobby, decided: &[Decided], balance: Option<u64>) -> AnyView {
    let row = |tournament: Tournament| {
        let outcome = decided
            .iter()
            .find(|contest| contest.id == tournament.id)
            .map(|contest| outcome_in_words(&contest.outcome));
        tournament_row(tournament, outcome)
    };
    let todays = lobby.open.iter().find(|each| each.is_daily).map(|each| tournament_link(&each.id));
    view! {
        <p class="links">
            {todays.map(|address| view! { <a class="button" href=address>{tr!(CompeteTodaysTournament)}</a> })}
            {balance.map(|chips| view! { <a class="purse icon-chip" href="/compete/chips">{tr!(CompeteBalance, chips)}</a> })}
        </p>
        <ul class=LINKS>
            {lobby.open.into_iter().map(row).collect_view()}
            <li class="icon-cup"><a href="/compete/host">{tr!(CompeteHost)}</a></li>
        </ul>
        {folded(message!(CompeteOwnTournaments), lobby.own.into_iter().map(row))}
        {folded(message!(CompeteClosedTournaments), lobby.closed.into_iter().map(row))}
    }
    .rendered()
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
    view! { <a class="button" href=visitor.form_link("/login")>{tr!(CompeteSignInToPlay)}</a> }.rendered()
}

pub fn waiting_row(Waiting { id, name, suits, is_rated, is_invitation }: Waiting) -> AnyView {
    let (who, decline) = (player(Some(name)), format!("{}/decline", match_link(&id)));
    let (headline, accept) = if is_invitation {
        (marked(message!(CompeteHasInvitedYou), [Mark::view(who)]), message!(CompeteAccept))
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

/// `outcome` is how it came out for the viewer, once it is settled.
pub fn tournament_row(tournament: Tournament, outcome: Option<Message>) -> AnyView {
    let details = outcome.map_or_else(|| super::tournament::outline(&tournament), |outcome| outcome.words().rendered());
    destination("cup", view! { <a href=tournament_link(&tournament.id)><bdi>{tournament.name}</bdi></a> }, details)
}

/// The first few rows, with the rest folded away. Nothing if there are none.
fn folded(title: Message, rows: impl Iterator<Item = AnyView>) -> Option<AnyView> {
    let mut rows: Vec<_> = rows.collect();
    let rest = rows.split_off(rows.len().min(IN_SIGHT));
    let more = (!rest.is_empty()).then(|| {
        view! { <details><summary>{tr!(SiteMoreRows, rows = rest.len())}</summary> <ul class=LINKS>{rest}</ul></details> }
    });
    (!rows.is_empty()).then(|| view! { <h3>{title.words()}</h3> <ul class=LINKS>{rows}</ul> {more} }.rendered())
}
