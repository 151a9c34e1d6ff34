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
    spawn_local(async move {
        let fetched = views().await.ok();
        if table.later.get_untracked().flatten().is_none() {
            table.later.set(Some(fetched));
        }
    });
}
