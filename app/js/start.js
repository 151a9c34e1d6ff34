// Loads the page's WASM module, and hydrates each island with it. A guest's table has no sync, referee, lessons,
// challenges or coach's review in it.
const root = document.documentElement;
const { module, language, owner = "guest", setSound } = root.dataset;
// A page from the offline cache was drawn without knowing its address.
const asksForMore = location.pathname.startsWith("/challenge/") || location.search.includes("do=review");
const needsAll = owner !== "guest" || asksForMore || root.classList.contains("has-challenges");
const name = module === "table" && needsAll ? "full" : module;
root.classList.toggle("can-fill-screen", document.fullscreenEnabled === true);

try {
  const [{ default: init, ...islands }] = await Promise.all([
    import(`./${name}.js`),
    import(`./words.${language}.${name}.js`),
  ]);
  await init();
  for (const island of document.querySelectorAll("leptos-island")) {
    islands[island.getAttribute("data-component") ?? ""](island);
  }
} catch (error) {
  root.classList.add("WebAssembly" in globalThis ? "not-loaded" : "unsupported");
  throw error;
}

// It has to be listening by the first tap, as an iPhone starts sound only then.
if (setSound === "on" && module !== "pages") import("./sound.js").catch(() => {});

export {};
