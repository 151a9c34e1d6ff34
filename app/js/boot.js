// Runs before first paint on every page. It shares its keys with app/src/shell/local_storage.rs.
(() => {
  const root = document.documentElement;
  const OWNER_KEY = "spider.owner";
  const UNSENT_PLAY = "1";
  const RETRY_MS = 3000;
  const PATIENCE_MS = 10_000;
  const YEAR_SECONDS = 365 * 24 * 60 * 60;
  // A browser that translates the page changes its `lang`.
  root.dataset.language = root.lang;

  /** @param {string} owner */
  const prefixOf = (owner) => `spider.v1.${owner}.`;
  /** @param {string} prefix */
  const keysUnder = (prefix) => Object.keys(localStorage).filter((key) => key.startsWith(prefix));

  /** @param {string} account */
  function forget(account) {
    for (const key of keysUnder(prefixOf(account))) localStorage.removeItem(key);
    indexedDB.deleteDatabase(`${prefixOf(account)}archive`);
  }

  /** @param {string} name */
  const cookie = (name) => RegExp(`(?:^|; )${name}=(\\w+)`).exec(document.cookie)?.[1];

  /**
   * @param {string} name
   * @param {string} value Empty to remove it.
   */
  function setCookie(name, value) {
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS.
    document.cookie = `${name}=${value}; Path=/; SameSite=Lax; Max-Age=${value ? YEAR_SECONDS : 0}`;
  }

  /** @param {string} account */
  function leave(account) {
    // First, so that no other tab writes for that account again.
    localStorage.setItem(OWNER_KEY, "guest");
    forget(account);
    keepLanguage(prefixOf("guest"));
  }

  // Signing out leaves a cookie that names the account whose data must go.
  function forgetSignedOutAccount() {
    const account = cookie("spider_forget");
    if (!account) return;
    leave(account);
    setCookie("spider_forget", "");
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
        root.classList.remove("has-leftovers", "session-ended");
      }
    });
  }

  /**
   * Whoever signs up owns what the guest has played until then, so the table takes it in without asking.
   * @param {string} prefix
   */
  function takeGuestGames(prefix) {
    const key = `${prefix}guest.taken`;
    if (localStorage.getItem(key) === null) localStorage.setItem(key, String(Date.now()));
  }

  /**
   * @param {string} prefix
   * @returns {Record<string, {value: string, at: number}>}
   */
  const settingsOf = (prefix) => JSON.parse(localStorage.getItem(`${prefix}settings`) ?? "{}");

  /**
   * Tells the server. An account with no language goes by the one that was chosen before signing in.
   * @param {string} prefix
   */
  function keepLanguage(prefix) {
    const language = settingsOf(prefix).language ?? settingsOf(prefixOf("guest")).language;
    setCookie("spider_language", language ? `${language.value}.${language.at}` : "");
  }

  /** @param {string} prefix */
  function applySettings(prefix) {
    for (const [name, { value }] of Object.entries(settingsOf(prefix))) root.setAttribute(`data-set-${name}`, value);
    keepLanguage(prefix);
  }

  // Each arrow key changes a closed list, on the way to the language that is wanted.
  let isStepping = false;
  window.addEventListener("keydown", ({ key }) => (isStepping = key !== "Enter"), true);
  window.addEventListener("pointerdown", () => (isStepping = false), true);

  // The server words the page, so it is fetched again once the table has saved the choice.
  addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLSelectElement && target.name === "language")) return;
    setCookie("spider_language", `${target.value}.${Date.now()}`);
    setCookie("spider_link_language", "");
    const address = new URL(location.href);
    address.searchParams.delete("lang");
    history.replaceState(history.state, "", address);
    document.querySelector(".language-later")?.removeAttribute("hidden");
    const reload = async () => {
      let isLeaving = false;
      addEventListener("beforeunload", () => (isLeaving = true));
      // With a warning up, the game may be in this page alone.
      if ((await isReachable(RETRY_MS)) && !isLeaving && !document.querySelector("[data-unsaved]")) location.reload();
    };
    if (isStepping) target.onblur = reload;
    else reload();
  });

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

  /**
   * Whether a refereed game has moves or an order that the referee hasn't had.
   * @param {string} key
   */
  function awaitsReferee(key) {
    const { order, actions, ruling } = JSON.parse(localStorage.getItem(key) ?? "");
    return Boolean(order) || actions.length > ruling.moves.split(" ").filter(Boolean).length;
  }

  /**
   * Whether IndexedDB marks any play as unsent, or holds an unfinished import. Older games are queued there alone.
   * @param {string} owner
   * @returns {Promise<boolean>}
   */
  const hasQueuedPlay = (owner) =>
    new Promise((resolve) => {
      const opening = indexedDB.open(`${prefixOf(owner)}archive`);
      opening.onupgradeneeded = () => opening.transaction?.abort();
      opening.onerror = () => resolve(opening.error?.name !== "AbortError");
      opening.onsuccess = () => {
        const store = opening.result.transaction("games").objectStore("games");
        const imports = store.count(IDBKeyRange.bound("import.", "import.~"));
        const marks = store.getAll(IDBKeyRange.bound("index.unsent.", "index.unsent.~"));
        opening.result.close();
        marks.onsuccess = () => resolve(imports.result > 0 || marks.result.includes(UNSENT_PLAY));
        marks.onerror = () => resolve(true);
      };
      setTimeout(resolve, RETRY_MS, true);
    });

  /**
   * The client marks the page if it has play that it couldn't store.
   * @param {string} owner
   */
  const hasUnsent = async (owner) =>
    root.hasAttribute("data-unsent") ||
    keysUnder(`${prefixOf(owner)}unsent.`).some((key) => localStorage.getItem(key) === UNSENT_PLAY) ||
    keysUnder(`${prefixOf(owner)}refereed.`).some(awaitsReferee) ||
    hasQueuedPlay(owner).catch(() => false);

  /** @param {string} owner */
  function watchSigningOut(owner) {
    addEventListener("submit", async (event) => {
      const form = event.target;
      if (!(form instanceof HTMLFormElement && form.dataset.signsOut)) return;
      event.preventDefault();
      if ((await hasUnsent(owner)) && !confirm(form.dataset.signsOut)) return;
      // Signing in as someone else signs out only if the server agrees.
      if (form.getAttribute("action") !== "/logout") return form.submit();

      // The form may never arrive, so the server ends the session at whichever request first carries this.
      setCookie("spider_signed_out", owner);
      setCookie("spider_staying", "");
      // The next page clears again, in case this one writes as it goes.
      setCookie("spider_forget", owner);
      leave(owner);
      // With no service worker to show the table, the browser would show its error page.
      if (navigator.onLine || navigator.serviceWorker?.controller) form.submit();
      else form.closest("main")?.replaceChildren(form.querySelector("template")?.content ?? "");
    });
  }

  /** @param {string} owner */
  function warnBeforeExporting(owner) {
    addEventListener("click", async (event) => {
      const link = event.target instanceof Element ? event.target.closest("a") : null;
      if (!link?.dataset.exports) return;
      event.preventDefault();
      if (!(await hasUnsent(owner)) || confirm(link.dataset.exports)) location.assign(link.href);
    });
  }

  /**
   * The browser can be online with the server out of reach, so it is the server that is asked.
   * @param {number} patienceMs
   */
  async function isReachable(patienceMs) {
    return (await fetch("/healthz", { signal: AbortSignal.timeout(patienceMs) }).catch(() => undefined))?.ok;
  }

  async function reloadOnceReachable() {
    for (;;) {
      await new Promise((resolve) => {
        setTimeout(resolve, RETRY_MS);
        window.ononline = resolve;
      });
      if (await isReachable(PATIENCE_MS)) return location.reload();
    }
  }

  if (root.hasAttribute("data-offline")) reloadOnceReachable();

  // Caching for offline play waits, so that it never competes with the table for the network.
  function register() {
    // One link's `?lang=` doesn't overrule the setting offline.
    const { language, setLanguage = "auto" } = root.dataset;
    navigator.serviceWorker?.register(`/sw.js?lang=${setLanguage === "auto" ? language : setLanguage}`).catch(() => {});
  }
  addEventListener("load", () => setTimeout(register, 1500));

  // The table makes the offer, at a better moment than the browser would.
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    Reflect.set(window, "installOffer", event);
  });

  // Dates keep the reader's region, such as en-GB, if it is one of the page's language.
  root.dataset.locale = navigator.languages.find((tag) => tag.startsWith(root.lang.slice(0, 2))) ?? root.lang;

  try {
    forgetSignedOutAccount();
    const lastOwner = localStorage.getItem(OWNER_KEY) ?? "guest";
    // A page from the offline cache doesn't know who is signed in, and may be the first since they did.
    root.dataset.owner ??= cookie("spider_signed_in") ?? lastOwner;
    setCookie("spider_signed_in", "");
    const { owner } = root.dataset;
    root.classList.toggle("session-ended", owner === "guest" && /^\w{16}$/.test(lastOwner));
    window.addEventListener("storage", ({ key, newValue }) => {
      if (key === OWNER_KEY && newValue && newValue !== owner) location.replace(location.pathname);
    });
    // A page that Back brings out of the browser's cache has missed those events.
    window.addEventListener("pageshow", ({ persisted }) => {
      if (persisted && (localStorage.getItem(OWNER_KEY) ?? owner) !== owner) location.replace(location.pathname);
    });
    watchSigningOut(owner);
    warnBeforeExporting(owner);
    offerToForgetLeftovers(owner);
    root.classList.toggle("has-saves", keysUnder(prefixOf(owner)).length > 0);
    if (location.pathname === "/" && willRestore(prefixOf(owner))) root.classList.add("restoring");
    try {
      // Whoever plays as a guest from now on may be a stranger, whatever the clock says.
      if (owner !== lastOwner) localStorage.removeItem(`${prefixOf(lastOwner)}guest.taken`);
      localStorage.setItem(OWNER_KEY, owner);
      if (root.hasAttribute("data-signed-up")) {
        takeGuestGames(prefixOf(owner));
        applySettings(prefixOf("guest"));
      }
    } finally {
      applySettings(prefixOf(owner));
    }
  } catch {
    // Storage is blocked, full or damaged. The table finds that too, and says so.
  }
})();
