// Puts a phrase from words/src/in_browser.rs into words. The build makes a file of this for each language and module,
// after a line that sets CATALOGUE. words/build/catalogue.rs writes that, and words/src/fluent.rs is the server's twin.
const { language, messages } = CATALOGUE;
const plurals = new Intl.PluralRules(language);

/**
 * @returns {string}
 * @param {Phrase} phrase
 * @param {string} form
 */
function say(phrase, form = "") {
  // From five digits up, so that a score reads as it does on the table's counter.
  if (typeof phrase === "number") return phrase < 10_000 ? String(phrase) : phrase.toLocaleString(language);
  if (typeof phrase === "string") return phrase;
  const [entry, ...values] = phrase;
  const message = messages[entry];
  // Throwing through the WASM would stop the game.
  if (message === null) console.error(`words/build/main.rs leaves message ${entry} out of this module`);
  return say(evaluate(message ?? "…", [form, ...values]));
}

/**
 * @returns {Phrase}
 * @param {Piece} piece
 * @param {Phrase[]} values
 */
function evaluate(piece, values) {
  const words = (/** @type {Piece} */ part) => say(evaluate(part, values));
  if (typeof piece === "string") return piece;
  if (typeof piece === "number") return values[piece];
  if (Array.isArray(piece)) return piece.map(words).join("");
  if ("capital" in piece) return words(piece.capital).replace(/./u, (first) => first.toUpperCase());
  if ("form" in piece) return say(evaluate(piece.phrase, values), words(piece.form));
  const value = evaluate(piece.select, values);
  const category = typeof value === "number" ? plurals.select(value) : value;
  return words(piece.cases.find(([key]) => key === value || key === category)?.[1] ?? piece.otherwise);
}

Object.assign(globalThis, { say });

export {};
