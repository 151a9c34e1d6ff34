//! Another player's game, beside the viewer's own.

use axum::extract::Path;
use axum::response::{IntoResponse, Redirect, Response};
use backend::{Error, Result, challenges};
use leptos::prelude::*;
use protocol::challenge::Id;
use words::tr;

use super::link::Asked;
use super::sending::MovesSeen;
use crate::replays::SideBySide;
use crate::site::{Page, Visitor, now};

type Seat = Path<(String, String)>;

fn number(Path((_, seat)): Seat) -> Result<u32> {
    seat.parse().map_err(|_| Error::NotFound)
}

/// Seeing another's moves freezes the viewer's entry, so one who could still improve it is asked first.
pub async fn page(Asked(visitor, id): Asked, seat: Seat) -> Response {
    let work = async {
        let (who, seat) = (visitor.enrol()?, number(seat)?);
        let challenge = challenges::get(visitor.db(), Some(&who), &id, now()).await?;
        if challenge.result().ok_or(Error::NotEntered)?.seat != seat && challenge.can_improve() {
            return Ok(question(&visitor, &id));
        }
        let records = challenges::records(visitor.db(), &who, &id, seat).await?.into_iter();
        let is_another_s = records.len() > 1;
        let sides = records.map(|(player, record)| (player.name.unwrap_or_else(|| tr!(ChallengeAGuest)), record));
        let back = view! { <p><a href=id.results_link()>{tr!(ChallengeBackToResults)}</a></p> };
        let page = Page::new(&visitor, &tr!(ChallengeStepThrough)).lead(back).with_islands().with_cards();
        Ok(page.document(
            || view! { <SideBySide sides=sides.collect() /> {is_another_s.then(|| view! { <MovesSeen id /> })} },
        ))
    };
    visitor.answer(work).await
}

pub async fn confirm(Asked(visitor, id): Asked, seat: Seat) -> Response {
    let work = async {
        let seat = number(seat)?;
        challenges::records(visitor.db(), &visitor.enrol()?, &id, seat).await?;
        Ok(Redirect::to(&format!("{}/replay/{seat}", id.link())).into_response())
    };
    visitor.answer(work).await
}

fn question(visitor: &Visitor, id: &Id) -> Response {
    Page::new(visitor, &tr!(ChallengeAskToFreeze)).hand("## JS").document(|| {
        view! {
            <form class="sheet narrow" method="post">
                <p>{tr!(ChallengeFreezingIsFinal)}</p>
                <p class="links">
                    <a class="button" href=id.results_link()>{tr!(ChallengeBackToResults)}</a>
                    <button class="button quiet">{tr!(ChallengeShowTheirMoves)}</button>
                </p>
            </form>
        }
    })
}
