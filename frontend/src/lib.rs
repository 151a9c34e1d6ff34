//! The browser's entry point. Each feature gives one WASM module, and the linker leaves out all that it doesn't call.
#![cfg(target_arch = "wasm32")]

use wasm_bindgen::prelude::wasm_bindgen;

/// Smaller and quicker than the standard one.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen(start)]
fn start() {
    #[cfg(debug_assertions)]
    std::panic::set_hook(Box::new(|panic| leptos::logging::error!("{panic}")));
    #[cfg(feature = "table")]
    app::start_table();
    #[cfg(feature = "pages")]
    {
        // Linking `app` exports its islands, which `app/js/start.js` then hydrates.
        use app as _;
        leptos::mount::hydrate_islands();
    }
}
