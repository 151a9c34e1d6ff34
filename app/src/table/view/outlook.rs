use client::scene::Outlook;
use leptos::prelude::*;
use words::{Label, Words};

use super::attribute::flag;
use super::panel::figure;
use crate::markup::markup;

/// A challenge's score, the chance and the unseen cards, above the felt.
pub fn outlook(Outlook { to_beat, chance, unseen }: &Outlook) -> impl IntoView + use<> {
    let is_hidden = to_beat.is_none() && chance.is_none() && unseen.is_empty();
    let chance: Vec<_> = chance.iter().map(|&chance| figure(&(Label::Chance, chance))).collect();
    let unseen: Vec<_> = unseen.iter().map(figure).collect();
    view! {
        <div class="outlook" hidden=flag(is_hidden)>
            <p class="to-beat" hidden=flag(to_beat.is_none()) inner_html=to_beat.as_ref().map(|to_beat| markup(&to_beat.words())).unwrap_or_default()></p>
            <dl class="chance">{chance}</dl>
            <div class="unseen" role="group" aria-label=Some(Label::Unseen.words())><dl>{unseen}</dl></div>
        </div>
    }
}
