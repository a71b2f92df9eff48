import { listed } from '../words.ts';
import { optionsOf, type PileRule } from './rule.ts';
import { reachedInWords } from '../mistakes.ts';

const MOST_SPELT_OUT = 7;

/** How the mex rule gives one pile its value, from those of the smaller piles. */
export function explainPile(rule: PileRule, values: readonly number[], size: number): string {
  const options = Array.from(optionsOf(rule, size), ({ leaves }) => {
    const each = leaves.map((pile) => values[pile] as number);
    const value = each.reduce((sum, one) => sum ^ one, 0);
    const working = each.length > 1 ? `${each.join(' ⊕ ')} = ${value}` : value;
    return { value, words: `${leaves.join('-') || 0} (value ${working})` };
  });
  if (options.length === 0) return `${size} has no move, so its value is 0.`;
  const moves =
    options.length > MOST_SPELT_OUT
      ? `${size} can become ${options.length} different positions, with ${reachedInWords(options.map(({ value }) => value))}`
      : `${size} can become ${listed(
          options.map(({ words }) => words),
          'or',
        )}`;
  return `${moves}. The mex is ${values[size]}.`;
}
