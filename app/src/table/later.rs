//! The views that a first move doesn't need. Their code is fetched once the table is ready.

use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use super::dialogs;
use super::state::{Later, TableState};
use super::study::Study;

/// Leptos's `#[lazy]` is this without `fallible`, and would stop the game if the fetch failed.
#[wasm_split(table_views, fallible)]
fn views() -> Result<Later, SplitLoaderError> {
    Ok(Later { dialog: dialogs::contents, study: || view! { <Study /> }.into_any() })
}

/// After a failure, the next call tries again.
pub fn fetch(table: TableState) {
    if table.later.read_untracked().is_none() {
        spawn_local(async move {
            if let (Ok(views), None) = (views().await, table.later.get_untracked()) {
                table.later.set(Some(views));
            }
        });
    }
}
