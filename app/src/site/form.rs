//! The parts of a form that works without JavaScript.

use leptos::prelude::*;
use words::Words;
use words::site::Message;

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
    .into_any()
}

#[component]
pub fn Problem(error: Option<backend::Error>) -> impl IntoView {
    error.map(|error| view! { <p class="problem" role="alert">{Message::Refusal(error.to_string()).words()}</p> })
}
