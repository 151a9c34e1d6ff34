//! The answer to a form that issues a recovery code.

use axum::response::Response;
use backend::Secret;
use leptos::prelude::*;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use words::{message, tr};

use crate::records::Syncing;
use crate::sharing;
use crate::site::ranking::player;
use crate::site::text::{Mark, marked};
use crate::site::{Page, Visitor};

/// Rendered as the answer to the form, since only the form can produce the code.
pub fn show(page: Page, visitor: &Visitor, code: &Secret) -> Response {
    let (code, next) = (code.expose().to_owned(), visitor.destination().to_owned());
    let name = visitor.member.as_ref().map(|member| member.name().to_owned());
    let lines = [tr!(AccountYourCode), visitor.origin.clone(), name.clone().unwrap_or_default(), code.clone()];
    let file = format!("data:text/plain;charset=utf-8,{}", utf8_percent_encode(&lines.join("\n"), NON_ALPHANUMERIC));
    page.with_islands().document(|| {
        view! {
            <div class="sheet narrow">
                <p>{marked(message!(AccountYouAreSignedInAs), [Mark::view(player(name))])} " " <Syncing /></p>
                <h2>{tr!(AccountYourCode)}</h2>
                <p><code class="recovery-code">{code.clone()}</code></p>
                <p class="in-print">{visitor.origin.clone()}</p>
                <p class="links">
                    <button class="button quiet" data-copy=code>{tr!(AccountCopyCode)}</button>
                    <a class="button quiet" href=file download="spider-recovery-code.txt">{tr!(AccountDownloadCode)}</a>
                    <button class="button quiet" data-print>{tr!(AccountPrintCode)}</button>
                    {sharing::outcome()}
                </p>
                <p>{tr!(AccountKeepCodeSafe)}</p>
                <a class="button" href=next>{tr!(AccountContinue)}</a>
            </div>
        }
    })
}

/// For a reload that comes too late to show the code again.
pub fn already_shown(visitor: &Visitor) -> Response {
    let next = visitor.destination().to_owned();
    Page::new(visitor, &tr!(AccountAlreadyDone)).document(|| {
        view! {
            <div class="sheet narrow">
                <p role="status">{marked(message!(AccountCodeNotShownAgain), [Mark::link("/account")])}</p>
                <a class="button" href=next>{tr!(AccountContinue)}</a>
            </div>
        }
    })
}
