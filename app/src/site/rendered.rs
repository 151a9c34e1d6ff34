use leptos::prelude::*;
use leptos::tachys::html::InertElement;

pub trait Rendered: IntoView {
    /// `into_any` for a view that only the server draws. That would compile each view again for streaming and for
    /// the DOM, which doubles the time to build this crate.
    fn rendered(self) -> AnyView {
        InertElement::new(self.to_html()).into_any()
    }
}

impl<V: IntoView> Rendered for V {}
