//! `/account`: password, devices, export and deletion.

use axum::Form;
use axum::body::Body;
use axum::extract::Query;
use axum::extract::rejection::FormRejection;
use axum::http::StatusCode;
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::{IntoResponse, Redirect, Response};
use backend::sessions::{self, Device};
use backend::{Error, Member, Result, accounts};
use leptos::prelude::*;
use serde::Deserialize;
use words::{message, tr};

use super::code;
use super::entry::NewPassword;
use crate::records::Syncing;
use crate::site::form::{Field, Keyed, Once, Outcome, Report};
use crate::site::text::{Mark, marked};
use crate::site::{DELETED_PAGE, Page, PageError, SignedIn, Visitor, now, time};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Fields {
    username: String,
    current: String,
    password: String,
    device: Option<String>,
    account: String,
    done: String,
}

/// One of the page's forms.
#[derive(Clone, Copy, PartialEq)]
enum Part {
    SignOut,
    Name,
    Password,
    Code,
    Devices,
    Deletion,
}

pub async fn page(SignedIn { visitor, member }: SignedIn, Query(fields): Query<Fields>) -> Response {
    let done = match fields.done.as_str() {
        "password" => Some((Part::Password, message!(AccountPasswordWasChanged))),
        "devices" => Some((Part::Devices, message!(AccountDeviceWasSignedOut))),
        _ => None,
    };
    let done = done.map(|(part, message)| (part, Outcome::new(StatusCode::OK, message)));
    visitor.answer(render(&visitor, &member, done)).await
}

pub async fn rename(SignedIn { visitor, member }: SignedIn, Form(form): Form<Fields>) -> Response {
    match accounts::rename(visitor.db(), &member, &form.username).await {
        Ok(()) | Err(Error::NameFixed) => Redirect::to("/account").into_response(),
        Err(error) => refuse(&visitor, &member, Part::Name, error).await,
    }
}

pub async fn change_password(SignedIn { visitor, member }: SignedIn, Keyed(key, form): Keyed<Fields>) -> Response {
    match accounts::change_password(visitor.db(), &member, &form.current, &form.password, key, now()).await {
        Ok(()) => Redirect::to("/account?done=password").into_response(),
        Err(error) => refuse(&visitor, &member, Part::Password, error).await,
    }
}

pub async fn sign_out_device(SignedIn { visitor, member }: SignedIn, Form(form): Form<Fields>) -> Response {
    match visitor.sign_out_device(&member, form.device.as_deref()).await {
        Ok(()) => Redirect::to("/account?done=devices").into_response(),
        Err(error) => refuse(&visitor, &member, Part::Devices, error).await,
    }
}

pub async fn replace_recovery_code(
    SignedIn { visitor, member }: SignedIn,
    Keyed(key, form): Keyed<Fields>,
) -> Response {
    match accounts::replace_recovery_code(visitor.db(), &member, &form.password, key, now()).await {
        Ok(code) => code::show(Page::new(&visitor, &tr!(AccountCodeWasReplaced)), &visitor, &code),
        Err(Error::AlreadyDone) => code::already_shown(&visitor),
        Err(error) => refuse(&visitor, &member, Part::Code, error).await,
    }
}

/// The form names the account, so that the browser is cleared even if the session has ended meanwhile.
pub async fn sign_out(visitor: Visitor, form: Result<Form<Fields>, FormRejection>) -> Response {
    let is_id = |id: &String| id.len() == 16 && id.bytes().all(|digit| digit.is_ascii_hexdigit());
    if let Some(account) = form.ok().map(|form| form.0.account).filter(is_id) {
        visitor.forget(&account);
    }
    if let Some(member) = &visitor.member
        && let Err(error) = visitor.sign_out(member).await
    {
        return refuse(&visitor, member, Part::SignOut, error).await;
    }
    Redirect::to("/").into_response()
}

pub async fn delete(SignedIn { visitor, member }: SignedIn, Form(form): Form<Fields>) -> Response {
    match accounts::delete(visitor.db(), &member, &form.password, now()).await {
        Ok(()) => Redirect::to(DELETED_PAGE).into_response(),
        Err(error) => refuse(&visitor, &member, Part::Deletion, error).await,
    }
}

/// The header makes this a download. A `download` attribute on the link would save any other answer as the file too.
pub async fn export(visitor: Visitor) -> Response {
    let Some(member) = &visitor.member else { return not_exported(&visitor) };
    let headers =
        [(CONTENT_TYPE, "application/json"), (CONTENT_DISPOSITION, "attachment; filename=\"spider-export.json\"")];
    let work = async {
        let pieces = backend::export(visitor.db(), member, now()).await?;
        Ok((headers, Body::from_stream(pieces)).into_response())
    };
    visitor.answer(work).await
}

/// Said outright, since a redirect to the sign-in form would look like success to whatever is saving the file.
fn not_exported(visitor: &Visitor) -> Response {
    let page = Page::new(visitor, &tr!(AccountNotExported)).status(StatusCode::UNAUTHORIZED);
    page.document(|| view! { <p role="alert">{marked(message!(AccountSignInToExport), [Mark::link("/login")])}</p> })
}

