//! The ways in: signing up, signing in, and the recovery code.

use axum::extract::Query;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect, Response};
use backend::Error;
use backend::accounts::PASSWORD_LENGTH;
use leptos::prelude::*;
use serde::Deserialize;
use words::{Message, Words, message, tr};

use super::code;
use crate::site::form::{Field, Keyed, Once, Outcome, Report};
use crate::site::text::{Mark, marked};
use crate::site::{Page, PageError, Rendered, Visitor};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Credentials {
    username: String,
    password: String,
    code: String,
}

/// The form came with a cookie. Without that, signing in would seem to work and leave a guest.
fn missing_cookie(visitor: &Visitor) -> Option<Outcome> {
    (!visitor.keeps_cookies()).then(|| Outcome::new(StatusCode::BAD_REQUEST, message!(AccountCookiesBlocked)))
}

/// The form is sent to its own address, so this comes with it.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Link {
    invitation: String,
}

pub async fn sign_up_page(visitor: Visitor, Query(link): Query<Link>) -> Response {
    match visitor.check_invitation(&link.invitation) {
        Ok(()) => sign_up_form(&visitor, String::new(), None),
        Err(refusal) => {
            PageError::new(&visitor, StatusCode::FORBIDDEN, &tr!(AccountSignUp), refusal.words()).into_response()
        }
    }
}

pub async fn sign_up(visitor: Visitor, Query(link): Query<Link>, Keyed(key, form): Keyed<Credentials>) -> Response {
    if let Some(refusal) = missing_cookie(&visitor) {
        return sign_up_form(&visitor, form.username, Some(refusal));
    }
    match visitor.sign_up(&form.username, &form.password, &link.invitation, key).await {
        Ok(welcome) => {
            let visitor = visitor.as_member(welcome.session.member);
            // The mark has `js/boot.js` note that the guest's games so far are this member's.
            let page = Page::new(&visitor, &tr!(AccountWelcome)).attribute("data-signed-up", "");
            code::show(page, &visitor, &welcome.recovery_code)
        }
        Err(Error::AlreadyDone) => code::already_shown(&visitor),
        Err(error) => sign_up_form(&visitor, form.username, Some(error.into())),
    }
}

pub async fn sign_in_page(visitor: Visitor) -> Response {
    sign_in_form(&visitor, String::new(), None)
}

pub async fn sign_in(visitor: Visitor, Keyed(key, form): Keyed<Credentials>) -> Response {
    if let Some(refusal) = missing_cookie(&visitor) {
        return sign_in_form(&visitor, form.username, Some(refusal));
    }
    match visitor.sign_in(&form.username, &form.password, key).await {
        Ok(member) => {
            visitor.announce_sign_in(member.id());
            Redirect::to(visitor.destination()).into_response()
        }
        Err(error) => sign_in_form(&visitor, form.username, Some(error.into())),
    }
}

pub async fn recover_page(visitor: Visitor) -> Response {
    recover_form(&visitor, Credentials::default(), None)
}

pub async fn recover(visitor: Visitor, Keyed(key, form): Keyed<Credentials>) -> Response {
    if let Some(refusal) = missing_cookie(&visitor) {
        return recover_form(&visitor, form, Some(refusal));
    }
    match visitor.recover(&form.username, &form.code, &form.password, key).await {
        Ok(welcome) => {
            let visitor = visitor.as_member(welcome.session.member);
            code::show(Page::new(&visitor, &tr!(AccountPasswordWasReset)), &visitor, &welcome.recovery_code)
        }
        Err(Error::AlreadyDone) => code::already_shown(&visitor),
        Err(error) => recover_form(&visitor, form, Some(error.into())),
    }
}

fn sign_up_form(visitor: &Visitor, username: String, refusal: Option<Outcome>) -> Response {
    let fields = view! { <NewPassword label=tr!(AccountPassword) /> };
    let notes = view! {
        <p>{tr!(AccountWhySignUp)}</p>
        <p>{marked(message!(AccountAlreadyMember), [Mark::link(visitor.form_link("/login"))])}</p>
    };
    form(visitor, message!(AccountSignUp), username, refusal, fields.rendered(), notes.rendered())
}

fn sign_in_form(visitor: &Visitor, username: String, refusal: Option<Outcome>) -> Response {
    let fields =
        view! { <Field label=tr!(AccountPassword) name="password" kind="password" autocomplete="current-password" /> };
    let notes = view! {
        <p>{marked(message!(AccountNewHere), [Mark::link(visitor.form_link("/signup")), Mark::link("/")])}</p>
        <p>{marked(message!(AccountLockedOut), [Mark::link(visitor.form_link("/recover"))])}</p>
        <p class="for-leftovers">
            {tr!(AccountLeftovers)} " "
            <button class="button quiet" data-forgets=tr!(AccountConfirmRemoval)>{tr!(AccountRemoveLeftovers)}</button>
        </p>
    };
    form(visitor, message!(AccountSignIn), username, refusal, fields.rendered(), notes.rendered())
}

fn recover_form(visitor: &Visitor, typed: Credentials, refusal: Option<Outcome>) -> Response {
    let fields = view! {
        <Field label=tr!(AccountRecoveryCode) name="code" value=typed.code />
        <NewPassword label=tr!(AccountNewPassword) />
    };
    let notes = view! { <p>{tr!(AccountAboutReset)}</p> <p>{tr!(AccountAskForCode)}</p> };
    form(visitor, message!(AccountResetPassword), typed.username, refusal, fields.rendered(), notes.rendered())
}

fn form(
    visitor: &Visitor,
    title: Message,
    username: String,
    refusal: Option<Outcome>,
    fields: AnyView,
    notes: AnyView,
) -> Response {
    visitor.probe_cookies();
    let warning = visitor.member.is_some().then(|| tr!(AccountConfirmSignOut));
    Page::new(visitor, &title.words()).status(Outcome::status(refusal.as_ref())).document(|| {
        view! {
            <form class="sheet narrow" method="post" data-signs-out=warning>
                <Report outcome=refusal />
                <Once />
                <Field label=tr!(AccountUsername) name="username" autocomplete="username" value=username />
                {fields}
                <button class="button">{title.words()}</button>
            </form>
            {notes}
        }
    })
}

#[component]
pub fn NewPassword(label: String) -> impl IntoView {
    let hint = tr!(AccountPasswordHint, shortest = *PASSWORD_LENGTH.start());
    view! { <Field label=label name="password" kind="password" autocomplete="new-password" hint=hint /> }
}
