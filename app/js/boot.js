// Runs before first paint on every page. It shares its keys with app/src/store.
(() => {
  const root = document.documentElement;
  const OWNER_KEY = "spider.owner";

  /** @param {string} owner */
  const prefixOf = (owner) => `spider.v1.${owner}.`;
  /** @param {string} prefix */
  const keysUnder = (prefix) => Object.keys(localStorage).filter((key) => key.startsWith(prefix));

  // Signing out leaves a cookie that names the account whose data must go.
  function forgetSignedOutAccount() {
    const account = /(?:^|; )spider_forget=(\w+)/.exec(document.cookie)?.[1];
    if (!account) return;
    for (const key of keysUnder(prefixOf(account))) localStorage.removeItem(key);
    indexedDB.deleteDatabase(`${prefixOf(account)}archive`);
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS.
    document.cookie = "spider_forget=; Path=/; Max-Age=0";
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
      const signsOut = event.target instanceof HTMLFormElement && event.target.matches("[data-signs-out]");
      const warning = "Some of your play hasn't synced yet, and signing out removes it from this browser. Sign out?";
      if (signsOut && keysUnder(`${prefix}unsent.`).length > 0 && !confirm(warning)) event.preventDefault();
    });
  }

  try {
    // A page from the offline cache doesn't know who is signed in.
    root.dataset.owner ??= localStorage.getItem(OWNER_KEY) ?? "guest";
    const { owner } = root.dataset;
    window.addEventListener("storage", (event) => {
      if (event.key === OWNER_KEY && event.newValue && event.newValue !== owner) location.replace(location.pathname);
    });
    warnBeforeSigningOut(prefixOf(owner));
    if (location.pathname === "/" && willRestore(prefixOf(owner))) root.classList.add("restoring");
    try {
      localStorage.setItem(OWNER_KEY, owner);
    } finally {
      forgetSignedOutAccount();
      applySettings(prefixOf(owner));
    }
  } catch {
    // Storage is blocked, full or damaged. The table finds that too, and says so.
  }
})();
