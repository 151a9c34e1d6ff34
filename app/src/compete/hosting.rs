//! The form that creates a tournament.

use axum::Form;
use axum::response::{IntoResponse, Redirect, Response};
use backend::FormKey;
use backend::tournaments::{self, FEE, TIME_LIMIT};
use leptos::prelude::*;
use serde::Deserialize;
use words::Words;
use words::compete::Message;

use super::links::tournament_link;
use crate::site::form::{Field, Once, Outcome, Report};
use crate::site::{Page, SignedIn, Visitor, now};

/// As typed, so that a refused form comes back whole.
#[derive(Deserialize)]
#[serde(default)]
pub struct Typed {
    name: String,
    suits: String,
    minutes: String,
    closes_in: String,
    unit: String,
    fee: String,
    listed: String,
    form_key: FormKey,
}

impl Default for Typed {
    fn default() -> Self {
        let [name, suits, minutes, closes_in, unit, fee, listed] =
            ["", "1", "10", "24", "hours", "50", "public"].map(String::from);
        Self { name, suits, minutes, closes_in, unit, fee, listed, form_key: FormKey::NONE }
    }
}

impl Typed {
    /// A number that can't be read becomes one out of range, for which the backend's refusal gives the range.
    fn read(&self, now: u64) -> tournaments::Form {
        let number = |text: &str| text.trim().parse::<u16>().unwrap_or(u16::MAX);
        let unit_minutes = match self.unit.as_str() {
            "minutes" => 1,
            "hours" => 60,
            _ => 24 * 60,
        };
        tournaments::Form {
            name: self.name.clone(),
            suits: number(&self.suits).try_into().unwrap_or(0),
            time_limit: u32::from(number(&self.minutes)) * 60,
            closes_at: now + u64::from(number(&self.closes_in)) * unit_minutes * 60_000,
            fee: number(&self.fee).into(),
            is_public: self.listed == "public",
        }
    }
}

pub async fn page(SignedIn { visitor, .. }: SignedIn) -> Response {
    form(&visitor, Typed::default(), None)
}

pub async fn create(SignedIn { visitor, member }: SignedIn, Form(typed): Form<Typed>) -> Response {
    let now = now();
    match tournaments::create(visitor.db(), &member, typed.read(now), typed.form_key, now).await {
        Ok(id) => Redirect::to(&tournament_link(&id)).into_response(),
        Err(error) => form(&visitor, typed, Some(error.into())),
    }
}

fn form(visitor: &Visitor, typed: Typed, outcome: Option<Outcome>) -> Response {
    let minutes = Message::TimeLimitHint { least: TIME_LIMIT.start() / 60, most: TIME_LIMIT.end() / 60 }.words();
    let fee = Message::FeeHint { most: *FEE.end() }.words();
    let suits = [("1", Message::SuitCount(1)), ("2", Message::SuitCount(2))];
    let units = [("minutes", Message::Minutes), ("hours", Message::Hours), ("days", Message::Days)];
    let audiences = [("public", Message::Everyone), ("link", Message::PeopleWithLink)];
    Page::new(visitor, &Message::Host.words()).status(Outcome::status(outcome.as_ref())).document(|| {
        view! {
            <form class="sheet narrow" method="post">
                <Report outcome=outcome />
                <Once />
                <Field label=Message::Name.words() name="name" value=typed.name />
                {choice(Message::Suits, "suits", &typed.suits, &suits)}
                <Field label=Message::TimeLimit.words() name="minutes" kind="number" value=typed.minutes hint=minutes />
                <div class="pair">
                    <Field label=Message::ClosesIn.words() name="closes_in" kind="number" value=typed.closes_in />
                    {choice(Message::Unit, "unit", &typed.unit, &units)}
                </div>
                <Field label=Message::Fee.words() name="fee" kind="number" value=typed.fee hint=fee />
                {choice(Message::WhoCanFindIt, "listed", &typed.listed, &audiences)}
                <button class="button">{Message::Create.words()}</button>
            </form>
        }
    })
}

fn choice(label: Message, name: &'static str, chosen: &str, options: &[(&'static str, Message)]) -> AnyView {
    let option = |&(value, text): &(&'static str, Message)| {
        let is_chosen = value == chosen;
        view! { <option value=value selected=is_chosen>{text.words()}</option> }
    };
    view! {
        <div class="field">
            <label for=name>{label.words()}</label>
            <select id=name name=name>{options.iter().map(option).collect_view()}</select>
        </div>
    }
    .into_any()
}
