// Cuts a typed rule into its words and signs, each under one spelling and with its place.

export interface Token {
  /** The usual spelling. The end of the text is the empty string. */
  readonly text: string;
  readonly from: number;
  readonly to: number;
}

const OTHER_SPELLINGS = {
  xor: '⊕ ⨁ ⊻',
  mod: '% modulo',
  '*': '× · ⋅ ∗',
  '=': '== === ≡',
  '!=': '≠ !== <> /= =/= ≢',
  '<=': '≤ ⩽ ≦ =<',
  '>=': '≥ ⩾ ≧',
  and: '&& & ∧',
  or: '|| ∨',
  not: '! ¬',
  phi: 'φ ϕ',
  '(': '[ {',
  ')': '] }',
};

const USUAL = new Map(
  Object.entries(OTHER_SPELLINGS).flatMap(([usual, others]) =>
    others.split(' ').map((other) => [other, usual]),
  ),
);

const TOKEN = /\d+(?:\.\d+)?|[a-z]+|=\/=|[=!]==?|[<>/]=|=[<>]|<>|&&|\|\||\*\*|\S/gu;
const FULL_WIDTH_OFFSET = 0xfee0;

/** As `tidy` does, but letter for letter, so that a slip can be underlined where it was typed. */
function ironed(typed: string): string {
  return typed
    .replace(/[\uFF01-\uFF5E]/g, (wide) =>
      String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET),
    )
    .replace(/\p{Cf}/gu, (unseen) => ' '.repeat(unseen.length))
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/[A-ZΦ]/g, (capital) => capital.toLowerCase());
}

export function tokensOf(typed: string): Token[] {
  const text = ironed(typed).replace(/\.?\s*$/, '');
  const tokens = [...text.matchAll(TOKEN)].map(({ 0: found, index }) => ({
    text: USUAL.get(found) ?? found,
    from: index,
    to: index + found.length,
  }));
  return [...tokens, { text: '', from: text.length, to: text.length }];
}
