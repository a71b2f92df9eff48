// Which rules the automata can decide, and where a rule has no meaning.
import {
  allOf,
  anyOf,
  childrenOf,
  compare,
  isConstant,
  not,
  number,
  type Condition,
  type Formula,
  type Term,
} from './formula.ts';

/** The first thing in a formula that no automaton can follow, in words. */
function undecidablePart(formula: Formula): string | undefined {
  if (isConstant(formula)) return undefined;
  if (formula.kind === 'golden') return 'the golden ratio';
  if (formula.kind === '*' && !isConstant(formula.left) && !isConstant(formula.right))
    return 'a product of piles';
  if (formula.kind === 'mod' && !isConstant(formula.right)) return 'division by a pile';
  return childrenOf(formula).map(undecidablePart).find(Boolean);
}

export function whyUndecidable(formula: Formula): string | undefined {
  const part = undecidablePart(formula);
  return part && `The prover cannot follow ${part} to every size.`;
}

/** A nim-sum is left out, because its own parts are looked at. */
function mayBeNegative(formula: Formula): boolean {
  if (formula.kind === '-' || formula.kind === 'negative') return true;
  return !['mod', 'xor'].includes(formula.kind) && childrenOf(formula).some(mayBeNegative);
}

/**
 * Where a formula asks for the nim-sum of a negative number, or undefined if it plainly never does.
 * It is read from the left, so "a >= b and (a - b) xor c = 0" never does.
 */
export function meaninglessWhen(formula: Formula): Condition | undefined {
  const cases = childrenOf(formula).flatMap((child, at, children): Condition[] => {
    const inside = meaninglessWhen(child);
    if (formula.kind === 'xor' && mayBeNegative(child))
      return [compare(child as Term, '<', number(0)), ...(inside ? [inside] : [])];
    if (!inside) return [];
    const earlier = children.slice(0, at) as Condition[];
    if (formula.kind === 'and') return [allOf([...earlier, inside])];
    return [formula.kind === 'or' ? allOf([not(anyOf(earlier)), inside]) : inside];
  });
  return cases.length > 0 ? anyOf(cases) : undefined;
}
