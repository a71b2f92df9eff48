// A rule's tree as MathML's tokens. Brackets show how it was read, even where none was typed.
import type { Formula } from '#engine/prover/formula.ts';

export interface Mark {
  readonly tag: 'mi' | 'mn' | 'mo' | 'mtext';
  readonly text: string;
}

const SIGNS: Record<string, string> = {
  '-': '−',
  '*': '×',
  xor: '⊕',
  '!=': '≠',
  '<=': '≤',
  '>=': '≥',
};

/** The kinds of formula that are bracketed inside each kind. */
const SUMS = ['+', '-', 'xor', 'mod'];
const BRACKETED: Record<string, readonly string[]> = {
  or: ['or', 'and'],
  and: ['or', 'and'],
  not: ['or', 'and', 'compare'],
  xor: SUMS,
  '+': SUMS,
  '-': SUMS,
  '*': [...SUMS, '*'],
  mod: [...SUMS, '*', 'negative'],
  negative: [...SUMS, '*', 'negative'],
  golden: [...SUMS, '*', 'negative'],
};

/** a − b + c is read from the left by everybody. */
const CHAINS = ['++', '+-', '-+', '--', '**', 'xorxor'];

/** Past this many marks, a line may also break at a sign. */
const LONG_CLAUSE = 6;

const sign = (text: string): Mark => ({ tag: 'mo', text: SIGNS[text] ?? text });
const word = (text: string): Mark => ({ tag: 'mtext', text });
const bracketed = (marks: Mark[]): Mark[] => [sign('('), ...marks, sign(')')];
const joined = (pieces: Mark[][], between: (at: number) => Mark): Mark[] =>
  pieces.flatMap((piece, at) => (at === 0 ? piece : [between(at - 1), ...piece]));

export function marksOf(formula: Formula, letters: readonly string[]): Mark[] {
  function inner(part: Formula, isLeft = false): Mark[] {
    const marks = marksOf(part, letters);
    const isChained = isLeft && CHAINS.includes(formula.kind + part.kind);
    return !isChained && BRACKETED[formula.kind]?.includes(part.kind) ? bracketed(marks) : marks;
  }
  const each = (parts: readonly Formula[]): Mark[][] => parts.map((part) => inner(part));

  switch (formula.kind) {
    case 'number':
      return [{ tag: 'mn', text: String(formula.value) }];
    case 'pile':
      return [{ tag: 'mi', text: letters[formula.index] as string }];
    case 'negative':
      return [word('−'), ...inner(formula.term)];
    case 'golden':
      return [sign('⌊'), { tag: 'mi', text: 'φ' }, sign('*'), ...inner(formula.term), sign('⌋')];
    case 'odd':
    case 'even':
      return [word(formula.kind), ...bracketed(inner(formula.term))];
    case 'min':
    case 'max':
      return [word(formula.kind), ...bracketed(joined(each(formula.of), () => sign(',')))];
    case 'not':
      return [word('not\u00a0'), ...inner(formula.condition)];
    case 'and':
    case 'or':
      return joined(each(formula.of), () => sign(formula.kind));
    case 'compare':
      return joined(each(formula.terms), (at) => sign(formula.relations[at] as string));
    default:
      return [...inner(formula.left, true), sign(formula.kind), ...inner(formula.right)];
  }
}

/** Browsers do not break a line inside MathML, so each clause is a formula of its own. */
export function clausesOf(marks: readonly Mark[]): Mark[][] {
  const clauses: Mark[][] = [[]];
  for (const mark of marks) {
    const length = clauses.at(-1)?.push(mark) ?? 0;
    if (/^(and|or)$/.test(mark.text) || (length > LONG_CLAUSE && /[=≠<≤>≥+−⊕]/.test(mark.text)))
      clauses.push([]);
  }
  return clauses;
}
