/** A number, plain text, or an entry's number and its arguments. */
type Phrase = number | string | [entry: number, ...values: Phrase[]];

/** Text, the place of a value, pieces one after another, or a function of pieces. */
type Piece =
  | string
  | number
  | Piece[]
  | { capital: Piece }
  | { phrase: Piece; form: Piece }
  | { select: Piece; cases: [key: string | number, text: Piece][]; otherwise: Piece };

/** Set by the build, at the head of `words.js`. A message that the module can't say is null. */
declare const CATALOGUE: { language: string; messages: (Piece | null)[] };
