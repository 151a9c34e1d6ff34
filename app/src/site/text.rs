//! A message with links or names in it. The catalogue marks their places with square brackets.

use leptos::prelude::*;
use words::Words;

use super::rendered::Rendered;

/// What goes in one pair of brackets.
pub enum Mark {
    /// The words between the brackets lead to this address.
    Link(String),
    /// Stands in for the brackets. What a player typed comes this way, so it is never searched for marks.
    View(AnyView),
}

impl Mark {
    pub fn link(address: impl Into<String>) -> Self {
        Self::Link(address.into())
    }

    pub fn view(view: impl IntoView) -> Self {
        Self::View(view.rendered())
    }
}

pub fn marked(message: impl Words, marks: impl IntoIterator<Item = Mark>) -> AnyView {
    let (words, mut marks) = (message.words(), marks.into_iter());
    let piece = |(index, text): (usize, &str)| {
        let (text, is_marked) = (text.to_owned(), index % 2 == 1);
        match is_marked.then(|| marks.next()).flatten() {
            Some(Mark::Link(address)) => Some(view! { <a href=address>{text}</a> }.rendered()),
            Some(Mark::View(view)) => Some(view),
            // Leptos would render an empty text as a space.
            None => (!text.is_empty()).then(|| text.rendered()),
        }
    };
    words.split(['[', ']']).enumerate().filter_map(piece).collect_view().rendered()
}

#[cfg(test)]
mod tests {
    use words::message;

    use super::*;

    #[test]
    fn marks_are_filled_in_order_and_a_name_stays_text() {
        let name = view! { <bdi>{"[<b>]".to_owned()}</bdi> };
        let html = marked(
            message!(CompeteMatchAgainst, status = message!(CompeteStatusWon)),
            [Mark::link("/m"), Mark::view(name)],
        )
        .to_html();
        assert_eq!(html.replace("<!>", ""), r#"<a href="/m">You won</a> · against <bdi>[&lt;b&gt;]</bdi>"#);
    }
}
