// Loads the WASM module and hydrates each island with it.
import init, * as islands from "./frontend.js";

await init();
for (const island of document.querySelectorAll("leptos-island")) {
  islands[island.getAttribute("data-component") ?? ""]?.(island);
}
