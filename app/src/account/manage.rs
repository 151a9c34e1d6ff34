//! `/account`: password, devices, export and deletion.

use axum::Form;
use axum::extract::Query;
use axum::extract::rejection::FormRejection;
use axum::http::StatusCode;
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::{IntoResponse, Redirect, Response};
use backend::sessions::{self, Device};
use backend::{Error, Member, Result, accounts};
use leptos::prelude::*;
use serde::Deserialize;

use super::entry::{PASSWORD_HINT, recovery_code};
use crate::site::api::status_of;
use crate::site::form::{Field, Problem};
use crate::site::{Page, SignedIn, Visitor, now, utc};
use crate::sync::SyncMark;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Fields {
    current: String,
    password: String,
    device: Option<String>,
    account: String,
    done: String,
}

pub async fn page(SignedIn { visitor, member }: SignedIn, Query(fields): Query<Fields>) -> Response {
    let done = match fields.done.as_str() {
        "password" => Some("Your password is changed, and your other devices are signed out."),
        "devices" => Some("Signed out there."),
        _ => None,
    };
    visitor.answer(render(&visitor, &member, done, None)).await
}

pub async fn change_password(SignedIn { visitor, member }: SignedIn, Form(form): Form<Fields>) -> Response {
    let outcome = accounts::change_password(visitor.db(), &member, &form.current, &form.password, now()).await;
    go_on(&visitor, &member, outcome, "/account?done=password").await
}

pub async fn sign_out_device(SignedIn { visitor, member }: SignedIn, Form(form): Form<Fields>) -> Response {
    let outcome = visitor.sign_out_device(&member, form.device.as_deref()).await;
    go_on(&visitor, &member, outcome, "/account?done=devices").await
}

pub async fn replace_recovery_code(SignedIn { visitor, member }: SignedIn, Form(form): Form<Fields>) -> Response {
    match accounts::replace_recovery_code(visitor.db(), &member, &form.password, now()).await {
        Ok(code) => recovery_code(&visitor, &code, "The old code no longer works"),
        Err(error) => visitor.answer(render(&visitor, &member, None, Some(error))).await,
    }
}

/// The form names the account, so that the browser is cleared even if the session has ended meanwhile.
pub async fn sign_out(visitor: Visitor, form: Result<Form<Fields>, FormRejection>) -> Response {
    let is_id = |id: &String| id.len() == 16 && id.bytes().all(|digit| digit.is_ascii_hexdigit());
    if let Some(account) = form.ok().map(|form| form.0.account).filter(is_id) {
        visitor.forget(&account);
    }
    match &visitor.member {
        Some(member) => go_on(&visitor, member, visitor.sign_out(member).await, "/").await,
        None => Redirect::to("/").into_response(),
    }
}

pub async fn delete(SignedIn { visitor, member }: SignedIn, Form(form): Form<Fields>) -> Response {
    go_on(&visitor, &member, visitor.delete_account(&member, &form.password).await, "/").await
}

pub async fn export(SignedIn { visitor, member }: SignedIn) -> Response {
    let headers =
        [(CONTENT_TYPE, "application/json"), (CONTENT_DISPOSITION, "attachment; filename=\"spider-export.json\"")];
    visitor.answer(async { Ok((headers, backend::export(visitor.db(), &member, now()).await?).into_response()) }).await
}

async fn go_on(visitor: &Visitor, member: &Member, outcome: Result<()>, next: &str) -> Response {
    match outcome {
        Ok(()) => Redirect::to(next).into_response(),
        Err(error) => visitor.answer(render(visitor, member, None, Some(error))).await,
    }
}

async fn render(
    visitor: &Visitor,
    member: &Member,
    done: Option<&'static str>,
    error: Option<Error>,
) -> Result<Response> {
    let devices = sessions::devices(visitor.db(), member, now()).await?;
    let name = member.name().to_owned();
    let page = Page::new(visitor, "Account").status(error.as_ref().map_or(StatusCode::OK, status_of)).with_islands();
    Ok(page.document(|| {
        view! {
            <Problem error=error />
            {done.map(|done| view! { <p class="success" role="status">{done}</p> })}
            <form class="sheet row" method="post" action="/logout" data-signs-out>
                <p>"Signed in as " <strong><bdi>{name.clone()}</bdi></strong> " " <SyncMark /></p>
                <button class="button" name="account" value=member.id().to_owned()>"Sign out"</button>
            </form>
            {password_form(name)}
            <form class="sheet" method="post" action="/account/recovery-code">
                <h2>"Recovery code"</h2>
                <p>"If yours is lost, or someone else has seen it, replace it."</p>
                <Field label="Confirm your password" name="password" id="confirm" kind="password" autocomplete="current-password" />
                <button class="button quiet">"New recovery code"</button>
            </form>
            {device_list(devices)}
            <section class="sheet">
                <h2>"Export"</h2>
                <p>"Everything that we hold about you, with every game, as one JSON file."</p>
                <a class="button quiet" href="/account/export" download="">"Export everything"</a>
            </section>
            <form class="sheet" method="post" action="/account/delete">
                <h2>"Delete the account"</h2>
                <p>"This removes your games, statistics and settings from the server and from this browser, for good. "
                    "Sign out on your other devices first, to remove their copies too."</p>
                <Field label="Your password" name="password" id="delete" kind="password" autocomplete="current-password" />
                <button class="button danger">"Delete account"</button>
            </form>
        }
    }))
}

fn password_form(name: String) -> impl IntoView {
    view! {
        <form class="sheet" method="post" action="/account/password">
            <h2>"Password"</h2>
            // Tells a password manager which entry to update.
            <input hidden readonly name="username" autocomplete="username" value=name />
            <Field label="Current password" name="current" kind="password" autocomplete="current-password" />
            <Field label="New password" name="password" kind="password" autocomplete="new-password" hint=PASSWORD_HINT />
            <button class="button">"Change password"</button>
        </form>
    }
}

fn device_list(devices: Vec<Device>) -> impl IntoView {
    let has_others = devices.len() > 1;
    let row = |device: Device| {
        let seen = if device.is_current {
            "This device".to_owned()
        } else {
            format!("Last seen {}", utc(device.last_seen_at))
        };
        let label = format!("Disconnect {}", device.label);
        let button =
            view! { <button class="button quiet" name="device" value=device.id aria-label=label>"Disconnect"</button> };
        view! {
            <li class="row">
                <p><strong>{device.label}</strong> <br /> <small>{seen}</small></p>
                {(!device.is_current).then_some(button)}
            </li>
        }
    };
    view! {
        <form class="sheet" method="post" action="/account/devices">
            <h2>"Devices"</h2>
            <ul class="plain">{devices.into_iter().map(row).collect_view()}</ul>
            {has_others.then(|| view! { <button class="button quiet">"Disconnect all others"</button> })}
        </form>
    }
}
