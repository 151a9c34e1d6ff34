use axum::response::Response;
use backend::chips::{self, DAILY_TOP_UP, Kind, Line, STARTING_GRANT};
use backend::{Member, Result};
use leptos::prelude::*;

use super::links::tournament_link;
use crate::site::{Page, SignedIn, Visitor, now, utc};
use crate::words;

pub async fn page(SignedIn { visitor, member }: SignedIn) -> Response {
    visitor.answer(render(&visitor, &member)).await
}

async fn render(visitor: &Visitor, member: &Member) -> Result<Response> {
    let balance = chips::balance(visitor.db(), member, now()).await?;
    let ledger = chips::ledger(visitor.db(), member, now()).await?;
    let about = format!(
        "You start with {STARTING_GRANT}, and get {DAILY_TOP_UP} on each later day that you visit Compete. \
         Chips can't be bought or cashed, and they rank nobody."
    );
    Ok(Page::new(visitor, &words::count(balance as usize, "chip")).document(|| {
        view! {
            <p>{about}</p>
            <ul class="sheet plain ledger">{ledger.into_iter().map(row).collect_view()}</ul>
        }
    }))
}

fn row(line: Line) -> impl IntoView {
    let kind = match line.kind {
        Kind::Grant => "Starting grant",
        Kind::TopUp => "Daily top-up",
        Kind::Fee => "Entry fee",
        Kind::Prize => "Prize",
        Kind::Refund => "Refund",
    };
    let tournament = line.tournament_id.zip(line.tournament_name);
    view! {
        <li class="row">
            <p>
                {kind}
                {tournament.map(|(id, name)| view! { ": " <a href=tournament_link(&id)><bdi>{name}</bdi></a> })}
                <br />
                <small>{utc(line.at)}</small>
            </p>
            <strong>{format!("{:+}", line.change)}</strong>
        </li>
    }
}
