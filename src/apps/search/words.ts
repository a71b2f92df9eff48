// What counts as the same word, for the index, the query and the marks in a result.

const WORD = /[\p{L}\p{N}\p{M}]+(?:['’]\p{L}+)?|⊕/gu;
const COMPOUND = /\p{L}+(?:[-‐‑–]\p{L}+)+/gu;

export function wordsIn(text: string): string[] {
  return text.match(WORD) ?? [];
}

/** Also "nimsum" for "nim-sum", so that either spelling finds it. */
export function wordsToIndex(text: string): string[] {
  const joined = (text.match(COMPOUND) ?? []).map((compound) => wordsIn(compound).join(''));
  return [...wordsIn(text), ...joined];
}

/** Drops case, accents and a last "s": "Misère" is "misere", and "Bouton’s" is "bouton". */
export function folded(word: string): string {
  return word
    .normalize('NFKD')
    .toLowerCase()
    .replace(/['’]s$|['’]|\p{M}/gu, '')
    .replace(/(\p{L}{2}[^siu])s$/u, '$1');
}

export interface Piece {
  readonly text: string;
  readonly isFound: boolean;
}

/** The text in pieces, with the words whose folded forms are in `terms` picked out. */
export function pickedOut(text: string, terms: ReadonlySet<string>): Piece[] {
  const pieces: Piece[] = [];
  let end = 0;
  for (const { 0: word, index } of text.matchAll(WORD)) {
    if (!terms.has(folded(word))) continue;
    pieces.push({ text: text.slice(end, index), isFound: false }, { text: word, isFound: true });
    end = index + word.length;
  }
  return [...pieces, { text: text.slice(end), isFound: false }].filter((piece) => piece.text);
}
