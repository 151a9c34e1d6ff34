// Loads the WASM module and hydrates each island with it.
import init, * as islands from "./frontend.js";

await init();
for (const island of document.querySelectorAll("leptos-island")) {
  Reflect.get(islands, island.getAttribute("data-component") ?? "")(island);
}

// Caching for offline play waits, so that it never competes with the table for the network.
setTimeout(() => navigator.serviceWorker?.register("/sw.js").catch(() => {}), 1000);
