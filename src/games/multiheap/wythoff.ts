import type { Move, Position } from '#engine/game.ts';
import { formatEvery, isMultiheap, isStrict } from './rules.ts';
import { formatTake } from '../common/piles.ts';
import { losingPair, partnerOf, type Pair } from './pairs.ts';

/** The two piles that are in play, and where they stand among the others. */
export interface TwoPiles {
  readonly sizes: Pair;
  readonly places: readonly [number, number];
}

/** A multiple-heap position is Wythoff's game once only two piles take part in it. */
export function asWythoff(position: Position): TwoPiles | undefined {
  if (!isMultiheap(position)) return undefined;
  const piles = position.state;
  const inPlay = [...piles.keys()].filter((pile) => isStrict(position) || piles[pile] !== 0n);
  const [one = -1, other = -1, third] = inPlay;
  if (third !== undefined) return undefined;
  return { sizes: [piles[one] ?? 0n, piles[other] ?? 0n], places: [one, other] };
}

export function isWythoffLoss([one, other]: Pair, misere: boolean): boolean {
  return partnerOf(one, misere) === other;
}

/** Each row, column and diagonal of the queen holds one losing pair, so at most three moves win. */
export function wythoffWins({ sizes: [a, b], places }: TwoPiles, misere: boolean): Move[] {
  const takes = [
    { pile: places[0], amount: a - partnerOf(b, misere) },
    { pile: places[1], amount: b - partnerOf(a, misere) },
  ];
  const [smaller, gap] = a < b ? [a, b - a] : [b, a - b];
  const fromBoth = smaller - losingPair(gap, misere)[0];
  return [
    ...takes.filter(({ amount }) => amount > 0n).map(formatTake),
    ...(fromBoth > 0n ? [formatEvery(fromBoth)] : []),
  ];
}

export function wythoffReason({ sizes }: TwoPiles, misere: boolean): string {
  const [a, b] = sizes;
  const gap = a < b ? b - a : a - b;
  const pair = losingPair(gap, misere).join(' and ');
  const verdict = isWythoffLoss(sizes, misere)
    ? 'That is this one, and no move leads from one losing pair to another.'
    : 'This is not it, so the player to move wins.';
  return `The only losing pair of piles that differ by ${gap} is ${pair}. ${verdict}`;
}
