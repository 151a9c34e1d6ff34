//! A row in a list of places to go.

use leptos::prelude::*;

use super::rendered::Rendered;

/// `icon` names a class in `style/pages/icons.css`, and `headline` holds the link.
pub fn destination(icon: &str, headline: impl IntoView, details: impl IntoView) -> AnyView {
    view! { <li class=format!("icon-{icon}")><p>{headline.rendered()} <br /> <small>{details.rendered()}</small></p></li> }.rendered()
}
