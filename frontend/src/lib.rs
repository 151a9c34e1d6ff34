//! The browser's entry point. Linking `app` exports its islands, which `app/js/start.js` hydrates.
#![cfg(target_arch = "wasm32")]

use app as _;
use wasm_bindgen::prelude::wasm_bindgen;
use words::Language;

/// Smaller and quicker than the standard one.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// `catalogue` is the page's language's.
#[wasm_bindgen]
pub fn hydrate(language: &str, catalogue: String) {
    std::panic::set_hook(Box::new(|panic| leptos::logging::error!("{panic}")));
    words::load_catalogue(Language::nearest(language).unwrap_or_default(), catalogue);
    leptos::mount::hydrate_islands();
}
