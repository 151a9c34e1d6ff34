// Loads the page's WASM module, and hydrates each island with it.
const { default: init, ...islands } = await import(`./${document.documentElement.dataset.module}.js`);

await init();
for (const island of document.querySelectorAll("leptos-island")) {
  islands[island.getAttribute("data-component") ?? ""](island);
}

export {};
