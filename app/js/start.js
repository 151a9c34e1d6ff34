// Loads the WASM module and the page's catalogue, and hydrates each island.
import init, * as frontend from "./frontend.js";

const root = document.documentElement;
const { language = "en" } = root.dataset;

async function catalogue() {
  const response = await fetch(new URL(`words.${language}.json`, import.meta.url));
  if (!response.ok) throw new Error(`the catalogue's status is ${response.status}`);
  return response.json();
}

// A lazy island whose code doesn't arrive panics, and its promise never settles.
for (const type of ["error", "unhandledrejection"]) {
  addEventListener(type, (event) => {
    const cause = Reflect.get(event, "error") ?? Reflect.get(event, "reason");
    if (cause?.name === "RuntimeError") root.classList.add("not-loaded");
  });
}

try {
  const [source] = await Promise.all([catalogue(), init()]);
  frontend.hydrate(language, source);
  for (const island of document.querySelectorAll("leptos-island")) {
    Reflect.get(frontend, island.getAttribute("data-component") ?? "")(island);
  }
} catch (error) {
  root.classList.add("WebAssembly" in globalThis ? "not-loaded" : "unsupported");
  throw error;
}