async fn refuse(visitor: &Visitor, member: &Member, part: Part, error: Error) -> Response {
    match error {
        Error::SignedOut | Error::AccountDeleted => PageError::from_backend(visitor, &error).into_response(),
        _ => visitor.answer(render(visitor, member, Some((part, error.into())))).await,
    }
}

async fn render(visitor: &Visitor, member: &Member, sent: Option<(Part, Outcome)>) -> Result<Response> {
    let devices = sessions::devices(visitor.db(), member, now()).await?;
    let name = member.name().to_owned();
    let shown_name = view! { <strong><bdi>{name.clone()}</bdi></strong> };
    let page = Page::new(visitor, &tr!(AccountAccount))
        .status(Outcome::status(sent.as_ref().map(|(_, outcome)| outcome)))
        .with_islands();
    let outcome = |part| sent.clone().filter(|sent| sent.0 == part).map(|(_, outcome)| outcome);
    Ok(page.document(|| {
        view! {
            <Report outcome=outcome(Part::SignOut) />
            <form class="sheet row" method="post" action="/logout" data-signs-out=tr!(AccountConfirmSignOut)>
                <p>{marked(message!(AccountSignedInAs), [Mark::view(shown_name)])} " " <Syncing /></p>
                <template><p class="success" role="status">{tr!(AccountSignedOutOffline)}</p></template>
                <button class="button" name="account" value=member.id().to_owned()>{tr!(AccountSignOut)}</button>
            </form>
            {accounts::can_rename(member).then(|| name_form(outcome(Part::Name)))}
            {password_form(name, outcome(Part::Password))}
            <form class="sheet" method="post" action="/account/recovery-code">
                <h2>{tr!(AccountRecoveryCode)}</h2>
                <p>{tr!(AccountWhyReplaceCode)}</p>
                <Report outcome=outcome(Part::Code) />
                <Once />
                <Field label=tr!(AccountConfirmPassword) name="password" id="confirm" kind="password" autocomplete="current-password" />
                <button class="button quiet">{tr!(AccountReplaceCode)}</button>
            </form>
            {device_list(devices, outcome(Part::Devices))}
            <section class="sheet">
                <h2>{tr!(AccountExport)}</h2>
                <p>{tr!(AccountAboutExport)}</p>
                <a class="button quiet" href="/account/export" data-exports=tr!(AccountConfirmExport)>{tr!(AccountExportEverything)}</a>
            </section>
            <form class="sheet" method="post" action="/account/delete">
                <h2>{tr!(AccountDeletion)}</h2>
                <p>{tr!(AccountAboutDeletion)}</p>
                <Report outcome=outcome(Part::Deletion) />
                <Field label=tr!(AccountYourPassword) name="password" id="delete" kind="password" autocomplete="current-password" />
                <button class="button danger">{tr!(AccountDeleteAccount)}</button>
            </form>
        }
    }))
}

fn name_form(outcome: Option<Outcome>) -> impl IntoView {
    view! {
        <form class="sheet" method="post" action="/account/name">
            <h2>{tr!(AccountUsername)}</h2>
            <p>{tr!(AccountNameWasRemoved)}</p>
            <Report outcome=outcome />
            <Field label=tr!(AccountUsername) name="username" autocomplete="username" />
            <button class="button">{tr!(ChallengeSaveName)}</button>
        </form>
    }
}

fn password_form(name: String, outcome: Option<Outcome>) -> impl IntoView {
    view! {
        <form class="sheet" method="post" action="/account/password">
            <h2>{tr!(AccountPassword)}</h2>
            <Report outcome=outcome />
            <Once />
            // Tells a password manager which entry to update.
            <input hidden readonly name="username" autocomplete="username" value=name />
            <Field label=tr!(AccountCurrentPassword) name="current" kind="password" autocomplete="current-password" />
            <NewPassword label=tr!(AccountNewPassword) />
            <button class="button">{tr!(AccountChangePassword)}</button>
        </form>
    }
}

fn device_list(devices: Vec<Device>, outcome: Option<Outcome>) -> impl IntoView {
    let has_others = devices.len() > 1;
    let row = |device: Device| {
        let seen = if device.is_current { message!(AccountThisDevice) } else { message!(AccountLastSeen) };
        let name = device.name();
        let label = tr!(AccountDisconnectDevice, device = name);
        let button = view! { <button class="button quiet" name="device" value=device.id aria-label=label>{tr!(AccountDisconnect)}</button> };
        view! {
            <li class="row">
                <p><strong>{name}</strong> <br /> <small>{marked(seen, [Mark::view(time(device.last_seen_at))])}</small></p>
                {(!device.is_current).then_some(button)}
            </li>
        }
    };
    view! {
        <form class="sheet" method="post" action="/account/devices">
            <h2>{tr!(AccountDevices)}</h2>
            <Report outcome=outcome />
            <ul class="plain">{devices.into_iter().map(row).collect_view()}</ul>
            {has_others.then(|| view! { <button class="button quiet">{tr!(AccountDisconnectOthers)}</button> })}
        </form>
    }
}
