//! Reactive parts behind one type each.
//!
//! Leptos generates a kilobyte or two of WASM for every distinct closure in a view or an effect, and as much again for
//! each `into_any`. Boxing lets them share one copy, so the table uses these and no `AnyView`.

use leptos::prelude::*;

pub type Live<T> = Box<dyn Fn() -> T + Send + Sync>;

pub fn text(read: impl Fn() -> String + Send + Sync + 'static) -> Live<String> {
    Box::new(read)
}

pub fn attribute(read: impl Fn() -> Option<String> + Send + Sync + 'static) -> Live<Option<String>> {
    Box::new(read)
}

/// An attribute that is there, as "true", or not.
pub fn flag(read: impl Fn() -> bool + Send + Sync + 'static) -> Live<Option<String>> {
    attribute(move || read().then(|| "true".to_owned()))
}

/// Runs in the browser only: once hydrated, and again whenever what it read changes.
pub fn effect(run: impl FnMut() + 'static) {
    Effect::new(Box::new(run) as Box<dyn FnMut()>);
}

/// A signal for each item of a list whose length is fixed. Only the items that change are set, which is several times
/// quicker than a memo for each.
pub fn items<T: PartialEq + Send + Sync + 'static>(mut list: impl FnMut() -> Vec<T> + 'static) -> Vec<ArcRwSignal<T>> {
    let signals: Vec<_> = untrack(&mut list).into_iter().map(ArcRwSignal::new).collect();
    let shared = signals.clone();
    effect(move || {
        for (signal, item) in shared.iter().zip(list()).filter(|(signal, item)| *signal.read_untracked() != *item) {
            signal.set(item);
        }
    });
    signals
}
