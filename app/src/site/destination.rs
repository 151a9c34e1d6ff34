//! A row in a list of places to go.

use leptos::prelude::*;

/// `icon` names a class in `style/pages/icons.css`, and `headline` holds the link.
pub fn destination(icon: &str, headline: impl IntoAny, details: impl IntoAny) -> AnyView {
    view! { <li class=format!("icon-{icon}")><p>{headline.into_any()} <br /> <small>{details.into_any()}</small></p></li> }.into_any()
}
