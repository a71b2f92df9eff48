// Reads a rule as a student types it. docs/notation.md gives the language.
import { LONGEST_RULE, MOST_DIGITS } from '../limits.ts';
import { ok, type Failure } from '../result.ts';
import { listed, quote, withCommas } from '../words.ts';
import {
  isConstant,
  valueOf,
  type About,
  type Condition,
  type Formula,
  type Relation,
  type Rule,
  type Term,
} from './formula.ts';
import { tokensOf, type Token } from './tokens.ts';

const DEEPEST = 40;

/** Underline from `from` up to `to`. They are equal where something is missing at the end. */
export interface Slip extends Failure {
  readonly from: number;
  readonly to: number;
  /** What could have stood there, where that is the trouble: "a number or a pile". */
  readonly expected?: string;
}

export type Parsed = { readonly ok: true; readonly value: Rule } | Slip;

type Span = Pick<Token, 'from' | 'to'>;
/** A formula, and where it was typed. */
type Piece = Span & { readonly formula: Formula };

const RELATIONS = ['=', '!=', '<', '<=', '>', '>='];
const CONDITIONS = ['compare', 'odd', 'even', 'not', 'and', 'or'];
const FUNCTIONS = ['min', 'max', 'odd', 'even', 'floor'];
const WORDS = [...FUNCTIONS, 'xor', 'mod', 'not', 'and', 'or', 'is', 'phi'];

const NO_POWERS = 'There are no powers here. Write the number out, or multiply with *.';
const NO_DIVISION = 'There is no division here. Multiply the other side instead, or use mod.';
const ONLY_GOLDEN = 'The golden ratio is used only as in floor(phi * x).';
const ADVICE = new Map([
  ...['**', '²', '³'].map((sign) => [sign, NO_POWERS] as const),
  ...['/', '÷'].map((sign) => [sign, NO_DIVISION] as const),
  ['|', 'Write “or” between two conditions, and max(a, b) - min(a, b) for a distance.'],
  ['=>', 'Write >= for “at least”.'],
  ['phi', ONLY_GOLDEN],
]);

const isNumber = (token: Token | undefined): boolean => /^\d/.test(token?.text ?? '');

class Slipped extends Error {
  readonly slip: Slip;
  constructor({ from, to }: Span, error: string, expected?: string) {
    super(error);
    this.slip = { ok: false, error, from, to, ...(expected && { expected }) };
  }
}

/** The letters name the piles, in order. */
export function parseRule(typed: string, letters: readonly string[], about: About): Parsed {
  try {
    if (typed.length > LONGEST_RULE) {
      const error = `That is too long. The limit is ${withCommas(LONGEST_RULE)} characters.`;
      throw new Slipped({ from: LONGEST_RULE, to: typed.length }, error);
    }
    return ok(read(typed, letters, about)) as Parsed;
  } catch (error) {
    if (error instanceof Slipped) return error.slip;
    throw error;
  }
}

