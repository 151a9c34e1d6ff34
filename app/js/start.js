// Loads the page's WASM module, and hydrates each island with it.
const root = document.documentElement;
const { module, language, setSound } = root.dataset;
root.classList.toggle("can-fill-screen", document.fullscreenEnabled === true);

try {
  const [{ default: init, ...islands }] = await Promise.all([
    import(`./${module}.js`),
    import(`./words.${language}.${module}.js`),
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
