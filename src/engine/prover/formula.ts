// What a rule about piles is, and what it says of one position. It is a tree, and never code.

/** A whole number, which may be negative. A pile is known by its place among the letters. */
export type Term =
  | { readonly kind: 'number'; readonly value: bigint }
  | { readonly kind: 'pile'; readonly index: number }
  | { readonly kind: '+' | '-' | '*' | 'mod' | 'xor'; readonly left: Term; readonly right: Term }
  | { readonly kind: 'min' | 'max'; readonly of: readonly Term[] }
  /** `golden` is floor(phi * x). */
  | { readonly kind: 'negative' | 'golden'; readonly term: Term };

export type Relation = '=' | '!=' | '<' | '<=' | '>' | '>=';

export type Condition =
  /** A chain such as a = b < c has one relation fewer than it has terms. */
  | {
      readonly kind: 'compare';
      readonly terms: readonly Term[];
      readonly relations: readonly Relation[];
    }
  | { readonly kind: 'odd' | 'even'; readonly term: Term }
  | { readonly kind: 'not'; readonly condition: Condition }
  | { readonly kind: 'and' | 'or'; readonly of: readonly Condition[] };

export type Formula = Term | Condition;

/** Either "the player to move loses exactly when this holds", or "this is the Grundy value". */
export type Rule =
  | { readonly about: 'losing'; readonly formula: Condition }
  | { readonly about: 'value'; readonly formula: Term };

export type About = Rule['about'];

export const number = (value: bigint | number): Term => ({ kind: 'number', value: BigInt(value) });
export const pile = (index: number): Term => ({ kind: 'pile', index });
export const minus = (left: Term, right: Term): Term => ({ kind: '-', left, right });
export const allOf = (of: readonly Condition[]): Condition => ({ kind: 'and', of });
export const anyOf = (of: readonly Condition[]): Condition => ({ kind: 'or', of });
export const not = (condition: Condition): Condition => ({ kind: 'not', condition });

export function compare(left: Term, relation: Relation, right: Term): Condition {
  return { kind: 'compare', terms: [left, right], relations: [relation] };
}

export function childrenOf(formula: Formula): readonly Formula[] {
  if ('left' in formula) return [formula.left, formula.right];
  if ('of' in formula) return formula.of;
  if ('terms' in formula) return formula.terms;
  if ('term' in formula) return [formula.term];
  return 'condition' in formula ? [formula.condition] : [];
}

export const isConstant = (formula: Formula): boolean =>
  formula.kind !== 'pile' && childrenOf(formula).every(isConstant);

/** Never negative. Dividing by an empty pile takes nothing away, so x mod 0 is the size of x. */
export function remainder(value: bigint, modulus: bigint): bigint {
  if (modulus === 0n) return value < 0n ? -value : value;
  const rest = value % modulus;
  return rest >= 0n ? rest : rest + (modulus < 0n ? -modulus : modulus);
}

function squareRoot(square: bigint): bigint {
  // Newton's method, from just above the root.
  const estimate = Math.sqrt(Number(square)) * (1 + 2 ** -40);
  let root =
    estimate < Infinity
      ? BigInt(Math.floor(estimate))
      : 1n << BigInt(2 * square.toString(16).length);
  while (root * root > square) root = (root + square / root) >> 1n;
  return root;
}

/** Exact at any size: phi * x is (x + √(5x²)) / 2, which is whole only at 0. */
function golden(x: bigint): bigint {
  if (x === 0n) return 0n;
  return x < 0n ? -golden(-x) - 1n : (x + squareRoot(5n * x * x)) >> 1n;
}

export function valueOf(term: Term, piles: readonly bigint[]): bigint {
  switch (term.kind) {
    case 'number':
      return term.value;
    case 'pile':
      return piles[term.index] as bigint;
    case '+':
      return valueOf(term.left, piles) + valueOf(term.right, piles);
    case '-':
      return valueOf(term.left, piles) - valueOf(term.right, piles);
    case '*':
      return valueOf(term.left, piles) * valueOf(term.right, piles);
    case 'mod':
      return remainder(valueOf(term.left, piles), valueOf(term.right, piles));
    case 'xor':
      return valueOf(term.left, piles) ^ valueOf(term.right, piles);
    case 'negative':
      return -valueOf(term.term, piles);
    case 'golden':
      return golden(valueOf(term.term, piles));
    default: {
      let best: bigint | undefined;
      for (const one of term.of) {
        const value = valueOf(one, piles);
        if (best === undefined || (term.kind === 'min' ? value < best : value > best)) best = value;
      }
      return best as bigint;
    }
  }
}

const RELATIONS: Record<Relation, (left: bigint, right: bigint) => boolean> = {
  '=': (left, right) => left === right,
  '!=': (left, right) => left !== right,
  '<': (left, right) => left < right,
  '<=': (left, right) => left <= right,
  '>': (left, right) => left > right,
  '>=': (left, right) => left >= right,
};

export function holds(condition: Condition, piles: readonly bigint[]): boolean {
  switch (condition.kind) {
    case 'compare': {
      const { terms, relations } = condition;
      let left = valueOf(terms[0] as Term, piles);
      for (let at = 0; at < relations.length; at++) {
        const right = valueOf(terms[at + 1] as Term, piles);
        if (!RELATIONS[relations[at] as Relation](left, right)) return false;
        left = right;
      }
      return true;
    }
    case 'not':
      return !holds(condition.condition, piles);
    case 'and':
      return condition.of.every((one) => holds(one, piles));
    case 'or':
      return condition.of.some((one) => holds(one, piles));
    default:
      return (valueOf(condition.term, piles) % 2n === 0n) === (condition.kind === 'even');
  }
}

/** Whether a rule calls these piles losing, or else the value that it gives them. */
export function evaluate(rule: Rule, piles: readonly bigint[]): boolean | bigint {
  return rule.about === 'losing' ? holds(rule.formula, piles) : valueOf(rule.formula, piles);
}
