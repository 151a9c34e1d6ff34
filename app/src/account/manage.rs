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
use words::Words;
use words::account::Message;

use super::entry::{NewPassword, recovery_code};
use crate::records::SyncMark;
use crate::site::form::{Field, Problem};
use crate::site::text::{Mark, marked};
use crate::site::{Page, SignedIn, Visitor, now, status_of, utc};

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
        "password" => Some(Message::PasswordWasChanged),
        "devices" => Some(Message::DeviceWasSignedOut),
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
        Ok(code) => recovery_code(Page::new(&visitor, &Message::CodeWasReplaced.words()), &visitor, &code),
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

/// The header makes this a download. A `download` attribute on the link would save any other answer as the file too.
pub async fn export(visitor: Visitor) -> Response {
    let Some(member) = &visitor.member else { return not_exported(&visitor) };
    let headers =
        [(CONTENT_TYPE, "application/json"), (CONTENT_DISPOSITION, "attachment; filename=\"spider-export.json\"")];
    visitor.answer(async { Ok((headers, backend::export(visitor.db(), member, now()).await?).into_response()) }).await
}

/// Said outright, since a redirect to the sign-in form would look like success to whatever is saving the file.
fn not_exported(visitor: &Visitor) -> Response {
    let page = Page::new(visitor, &Message::NotExported.words()).status(StatusCode::UNAUTHORIZED);
    page.document(|| view! { <p role="alert">{marked(Message::SignInToExport, [Mark::link("/login")])}</p> })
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
    done: Option<Message<'_>>,
    error: Option<Error>,
) -> Result<Response> {
    let devices = sessions::devices(visitor.db(), member, now()).await?;
    let name = member.name().to_owned();
    let shown_name = view! { <strong><bdi>{name.clone()}</bdi></strong> };
    let page = Page::new(visitor, &Message::Account.words())
        .status(error.as_ref().map_or(StatusCode::OK, status_of))
        .with_islands();
    Ok(page.document(|| {
        view! {
            <Problem error=error />
            {done.map(|done| view! { <p class="success" role="status">{done.words()}</p> })}
            <form class="sheet row" method="post" action="/logout" data-signs-out=Message::ConfirmSignOut.words()>
                <p>{marked(Message::SignedInAs, [Mark::view(shown_name)])} " " <SyncMark /></p>
                <template><p class="success" role="status">{Message::SignedOutOffline.words()}</p></template>
                <button class="button" name="account" value=member.id().to_owned()>{Message::SignOut.words()}</button>
            </form>
            {password_form(name)}
            <form class="sheet" method="post" action="/account/recovery-code">
                <h2>{Message::RecoveryCode.words()}</h2>
                <p>{Message::WhyReplaceCode.words()}</p>
                <Field label=Message::ConfirmPassword.words() name="password" id="confirm" kind="password" autocomplete="current-password" />
                <button class="button quiet">{Message::ReplaceCode.words()}</button>
            </form>
            {device_list(devices)}
            <section class="sheet">
                <h2>{Message::Export.words()}</h2>
                <p>{Message::AboutExport.words()}</p>
                <a class="button quiet" href="/account/export" data-exports=Message::ConfirmExport.words()>{Message::ExportEverything.words()}</a>
            </section>
            <form class="sheet" method="post" action="/account/delete">
                <h2>{Message::Deletion.words()}</h2>
                <p>{Message::AboutDeletion.words()}</p>
                <Field label=Message::YourPassword.words() name="password" id="delete" kind="password" autocomplete="current-password" />
                <button class="button danger">{Message::DeleteAccount.words()}</button>
            </form>
        }
    }))
}

fn password_form(name: String) -> impl IntoView {
    view! {
        <form class="sheet" method="post" action="/account/password">
            <h2>{Message::Password.words()}</h2>
            // Tells a password manager which entry to update.
            <input hidden readonly name="username" autocomplete="username" value=name />
            <Field label=Message::CurrentPassword.words() name="current" kind="password" autocomplete="current-password" />
            <NewPassword label=Message::NewPassword.words() />
            <button class="button">{Message::ChangePassword.words()}</button>
        </form>
    }
}

fn device_list(devices: Vec<Device>) -> impl IntoView {
    let has_others = devices.len() > 1;
    let row = |device: Device| {
        let seen = if device.is_current { Message::ThisDevice } else { Message::LastSeen(utc(device.last_seen_at)) };
        let label = Message::DisconnectDevice(&device.label).words();
        let button = view! { <button class="button quiet" name="device" value=device.id aria-label=label>{Message::Disconnect.words()}</button> };
        view! {
            <li class="row">
                <p><strong>{device.label}</strong> <br /> <small>{seen.words()}</small></p>
                {(!device.is_current).then_some(button)}
            </li>
        }
    };
    view! {
        <form class="sheet" method="post" action="/account/devices">
            <h2>{Message::Devices.words()}</h2>
            <ul class="plain">{devices.into_iter().map(row).collect_view()}</ul>
            {has_others.then(|| view! { <button class="button quiet">{Message::DisconnectOthers.words()}</button> })}
        </form>
    }
}
