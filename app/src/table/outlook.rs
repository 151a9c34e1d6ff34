use client::table::scene;
use leptos::prelude::*;
use words::{message, tr};

use super::panel::figures;
use super::state::use_table;
use crate::markup::markup;

/// A challenge's score, the chance and the unseen cards, above the felt.
#[component]
pub fn Outlook() -> impl IntoView {
    let outlook = use_table().select(|scene| scene.outlook.clone());
    move || {
        let scene::Outlook { to_beat, chance, unseen } = outlook.get();
        let is_empty = to_beat.is_none() && chance.is_none() && unseen.is_empty();
        view! {
            <div class="outlook" hidden=is_empty>
                <p class="to-beat" hidden=to_beat.is_none() inner_html=to_beat.as_ref().map(markup).unwrap_or_default()></p>
                <dl class="chance">{figures(chance.map(|chance| (message!(LabelChance), chance)))}</dl>
                <div class="unseen" role="group" aria-label=tr!(LabelUnseen)><dl>{figures(unseen)}</dl></div>
            </div>
        }
    }
}
