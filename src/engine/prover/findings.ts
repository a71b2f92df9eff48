// What the automata and the trial of small positions both report, before it is put into words.
import type { Conjecture, GameFormulas, MoveFormula } from './conjecture.ts';
import type { Rule } from './formula.ts';

export type Sizes = readonly bigint[];

export interface Problem extends GameFormulas {
  readonly pileCount: number;
  readonly rule: Rule;
}

export function problemOf({ lettered, rule }: Conjecture): Problem {
  return { ...lettered.formulas(rule.about), pileCount: lettered.letters.length, rule };
}

export interface Step {
  readonly move: MoveFormula;
  readonly amount: bigint;
}

/** Each is the first of its kind, in the order of `comesBefore`. */
export interface Findings {
  ends?: { piles: Sizes };
  every?: { piles: Sizes; step: Step };
  some?: { piles: Sizes; missing?: bigint };
  /** Only for a game that counts up: where the rule differs from the solution. */
  differs?: Sizes;
}

const total = (piles: Sizes): bigint => piles.reduce((sum, size) => sum + size, 0n);

/** By total, and then as in a dictionary, so that 1-1-2 comes before 1-2-1. */
export function comesBefore(one: Sizes, other: Sizes): boolean {
  const gap = total(one) - total(other);
  if (gap !== 0n) return gap < 0n;
  const at = one.findIndex((size, place) => size !== other[place]);
  return at >= 0 && (one[at] as bigint) < (other[at] as bigint);
}

export function earliest(found: readonly (Sizes | undefined)[]): Sizes | undefined {
  return found.reduce((best, one) => (one && (!best || comesBefore(one, best)) ? one : best));
}

export function afterStep({ countsUp }: GameFormulas, piles: Sizes, step: Step): bigint[] {
  const change = countsUp ? step.amount : -step.amount;
  return piles.map((size, place) => (step.move.piles.includes(place) ? size + change : size));
}
