// Loads the page's WASM module, and hydrates each island with it. A guest's table has no sync and no referee in it.
const { module, owner = "guest" } = document.documentElement.dataset;
const name = module === "table" && owner !== "guest" ? "member" : module;
const { default: init, ...islands } = await import(`./${name}.js`);

await init();
for (const island of document.querySelectorAll("leptos-island")) {
  islands[island.getAttribute("data-component") ?? ""](island);
}

export {};
