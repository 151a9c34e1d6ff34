use axum::response::Response;
use backend::chips::{self, DAILY_TOP_UP, Kind, Line, STARTING_GRANT};
use backend::{Member, Result};
use leptos::prelude::*;
use words::{Words, message, tr};

use super::links::tournament_link;
use crate::site::text::{Mark, marked};
use crate::site::{Page, Rendered, SignedIn, Visitor, now, time};

pub async fn page(SignedIn { visitor, member }: SignedIn) -> Response {
    visitor.answer(render(&visitor, &member)).await
}

async fn render(visitor: &Visitor, member: &Member) -> Result<Response> {
    let balance = chips::balance(visitor.db(), member, now()).await?;
    let ledger = chips::ledger(visitor.db(), member, now()).await?;
    let about = tr!(CompeteAboutChips, grant = STARTING_GRANT, top_up = DAILY_TOP_UP);
    let page =
        Page::new(visitor, &tr!(CompeteChips, chips = balance)).hand("JD QD KD AD").lead(view! { <p>{about}</p> });
    Ok(page.document(|| {
        view! { <div class="sheet"><ul class="plain ledger">{ledger.into_iter().map(row).collect_view()}</ul></div> }
    }))
}

fn row(line: Line) -> impl IntoView {
    let transfer = match line.kind {
        Kind::Grant => message!(CompeteTransferGrant),
        Kind::TopUp => message!(CompeteTransferTopUp),
        Kind::Fee => message!(CompeteTransferFee),
        Kind::Prize => message!(CompeteTransferPrize),
        Kind::Refund => message!(CompeteTransferRefund),
    };
    let reason = match line.tournament_id.zip(line.tournament_name) {
        Some((id, name)) => {
            let link = view! { <a href=tournament_link(&id)><bdi>{name}</bdi></a> };
            marked(message!(CompeteTournamentTransfer, transfer), [Mark::view(link)])
        }
        None => transfer.words().rendered(),
    };
    view! {
        <li class="row">
            <p>{reason} <br /> <small>{time(line.at)}</small></p>
            <strong class=(line.change > 0).then_some("credit")>{format!("{:+}", line.change)}</strong>
        </li>
    }
}
