//! The parts of a form that works without JavaScript.

use axum::extract::{FromRequest, RawForm, Request};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use backend::{Error, FormKey};
use leptos::prelude::*;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use words::Words;

use super::error::status_of;
use super::rendered::Rendered;
use super::server_functions::refuse;
use super::visitor::Visitor;

#[component]
pub fn Field(
    label: String,
    name: &'static str,
    #[prop(default = "text")] kind: &'static str,
    #[prop(default = "off")] autocomplete: &'static str,
    #[prop(optional, into)] value: String,
    #[prop(optional, into)] hint: String,
    /// Needed only where two forms on a page have a field of one name.
    #[prop(optional)]
    id: Option<&'static str>,
) -> impl IntoView {
    let id = id.unwrap_or(name);
    let hint_id = (!hint.is_empty()).then(|| format!("{id}-hint"));
    view! {
        <div class="field">
            <label for=id>{label}</label>
            <input
                id=id
                name=name
                type=kind
                value=value
                autocomplete=autocomplete
                autocapitalize="none"
                spellcheck="false"
                aria-describedby=hint_id.clone()
                required
            />
            {hint_id.map(|id| view! { <small id=id>{hint}</small> })}
        </div>
    }
    .rendered()
}

/// `options` are values, each with its words.
pub fn choice(
    label: String,
    name: &'static str,
    chosen: &str,
    options: impl IntoIterator<Item = (String, String)>,
) -> AnyView {
    let option = |(value, text): (String, String)| {
        let is_chosen = value == chosen;
        view! { <option value=value selected=is_chosen>{text}</option> }
    };
    view! {
        <div class="field">
            <label for=name>{label}</label>
            <select id=name name=name>{options.into_iter().map(option).collect_view()}</select>
        </div>
    }
    .rendered()
}

/// Lets the backend know the form when a second tap or a reload sends it again.
#[component]
pub fn Once() -> impl IntoView {
    // Firefox would otherwise put the old key back into a page that is loaded anew.
    view! { <input type="hidden" name="form_key" value=FormKey::issue() autocomplete="off" /> }
}

/// A form that has [`Once`] in it: its key, and its other fields.
pub struct Keyed<T>(pub FormKey, pub T);

impl<T: DeserializeOwned, S: Send + Sync> FromRequest<S> for Keyed<T> {
    type Rejection = Response;

    async fn from_request(request: Request, state: &S) -> Result<Self, Response> {
        #[derive(Deserialize)]
        struct Key {
            form_key: FormKey,
        }
        let visitor = request.extensions().get::<Visitor>().cloned();
        let visitor = visitor.ok_or(StatusCode::INTERNAL_SERVER_ERROR.into_response())?;
        let RawForm(form) = RawForm::from_request(request, state).await.map_err(IntoResponse::into_response)?;
        let read =
            || Ok(Self(serde_urlencoded::from_bytes::<Key>(&form)?.form_key, serde_urlencoded::from_bytes(&form)?));
        read().map_err(|cause: serde_urlencoded::de::Error| refuse(&visitor, Error::malformed(cause)))
    }
}

/// What came of a form, to be shown inside it.
#[derive(Clone)]
pub struct Outcome {
    status: StatusCode,
    words: String,
}

impl Outcome {
    pub fn new(status: StatusCode, message: impl Words) -> Self {
        Self { status, words: message.words() }
    }

    /// The status of a page that shows this outcome, or none.
    pub fn status(outcome: Option<&Self>) -> StatusCode {
        outcome.map_or(StatusCode::OK, |outcome| outcome.status)
    }
}

impl From<backend::Error> for Outcome {
    fn from(error: backend::Error) -> Self {
        Self::new(status_of(&error), error)
    }
}

/// It takes the focus, which scrolls to it and has it read out, with no script.
#[component]
pub fn Report(outcome: Option<Outcome>) -> impl IntoView {
    outcome.map(|Outcome { status, words }| {
        let (class, role) = if status.is_success() { ("success", "status") } else { ("problem", "alert") };
        view! { <p class=class role=role tabindex="-1" autofocus>{words}</p> }
    })
}
