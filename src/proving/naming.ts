// How the positions of a lettered game are spoken of, and what a rule says of them.
import type { Position } from '#engine/game.ts';
import type { Conjecture, Lettered } from '#engine/prover/conjecture.ts';
import { evaluate, type About } from '#engine/prover/formula.ts';
import { readLettered } from '#games/lettered.ts';

export const sizesIn = ({ letters }: Lettered, notation: string): bigint[] =>
  notation.split(' ').slice(-letters.length).map(BigInt);

export const canHaveMorePiles = ({ game }: Lettered): boolean =>
  readLettered(`${game.name} a b c`).ok;

const isCount = (lettered: Lettered): boolean => !!lettered.formulas('losing').countsUp;

/** "1-2-3", "a pile of 4", or "n = 4" in a game that counts. */
export function nameOf(lettered: Lettered, notation: string): string {
  const sizes = sizesIn(lettered, notation);
  if (sizes.length > 1) return sizes.join('-');
  return isCount(lettered) ? `${lettered.letters} = ${sizes}` : `a pile of ${sizes}`;
}

/** What a move has left, by the student's rule. */
export function leftInWords({ lettered, rule }: Conjecture, left: Position): string {
  const sizes = lettered.pilesOf(left);
  const says = evaluate(rule, sizes);
  const saying =
    typeof says === 'bigint'
      ? `to which you give the value ${says}`
      : `which you call ${says ? 'losing' : 'winning'}`;
  return `That leaves ${nameOf(lettered, sizes.join(' '))}, ${saying}.`;
}

/** The words that a rule completes. */
export function leadIn(lettered: Lettered, about: About): string {
  const { letters } = lettered;
  const isValue = about === 'value';
  if (isCount(lettered))
    return `Once ${letters} is said, ${isValue ? 'the value is' : 'the next player loses exactly when'}`;
  const isOne = letters.length === 1;
  const name = isOne ? `A pile of ${letters}` : `Piles ${letters.join(', ')}`;
  if (isValue) return `${name} ${isOne ? 'has' : 'have'} the value`;
  return `${name} ${isOne ? 'is' : 'are'} losing exactly when`;
}
