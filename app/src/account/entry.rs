//! The ways in: signing up, signing in, and the recovery code.

use axum::Form;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect, Response};
use backend::accounts::PASSWORD_LENGTH;
use backend::{Error, Secret};
use leptos::prelude::*;
use serde::Deserialize;
use words::Words;
use words::account::Message;

use crate::records::SyncMark;
use crate::site::form::{Field, Problem};
use crate::site::ranking::player;
use crate::site::text::{Mark, marked};
use crate::site::{Page, Visitor, status_of};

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
        Ok(welcome) => {
            let visitor = visitor.as_member(welcome.session.member);
            // The mark has `js/boot.js` note that the guest's games so far are this member's.
            let page = Page::new(&visitor, &Message::Welcome.words()).attribute("data-signed-up", "");
            recovery_code(page, &visitor, &welcome.recovery_code)
        }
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
        Ok(welcome) => {
            let visitor = visitor.as_member(welcome.session.member);
            recovery_code(Page::new(&visitor, &Message::PasswordWasReset.words()), &visitor, &welcome.recovery_code)
        }
        Err(error) => recover_form(&visitor, form, Some(error)),
    }
}

fn sign_up_form(visitor: &Visitor, username: String, error: Option<Error>) -> Response {
    let fields = view! { <NewPassword label=Message::Password.words() /> };
    let notes = view! {
        <p>{Message::WhySignUp.words()}</p>
        <p>{marked(Message::AlreadyMember, [Mark::link(visitor.form_link("/login"))])}</p>
    };
    form(visitor, Message::SignUp, username, error, fields.into_any(), notes.into_any())
}

fn sign_in_form(visitor: &Visitor, username: String, error: Option<Error>) -> Response {
    let fields = view! { <Field label=Message::Password.words() name="password" kind="password" autocomplete="current-password" /> };
    let notes = view! {
        <p>{marked(Message::NewHere, [Mark::link(visitor.form_link("/signup")), Mark::link("/")])}</p>
        <p>{marked(Message::LockedOut, [Mark::link(visitor.form_link("/recover"))])}</p>
        <p class="for-leftovers">
            {Message::Leftovers.words()} " "
            <button class="button quiet" data-forgets=Message::ConfirmRemoval.words()>{Message::RemoveLeftovers.words()}</button>
        </p>
    };
    form(visitor, Message::SignIn, username, error, fields.into_any(), notes.into_any())
}

fn recover_form(visitor: &Visitor, typed: Credentials, error: Option<Error>) -> Response {
    let fields = view! {
        <Field label=Message::RecoveryCode.words() name="code" value=typed.code />
        <NewPassword label=Message::NewPassword.words() />
    };
    let notes = view! { <p>{Message::AboutReset.words()}</p> };
    form(visitor, Message::ResetPassword, typed.username, error, fields.into_any(), notes.into_any())
}

fn form(
    visitor: &Visitor,
    title: Message,
    username: String,
    error: Option<Error>,
    fields: AnyView,
    notes: AnyView,
) -> Response {
    let warning = visitor.member.is_some().then(|| Message::ConfirmSignOut.words());
    Page::new(visitor, &title.words()).status(error.as_ref().map_or(StatusCode::OK, status_of)).document(|| {
        view! {
            <form class="sheet narrow" method="post" data-signs-out=warning>
                <Problem error=error />
                <Field label=Message::Username.words() name="username" autocomplete="username" value=username />
                {fields}
                <button class="button">{title.words()}</button>
            </form>
            {notes}
        }
    })
}

#[component]
pub fn NewPassword(label: String) -> impl IntoView {
    let hint = Message::PasswordHint { shortest: *PASSWORD_LENGTH.start() }.words();
    view! { <Field label=label name="password" kind="password" autocomplete="new-password" hint=hint /> }
}

/// Rendered as the answer to the form, since the code can be shown only this once.
pub fn recovery_code(page: Page, visitor: &Visitor, code: &Secret) -> Response {
    let (code, next) = (code.expose().to_owned(), visitor.destination().to_owned());
    let name = visitor.member.as_ref().map(|member| member.name().to_owned());
    page.with_islands().document(|| {
        view! {
            <div class="sheet narrow">
                <p>{marked(Message::YouAreSignedInAs, [Mark::view(player(name))])} " " <SyncMark /></p>
                <h2>{Message::YourCode.words()}</h2>
                <p><code class="recovery-code">{code}</code></p>
                <p>{Message::KeepCodeSafe.words()}</p>
                <a class="button" href=next>{Message::Continue.words()}</a>
            </div>
        }
    })
}
