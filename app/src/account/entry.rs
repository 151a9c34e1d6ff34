//! The ways in: signing up, signing in, and the recovery code.

use axum::Form;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect, Response};
use backend::{Error, Secret};
use leptos::prelude::*;
use serde::Deserialize;

use crate::site::api::status_of;
use crate::site::form::{Field, Problem};
use crate::site::{Page, Visitor};
use crate::sync::SyncMark;

pub const PASSWORD_HINT: &str = "At least 8 characters.";

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Credentials {
    username: String,
    password: String,
    code: String,
}

pub async fn sign_up_page(visitor: Visitor) -> Response {
    sign_up_form(&visitor, String::new(), None)
}

pub async fn sign_up(visitor: Visitor, Form(form): Form<Credentials>) -> Response {
    match visitor.sign_up(&form.username, &form.password).await {
        Ok(welcome) => recovery_code(&visitor.as_member(welcome.session.member), &welcome.recovery_code, "Welcome"),
        // The welcome page was reloaded. /account can issue another code.
        Err(Error::NameTaken)
            if visitor.member.as_ref().is_some_and(|member| member.name() == form.username.trim()) =>
        {
            Redirect::to("/account").into_response()
        }
        Err(error) => sign_up_form(&visitor, form.username, Some(error)),
    }
}

pub async fn sign_in_page(visitor: Visitor) -> Response {
    sign_in_form(&visitor, String::new(), None)
}

pub async fn sign_in(visitor: Visitor, Form(form): Form<Credentials>) -> Response {
    match visitor.sign_in(&form.username, &form.password).await {
        Ok(_) => Redirect::to(visitor.destination()).into_response(),
        Err(error) => sign_in_form(&visitor, form.username, Some(error)),
    }
}

pub async fn recover_page(visitor: Visitor) -> Response {
    recover_form(&visitor, Credentials::default(), None)
}

pub async fn recover(visitor: Visitor, Form(form): Form<Credentials>) -> Response {
    match visitor.recover(&form.username, &form.code, &form.password).await {
        Ok(welcome) => recovery_code(
            &visitor.as_member(welcome.session.member),
            &welcome.recovery_code,
            "Your password is changed",
        ),
        Err(error) => recover_form(&visitor, form, Some(error)),
    }
}

fn sign_up_form(visitor: &Visitor, username: String, error: Option<Error>) -> Response {
    let fields = view! { <Field label="Password" name="password" kind="password" autocomplete="new-password" hint=PASSWORD_HINT /> };
    let notes = view! {
        <p>
            "An account keeps your games, statistics and best scores on every device, and takes in all that you have "
            "played as a guest. It needs no email address."
        </p>
        <p>"Already a member? " <a href=visitor.form_link("/login")>"Sign in"</a></p>
    };
    form(visitor, "Sign up", username, error, fields.into_any(), notes.into_any())
}

fn sign_in_form(visitor: &Visitor, username: String, error: Option<Error>) -> Response {
    let fields = view! { <Field label="Password" name="password" kind="password" autocomplete="current-password" /> };
    let notes = view! {
        <p>"New here? " <a href=visitor.form_link("/signup")>"Sign up"</a> ", or just " <a href="/">"play as a guest"</a> "."</p>
        <p>"Locked out? " <a href=visitor.form_link("/recover")>"Use your recovery code"</a></p>
        <p class="for-leftovers">
            "This browser holds the games of an account whose session has ended. "
            <button class="button quiet" data-forgets>"Remove them"</button>
        </p>
    };
    form(visitor, "Sign in", username, error, fields.into_any(), notes.into_any())
}

fn recover_form(visitor: &Visitor, typed: Credentials, error: Option<Error>) -> Response {
    let fields = view! {
        <Field label="Recovery code" name="code" value=typed.code />
        <Field label="New password" name="password" kind="password" autocomplete="new-password" hint=PASSWORD_HINT />
    };
    let notes = view! { <p>"The code was shown when you signed up. Using it signs out your other devices."</p> };
    form(visitor, "Reset password", typed.username, error, fields.into_any(), notes.into_any())
}

fn form(
    visitor: &Visitor,
    title: &'static str,
    username: String,
    error: Option<Error>,
    fields: AnyView,
    notes: AnyView,
) -> Response {
    Page::new(visitor, title).status(error.as_ref().map_or(StatusCode::OK, status_of)).document(|| {
        view! {
            <form class="sheet narrow" method="post" data-signs-out=visitor.member.is_some()>
                <Problem error=error />
                <Field label="Username" name="username" autocomplete="username" value=username />
                {fields}
                <button class="button">{title}</button>
            </form>
            {notes}
        }
    })
}

/// Rendered as the answer to the form, since the code can be shown only this once.
pub fn recovery_code(visitor: &Visitor, code: &Secret, title: &str) -> Response {
    let (code, next) = (code.expose().to_owned(), visitor.destination().to_owned());
    let name = visitor.member.as_ref().map(|member| member.name().to_owned());
    Page::new(visitor, title).with_islands().document(|| {
        view! {
            <div class="sheet narrow">
                <p>"You are signed in as " <bdi>{name}</bdi> ". " <SyncMark /></p>
                <h2>"Your recovery code"</h2>
                <p><code class="recovery-code">{code}</code></p>
                <p>"Keep it somewhere safe. It is the only way to reset your password, and it won't be shown again."</p>
                <a class="button" href=next>"Continue"</a>
            </div>
        }
    })
}
