import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import type { Page } from "@playwright/test";
import { ROOT } from "./server.ts";

const CATALOGUES = join(ROOT, "words/catalogues");

export const LANGUAGES = readdirSync(CATALOGUES).map((name) => name.replace(".ftl", ""));

const catalogues = new Map<string, Words>();

/** One catalogue, as Fluent's own library reads it. It knows nothing of cases, so its arguments are plain. */
export class Words {
  readonly source: string;
  readonly ids: string[];
  readonly #bundle: FluentBundle;

  private constructor(readonly language: string) {
    this.source = readFileSync(join(CATALOGUES, `${language}.ftl`), "utf8");
    const resource = new FluentResource(this.source);
    const capital = (text: string) => text.replace(/./u, (first) => first.toUpperCase());
    this.#bundle = new FluentBundle(language, {
      useIsolating: false,
      functions: { FORM: ([phrase]) => phrase, CAPITAL: ([phrase]) => capital(String(phrase.valueOf())) },
    });
    this.#bundle.addResource(resource);
    this.ids = resource.body.map(({ id }) => id);
  }

  /** For a browser's locale that has no catalogue, English. */
  static in(locale = "en"): Words {
    const language = LANGUAGES.includes(locale) ? locale : "en";
    const words = catalogues.get(language) ?? new Words(language);
    catalogues.set(language, words);
    return words;
  }

  static async of(page: Page): Promise<Words> {
    return Words.in((await page.locator("html").getAttribute("lang")) ?? undefined);
  }

  say(id: string, values: Record<string, string | number> = {}): string {
    return this.#bundle.formatPattern(this.#pattern(id), { form: "", ...values });
  }

  /** The names of an entry's arguments, in order. */
  variables(id: string): string[] {
    const names = JSON.stringify(this.#pattern(id)).matchAll(/"var","name":"(\w+)"/g);
    return [...new Set([...names].map(([, name]) => name))].filter((name) => name !== "form").sort();
  }

  /** The whole text of any entry whose English is this. Any other text stays as it is. */
  for(english: string): string | RegExp {
    if (this.language === "en") return english;
    const ids = this.ids.filter((id) => Words.in("en").#pattern(id) === english);
    const escaped = ids.map((id) => this.say(id).replace(/[^\p{L}\p{N}\s]/gu, "\\$&"));
    return ids.length ? new RegExp(`^(${escaped.join("|").replace(/\s+/g, "\\s+")})$`) : english;
  }

  #pattern(id: string) {
    const pattern = this.#bundle.getMessage(id)?.value;
    if (!pattern) throw new Error(`${this.language} has no ${id}`);
    return pattern;
  }
}

/** The English words that the page shows or speaks, which the Japanese catalogue can't have given it. */
export async function untranslated(page: Page): Promise<string[]> {
  const texts = await page.evaluate(() => {
    const page = document.documentElement.cloneNode(true) as HTMLElement;
    // With scripts on, their markup is one run of text.
    for (const hidden of page.querySelectorAll("noscript"))
      hidden.replaceWith(new DOMParser().parseFromString(hidden.textContent ?? "", "text/html").body);
    // These hold names, codes and records.
    for (const own of page.querySelectorAll("[lang], bdi, textarea, .recovery-code")) own.remove();
    const spoken = ["aria-label", "aria-valuetext", "alt", "placeholder", "title"];
    const attributes = spoken.flatMap((name) =>
      [...page.querySelectorAll(`[${name}]`)].map((each) => each.getAttribute(name)),
    );
    const previews = page.querySelectorAll<HTMLMetaElement>("[name=description], [property='og:title']");
    const walker = document.createTreeWalker(page, NodeFilter.SHOW_TEXT);
    const shown = [];
    while (walker.nextNode()) shown.push(walker.currentNode.textContent);
    return [...shown, ...attributes, ...[...previews].map(({ content }) => content)].join("\n");
  });
  const wordsIn = (text: string) => new Set(text.replace(/http\S+/g, "").match(/\b[A-Za-z][a-z]+\b/g));
  const kept = wordsIn(Words.in("ja").source.replace(/^#.*|^[\w-]+ =|\$\w+|\[\w+\]|<[^>]+>/gm, " "));
  // A comment is no text of the page's, and may name a system such as Linux.
  const english = wordsIn(Words.in("en").source.replace(/^#.*/gm, ""));
  return [...wordsIn(texts)].filter((word) => english.has(word) && !kept.has(word));
}
