// For every page but the table's: the reader's own time and date, sharing, and pages that wait for something.
const root = document.documentElement;
const FIRST_WAIT_MS = 3000;
const LONGEST_WAIT_MS = 30_000;
const DATE_CHECK_MS = 10_000;
const DAY_MS = 24 * 60 * 60 * 1000;

function showLocalTimes() {
  const format = new Intl.DateTimeFormat(root.dataset.locale, { dateStyle: "medium", timeStyle: "short" });
  for (const time of document.querySelectorAll("time")) time.textContent = format.format(new Date(time.dateTime));
}

const minutesAheadOfUtc = () => -new Date().getTimezoneOffset();
/** The reader's own date, in days since 1970, with the time as its fraction. */
const localDays = () => (Date.now() + minutesAheadOfUtc() * 60_000) / DAY_MS;

/** A device that sleeps stops its timers, so the date is also checked whenever the reader comes back. */
function reloadAtMidnight() {
  const today = Math.floor(localDays());
  const check = () => Math.floor(localDays()) !== today && location.reload();
  setInterval(check, DATE_CHECK_MS);
  for (const event of ["focus", "visibilitychange"]) addEventListener(event, check, true);
}

/** The server goes by UTC until a cookie gives it the time zone. A wrong clock changes no zone, so this can't loop. */
function correctTheDate() {
  const [minutesAhead, today] = [minutesAheadOfUtc(), Math.floor(localDays())];
  const zone = () => Number(/(?:^|; )spider_zone=(-?\d+)/.exec(document.cookie)?.[1] ?? 0);
  if (Number(root.dataset.today) === today || zone() === minutesAhead) return;
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS.
  document.cookie = `spider_zone=${minutesAhead}; Path=/daily; SameSite=Lax; Max-Age=${(365 * DAY_MS) / 1000}`;
  if (zone() === minutesAhead) location.reload();
}

/** @param {HTMLElement} button */
async function share(button) {
  const { share: text, copy = text ?? "" } = button.dataset;
  if (text && root.classList.contains("has-share-sheet")) {
    const refusal = await navigator.share({ text }).catch((error) => error);
    // The reader has shared it, or closed the sheet.
    if (!refusal || refusal.name === "AbortError") return;
  }
  const status = /** @type {HTMLElement} */ (button.parentElement?.querySelector("[data-copied]"));
  try {
    await navigator.clipboard.writeText(copy);
    status.textContent = status.dataset.copied ?? "";
  } catch {
    const shown = Object.assign(document.createElement("code"), { textContent: copy });
    status.replaceChildren(status.dataset.notCopied ?? "", shown);
  }
}

async function reloadOnceChanged() {
  for (let wait = FIRST_WAIT_MS; ; wait = Math.min(wait * 1.2, LONGEST_WAIT_MS)) {
    await new Promise((resolve) => {
      setTimeout(resolve, wait);
      document.onvisibilitychange = resolve;
    });
    // Whatever is being typed would be lost.
    if (document.hidden || document.querySelector("input:focus, input:valid:required:not(details:not([open]) *)"))
      continue;
    try {
      const headers = { "If-None-Match": `"${root.dataset.waits}"` };
      const response = await fetch(location.href, { headers, signal: AbortSignal.timeout(LONGEST_WAIT_MS) });
      if (response.status === 304) continue;
      const { waits } = new DOMParser().parseFromString(await response.text(), "text/html").documentElement.dataset;
      if (response.status < 500 && waits !== root.dataset.waits) return location.replace(location.pathname);
    } catch {
      // The server is out of reach, and is asked again later.
    }
  }
}

showLocalTimes();
root.classList.toggle("has-share-sheet", "share" in navigator && matchMedia("(pointer: coarse)").matches);
addEventListener("click", ({ target }) => {
  const button = target instanceof Element && target.closest("[data-share], [data-copy]");
  if (button instanceof HTMLElement) share(button);
  if (target instanceof Element && target.closest("[data-print]")) print();
});
// Back would show the next person the name that was typed.
addEventListener("pagehide", () => document.querySelector("[autocomplete=username]")?.closest("form")?.reset());
if (root.dataset.today) correctTheDate();
if ("today" in root.dataset) reloadAtMidnight();
if (root.dataset.waits) reloadOnceChanged();

export {};
