//! Tells someone who was signed in why a page takes them for a guest.

use leptos::prelude::*;
use words::message;

use super::rendered::Rendered;
use super::text::{Mark, marked};
use super::visitor::Visitor;

/// Only the browser knows whether it holds an account's games, so `js/boot.js` reveals the notice. Without scripts,
/// it goes by the session's cookie.
pub fn notice(visitor: &Visitor) -> Option<AnyView> {
    let words = || marked(message!(AccountSessionEnded), [Mark::link(visitor.form_link("/login"))]);
    visitor.member.is_none().then(|| {
        let for_no_scripts =
            visitor.session_token().map(|_| view! { <noscript><p class="problem">{words()}</p></noscript> });
        view! { <p class="problem for-ended-session">{words()}</p> {for_no_scripts} }.rendered()
    })
}
