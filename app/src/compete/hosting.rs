//! The form that creates a tournament, or changes one.

use std::collections::BTreeSet;
use words::{Message, Suits, Words, message, tr};

use axum::Form;
use axum::extract::Path;
use axum::response::{IntoResponse, Redirect, Response};
use backend::Error;
use backend::tournaments::{self, DAILY_FEE, FEE, Tournament};
use leptos::prelude::*;
use serde::Deserialize;

use super::links::tournament_link;
use crate::site::form::{Field, Keyed, Once, Outcome, Report, choice};
use crate::site::{Page, Rendered, SignedIn, Visitor, now};

/// The preset time limit, and how long entries stay open.
const MINUTES: u32 = 10;
const HOURS: u32 = 24;
/// Each with its minutes.
const UNITS: [(&str, u64); 3] = [("minutes", 1), ("hours", 60), ("days", 24 * 60)];

#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    Create,
    Revise,
}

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
    /// Of a tournament that is being edited: the `closes_in` and `unit` that were shown.
    was: String,
}

impl Default for Typed {
    fn default() -> Self {
        let [name, suits, unit, listed] = ["", "1", "hours", "public"].map(String::from);
        let (minutes, closes_in, fee) = (MINUTES.to_string(), HOURS.to_string(), DAILY_FEE.to_string());
        Self { name, suits, minutes, closes_in, unit, fee, listed, was: String::new() }
    }
}

impl Typed {
    /// The time left is rounded, to the largest unit of which there are two.
    fn of(tournament: Tournament, now: u64) -> Self {
        let minutes = tournament.closes_at.saturating_sub(now).div_ceil(60_000);
        let (unit, size) = UNITS.into_iter().rfind(|&(_, size)| minutes >= 2 * size).unwrap_or(UNITS[0]);
        let closes_in = ((minutes + size / 2) / size).to_string();
        Self {
            was: format!("{closes_in} {unit}"),
            name: tournament.name,
            suits: tournament.suits.to_string(),
            minutes: tournament.time_limit.div_ceil(60).to_string(),
            closes_in,
            unit: unit.to_owned(),
            fee: tournament.fee.to_string(),
            listed: if tournament.is_public { "public" } else { "link" }.to_owned(),
        }
    }

    /// A number that can't be read becomes one out of range, for which the backend's refusal gives the range.
    fn read(&self, now: u64) -> tournaments::Form {
        let number = |text: &str| text.trim().parse::<u16>().unwrap_or(u16::MAX);
        let (_, unit_minutes) = UNITS.into_iter().find(|&(unit, _)| unit == self.unit).unwrap_or(UNITS[2]);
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
    form(&visitor, Typed::default(), Purpose::Create, None)
}

pub async fn create(SignedIn { visitor, member }: SignedIn, Keyed(key, typed): Keyed<Typed>) -> Response {
    let now = now();
    match visitor.host(&member, typed.read(now), key, now).await {
        Ok(id) => Redirect::to(&tournament_link(&id)).into_response(),
        Err(error) => form(&visitor, typed, Purpose::Create, Some(error.into())),
    }
}

pub async fn edit(SignedIn { visitor, member }: SignedIn, Path(id): Path<String>) -> Response {
    let work = async {
        let tournament =
            Some(tournaments::get(visitor.db(), Some(&member), &id, now()).await?).filter(|each| each.can_change);
        Ok(form(&visitor, Typed::of(tournament.ok_or(Error::TournamentFixed)?, now()), Purpose::Revise, None))
    };
    visitor.answer(work).await
}

pub async fn revise(
    SignedIn { visitor, member }: SignedIn,
    Path(id): Path<String>,
    Form(typed): Form<Typed>,
) -> Response {
    let now = now();
    let revise = async {
        let mut revised = typed.read(now);
        if typed.was == format!("{} {}", typed.closes_in.trim(), typed.unit) {
            revised.closes_at = tournaments::get(visitor.db(), Some(&member), &id, now).await?.closes_at;
        }
        tournaments::revise(visitor.db(), &member, &id, revised, now).await
    };
    match revise.await {
        Ok(()) => Redirect::to(&tournament_link(&id)).into_response(),
        Err(error) => form(&visitor, typed, Purpose::Revise, Some(error.into())),
    }
}

pub async fn cancel(SignedIn { visitor, member }: SignedIn, Path(id): Path<String>) -> Response {
    let work = async {
        tournaments::cancel(visitor.db(), &member, &id, now()).await.map(|()| Redirect::to("/compete").into_response())
    };
    visitor.answer(work).await
}

pub fn suit_choice(chosen: &str) -> AnyView {
    choice(tr!(CompeteSuits), "suits", chosen, [1, 2].map(|suits| (suits.to_string(), Suits(suits).words())))
}

fn form(visitor: &Visitor, typed: Typed, purpose: Purpose, outcome: Option<Outcome>) -> Response {
    let (is_new, presets) =
        (purpose == Purpose::Create, message!(CompetePresets, minutes = MINUTES, fee = DAILY_FEE, hours = HOURS));
    let (heading, action) = if is_new {
        (message!(CompeteHost), message!(CompeteCreate))
    } else {
        (message!(CompeteEditTournament), message!(CompeteSaveChanges))
    };
    let (is_open, choices) = (!is_new || outcome.is_some(), choices(&typed));
    Page::new(visitor, &heading.words()).status(Outcome::status(outcome.as_ref())).document(|| {
        view! {
            <form class="sheet narrow" method="post">
                <Report outcome=outcome />
                <Once />
                <input type="hidden" name="was" value=typed.was />
                <Field label=tr!(CompeteName) name="name" value=typed.name />
                {is_new.then(|| view! { <p><small>{presets.words()}</small></p> })}
                <details open=is_open><summary>{tr!(CompeteMoreChoices)}</summary> {choices}</details>
                <button class="button">{action.words()}</button>
            </form>
        }
    })
}

fn choices(typed: &Typed) -> AnyView {
    let named = |(value, name): (&str, Message)| (value.to_owned(), name.words());
    let mut limits = BTreeSet::from([5, MINUTES, 15, 20, 30]);
    limits.extend(typed.minutes.parse::<u32>());
    let limits = limits.into_iter().map(|minutes| (minutes.to_string(), tr!(CompeteInMinutes, minutes)));
    let units =
        [("minutes", message!(CompeteMinutes)), ("hours", message!(CompeteHours)), ("days", message!(CompeteDays))]
            .map(named);
    let audiences = [("public", message!(CompeteEveryone)), ("link", message!(CompetePeopleWithLink))].map(named);
    let fee = tr!(CompeteFeeHint, most = *FEE.end());
    view! {
        {suit_choice(&typed.suits)}
        {choice(tr!(CompeteTimeLimit), "minutes", &typed.minutes, limits)}
        <div class="pair">
            <Field label=tr!(CompeteClosesIn) name="closes_in" kind="number" value=typed.closes_in.clone() />
            {choice(tr!(CompeteUnit), "unit", &typed.unit, units)}
        </div>
        <Field label=tr!(CompeteFee) name="fee" kind="number" value=typed.fee.clone() hint=fee />
        {choice(tr!(CompeteWhoCanFindIt), "listed", &typed.listed, audiences)}
    }
    .rendered()
}