/** Each function reads one level of binding, from the loosest down. */
function read(typed: string, letters: readonly string[], about: About): Rule {
  const tokens = tokensOf(typed);
  let at = 0;
  let depth = 0;

  const next = (): Token => tokens[at] as Token;
  const shown = ({ from, to }: Span): string => quote(typed.slice(from, to));
  const take = (...texts: string[]): Token | undefined =>
    texts.includes(next().text) ? tokens[at++] : undefined;
  const since = ({ from }: Span, formula: Formula): Piece => ({
    formula,
    from,
    to: (tokens[at - 1] as Token).to,
  });

  function unexpected(expected: string): Slipped {
    const token = next();
    const { text } = token;
    const isStrange = /^[a-z]/.test(text) && !WORDS.includes(text) && !letters.includes(text);
    const piles = `${letters.length > 1 ? 'The piles are' : 'The pile is'} ${listed(letters)}.`;
    if (isStrange) {
      const isProduct = [...text].every((letter) => letters.includes(letter));
      const advice = isProduct ? `Put a sign between the piles, such as + or *.` : piles;
      const what = text.length > 1 ? 'a word that a rule can use' : 'a pile here';
      return new Slipped(token, `${shown(token)} is not ${what}. ${advice}`, expected);
    }
    const found = text ? `, but found ${shown(token)}` : at > 0 ? ' at the end' : '';
    return new Slipped(token, ADVICE.get(text) ?? `Expected ${expected}${found}.`, expected);
  }

  function need(text: string, expected = `“${text}”`): void {
    if (!take(text)) throw unexpected(expected);
  }

  function term(piece: Piece): Term {
    if (!CONDITIONS.includes(piece.formula.kind)) return piece.formula as Term;
    const error = `${shown(piece)} is true or false, but a number is needed here.`;
    throw new Slipped(piece, error, 'a number');
  }

  function condition(piece: Piece): Condition {
    if (CONDITIONS.includes(piece.formula.kind)) return piece.formula as Condition;
    const error = `${shown(piece)} is a number. Compare it with something, using =, < or >.`;
    throw new Slipped(piece, error, 'a comparison');
  }

  function deeper(inner: () => Piece): Piece {
    if (++depth > DEEPEST)
      throw new Slipped(next(), `That is nested too deeply. The limit is ${DEEPEST} levels.`);
    const piece = inner();
    depth--;
    return piece;
  }

  function joined(kind: 'and' | 'or', inner: () => Piece): Piece {
    const pieces: [Piece, ...Piece[]] = [inner()];
    while (take(kind)) pieces.push(inner());
    return pieces.length > 1 ? since(pieces[0], { kind, of: pieces.map(condition) }) : pieces[0];
  }

  const whole = (): Piece => deeper(() => joined('or', () => joined('and', denial)));

  function denial(): Piece {
    const word = take('not');
    return word ? since(word, { kind: 'not', condition: condition(deeper(denial)) }) : comparison();
  }

  function comparison(): Piece {
    const first = nimSum();
    if (take('is')) {
      const kind = take('odd', 'even')?.text as 'odd' | 'even' | undefined;
      if (!kind) throw unexpected('“odd” or “even”');
      return since(first, { kind, term: term(first) });
    }
    if (!RELATIONS.includes(next().text)) return first;
    let terms = [term(first)];
    const relations: Relation[] = [];
    for (let sign; (sign = take(...RELATIONS)); terms.push(term(nimSum())))
      relations.push(sign.text as Relation);
    if (startsCongruence()) {
      at += 2;
      const right = modulus(signed());
      need(')');
      terms = terms.map((left) => ({ kind: 'mod', left, right }));
    }
    return since(first, { kind: 'compare', terms, relations });
  }

  /** As in a ≡ b (mod 4). */
  const startsCongruence = (): boolean => next().text === '(' && tokens[at + 1]?.text === 'mod';

  function nimSum(): Piece {
    let left = sum();
    for (let sign; (sign = take('xor', '^'));) {
      const [before, after] = [tokens[at - 2] as Token, next()];
      if (sign.text === '^' && isNumber(before) && isNumber(after)) {
        const span = { from: before.from, to: after.to };
        const error = `${shown(span)} could be a power or a nim-sum. Write a power out as a number, or use xor for a nim-sum.`;
        throw new Slipped(span, error);
      }
      left = since(left, { kind: 'xor', left: term(left), right: term(sum()) });
    }
    return left;
  }

  function sum(): Piece {
    let left = product(signed());
    for (let sign; (sign = take('+', '-'));) {
      const kind = sign.text as '+' | '-';
      left = since(left, { kind, left: term(left), right: term(product(signed())) });
    }
    return left;
  }

  /** As in 2a, 3(a + b) and 2max(a, b). */
  function startsFactor(): boolean {
    const { text } = next();
    if (text === '(') return !startsCongruence();
    return letters.includes(text) || ['min', 'max', 'floor', '⌊'].includes(text);
  }

  const isTimesPhi = (): boolean => next().text === '*' && tokens[at + 1]?.text === 'phi';

  function product(first: Piece, stopsAtPhi = false): Piece {
    let left = first;
    while (!(stopsAtPhi && isTimesPhi())) {
      // After "a mod 2", a letter could belong to the modulus or not, so it needs its sign.
      const isImplied = left.formula.kind !== 'mod' && isNumber(tokens[at - 1]) && startsFactor();
      if (isImplied || take('*'))
        left = since(left, { kind: '*', left: term(left), right: term(signed()) });
      else if (!stopsAtPhi && take('mod'))
        left = since(left, { kind: 'mod', left: term(left), right: modulus(signed()) });
      else break;
    }
    return left;
  }

  function modulus(piece: Piece): Term {
    const found = term(piece);
    if (!isConstant(found) || valueOf(found, []) > 0n) return found;
    throw new Slipped(piece, `${shown(piece)} cannot follow mod. Divide by 1 or more.`);
  }

  function signed(): Piece {
    const sign = take('-');
    return sign ? since(sign, { kind: 'negative', term: term(deeper(signed)) }) : single();
  }

  function single(): Piece {
    const first = next();
    if (isNumber(first)) return since(first, { kind: 'number', value: digits() });
    if (take(...letters)) return since(first, { kind: 'pile', index: letters.indexOf(first.text) });
    if (take('⌊')) return since(first, golden('⌋'));
    if (!take('(', ...FUNCTIONS)) throw unexpected('a number or a pile');
    if (first.text !== '(') need('(', `“(” after ${first.text}`);
    if (first.text === 'floor') return since(first, golden(')'));

    const inside = whole();
    let { formula } = inside;
    if (first.text === 'odd' || first.text === 'even')
      formula = { kind: first.text, term: term(inside) };
    if (first.text === 'min' || first.text === 'max') {
      const of = [term(inside)];
      while (take(',')) of.push(term(whole()));
      formula = { kind: first.text, of };
    }
    need(')');
    return since(first, formula);
  }

  function digits(): bigint {
    const token = tokens[at++] as Token;
    if (token.text.includes('.'))
      throw new Slipped(token, `${shown(token)} is not a whole number.`, 'a whole number');
    if (token.text.length <= MOST_DIGITS) return BigInt(token.text);
    const error = `${shown(token)} has ${withCommas(token.text.length)} digits. The limit is ${MOST_DIGITS}.`;
    throw new Slipped(token, error);
  }

  /** The inside of floor(phi * x) or floor(x * phi), with or without the star. */
  function golden(closing: string): Term {
    const isPhiFirst = take('phi');
    if (isPhiFirst) take('*');
    const factor = deeper(() => product(signed(), true));
    if (!isPhiFirst) take('*');
    if ((isPhiFirst || take('phi')) && take(closing)) return { kind: 'golden', term: term(factor) };
    if (next().text === '') throw unexpected(`“${closing}”`);
    const error = 'A floor is used only as in floor(phi * x), where x may be a sum in brackets.';
    throw new Slipped(next(), error);
  }

  const rule = whole();
  if (next().text === ')') throw new Slipped(next(), `${shown(next())} closes no bracket.`);
  const isCondition = CONDITIONS.includes(rule.formula.kind);
  need('', isCondition ? '“and”, “or” or the end of the rule' : 'a sign such as + or =');
  return about === 'losing' ? { about, formula: condition(rule) } : { about, formula: term(rule) };
}
