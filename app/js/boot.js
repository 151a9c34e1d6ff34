// Runs before first paint on every page. It shares its keys with app/src/store.
(() => {
  const root = document.documentElement;
  const OWNER_KEY = "spider.owner";

  /** @param {string} owner */
  const prefixOf = (owner) => `spider.v1.${owner}.`;
  /** @param {string} prefix */
  const keysUnder = (prefix) => Object.keys(localStorage).filter((key) => key.startsWith(prefix));

  /** @param {string} account */
  function forget(account) {
    for (const key of keysUnder(prefixOf(account))) localStorage.removeItem(key);
    indexedDB.deleteDatabase(`${prefixOf(account)}archive`);
  }

  // Signing out leaves a cookie that names the account whose data must go.
  function forgetSignedOutAccount() {
    const account = /(?:^|; )spider_forget=(\w+)/.exec(document.cookie)?.[1];
    if (!account) return;
    // First, so that no other tab writes for that account again.
    localStorage.setItem(OWNER_KEY, "guest");
    forget(account);
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS.
    document.cookie = "spider_forget=; Path=/; Max-Age=0";
  }

  /**
   * What accounts with no session have here stays for their return, unless someone asks to remove it.
   * @param {string} owner
   */
  function offerToForgetLeftovers(owner) {
    const accounts = new Set(keysUnder("spider.v1.").map((key) => key.split(".")[2]));
    for (const present of [owner, "guest"]) accounts.delete(present);
    root.classList.toggle("has-leftovers", accounts.size > 0);
    addEventListener("click", ({ target }) => {
      const warning = target instanceof HTMLElement && target.dataset.forgets;
      if (warning && confirm(warning)) {
        accounts.forEach(forget);
        root.classList.remove("has-leftovers");
      }
    });
  }

  /** @param {string} prefix */
  function applySettings(prefix) {
    /** @type {Record<string, {value: string}>} */
    const settings = JSON.parse(localStorage.getItem(`${prefix}settings`) ?? "{}");
    for (const [name, { value }] of Object.entries(settings)) root.setAttribute(`data-set-${name}`, value);
  }

  /**
   * Whether the table will show something other than what the server rendered.
   * @param {string} prefix
   */
  function willRestore(prefix) {
    const rendered = root.dataset.game;
    const seed = new URLSearchParams(location.search).get("seed");
    if (history.state && history.state !== rendered) return true;
    if (rendered) return keysUnder(`${prefix}unsent.`).length + keysUnder(prefixOf("guest")).length > 0;
    const saved = [...keysUnder(prefix), ...keysUnder(prefixOf("guest"))];
    if (seed === null) return saved.length > 0;
    /** @param {string} key */
    const isOfThisDeal = (key) => key.includes(".game.") && localStorage.getItem(key)?.includes(`"seed":${+seed}}`);
    return saved.some(isOfThisDeal);
  }

  /** @param {string} prefix */
  function warnBeforeSigningOut(prefix) {
    addEventListener("submit", (event) => {
      const warning = event.target instanceof HTMLFormElement && event.target.dataset.signsOut;
      if (warning && keysUnder(`${prefix}unsent.`).length > 0 && !confirm(warning)) event.preventDefault();
    });
  }

  // Caching for offline play waits, so that it never competes with the table for the network.
  addEventListener("load", () => setTimeout(() => navigator.serviceWorker?.register("/sw.js").catch(() => {}), 1500));

  try {
    forgetSignedOutAccount();
    const lastOwner = localStorage.getItem(OWNER_KEY) ?? "guest";
    // A page from the offline cache doesn't know who is signed in.
    root.dataset.owner ??= lastOwner;
    const { owner } = root.dataset;
    root.classList.toggle("session-ended", owner === "guest" && /^\w{16}$/.test(lastOwner));
    window.addEventListener("storage", ({ key, newValue }) => {
      if (key === OWNER_KEY && newValue && newValue !== owner) location.replace(location.pathname);
    });
    warnBeforeSigningOut(prefixOf(owner));
    if (location.pathname === "/login") offerToForgetLeftovers(owner);
    if (location.pathname === "/" && willRestore(prefixOf(owner))) root.classList.add("restoring");
    try {
      localStorage.setItem(OWNER_KEY, owner);
    } finally {
      applySettings(prefixOf(owner));
    }
  } catch {
    // Storage is blocked, full or damaged. The table finds that too, and says so.
  }
})();
