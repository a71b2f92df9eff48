// Nim with one more move: the same number from every pile. On two piles it is Wythoff's game.
import { largest } from '#engine/binary.ts';
import type { Move, Position } from '#engine/game.ts';
import { fail, ok, type Result } from '#engine/result.ts';
import { count } from '#engine/words.ts';
import { bothRules, numbersIn, type BothRules } from '../common/impartial.ts';
import { parsePiles } from '../common/pileNotation.ts';
import {
  describeMove,
  nimRuns,
  pilesKey,
  playTake,
  spellTake,
  type Piles,
} from '../common/piles.ts';
import { mostNodes } from '../common/searchCost.ts';
import type { GameDefinition } from '../definition.ts';

export interface Multiheap {
  /** The most that can be taken from every pile at once. */
  mostFromEvery(piles: Piles): bigint;
  /** The places of the piles that the move in every pile concerns. */
  inPlay(piles: Piles): number[];
}

const FROM_EVERY =
  /^(?:take )?(\d+)(?: match(?:es)?)? from (?:every|each|all|both)(?: piles?| heaps?)?$/;

export const formatEvery = (amount: bigint): Move => `all-${amount}`;

export function parseEvery(move: Move): bigint | undefined {
  return numbersIn(move, /^all-(0|[1-9]\d{0,100})$/)?.[0];
}

/** Values of two piles have no formula, and are computed up to this size. */
export const LARGEST_WYTHOFF_TABLE = 1000;
/** Each step of a search copies and sorts every pile. */
const PILES_PER_NODE = 10;

export function multiheapGame(name: string, isStrict: boolean): BothRules<Piles, Multiheap> {
  const isPair = name === 'wythoff';
  const every = isPair ? 'both piles' : 'every pile';

  function mostFromEvery(piles: Piles): bigint {
    const sizes = isStrict ? piles : piles.filter((size) => size > 0n);
    // From a lone pile it would be an ordinary move, listed twice.
    return sizes.length < 2 ? 0n : sizes.reduce((least, size) => (size < least ? size : least));
  }

  const inPlay = (piles: Piles): number[] =>
    [...piles.keys()].filter((pile) => isStrict || piles[pile] !== 0n);

  function searchCost({ game, state }: Position<Piles>, asValue: boolean): number {
    if (mostFromEvery(state) === 0n) return 0;
    const piles = inPlay(state).map((pile) => state[pile] as bigint);
    if (piles.length <= 2) return asValue && largest(piles) > LARGEST_WYTHOFF_TABLE ? Infinity : 0;
    return mostNodes(piles, game.countMoves(state)) * Math.max(1, state.length / PILES_PER_NODE);
  }

  function play(piles: Piles, move: Move): Result<Piles> {
    const amount = parseEvery(move);
    if (amount === undefined) return playTake(piles, move);
    const most = mostFromEvery(piles);
    if (most === 0n) return fail(`You can no longer take from ${every}. Take from just one.`);
    if (amount < 1n || amount > most) return fail(`You can take from 1 to ${most} from ${every}.`);
    return ok(piles.map((size) => (size > 0n ? size - amount : 0n)));
  }

  function parse(text: string): Result<Piles> {
    const piles = parsePiles(text, isPair ? 'wythoff 3 5' : `${name} 1 3 5 7`);
    if (!isPair || !piles.ok || piles.value.length === 2) return piles;
    return fail(
      `That is ${count(piles.value.length, 'pile')}, and wythoff takes two. Try “wythoff 3 5”.`,
    );
  }

  const which = isPair ? '' : isStrict ? ', while none is empty' : ' that has matches';
  return bothRules<Piles, Multiheap>(
    {
      name,
      last: 'match',
      howToMove: `Take any number from one pile, or the same number from ${every}${which}.`,
      example: `2 from ${every}`,
      parse,
      format: (piles) => piles.join(' '),
      key: (piles) => `${pilesKey(piles)}${mostFromEvery(piles) > 0n ? '' : ' nim'}`,
      onlyTakes: true,
      searchCost,
      *runs(piles) {
        const most = mostFromEvery(piles);
        yield { count: most, at: (index) => formatEvery(most - index) };
        yield* nimRuns(piles);
      },
      play,
      describe(piles, move) {
        const amount = parseEvery(move);
        return amount ? `take ${amount} from ${every}` : describeMove(piles, move);
      },
      spell(piles, words) {
        const [amount] = numbersIn(words, FROM_EVERY) ?? [];
        if (amount !== undefined) return ok(formatEvery(amount));
        return spellTake(piles, words);
      },
    },
    { mostFromEvery, inPlay },
  );
}

export const definition: GameDefinition<Piles> = {
  word: 'multiheap',
  title: 'Multiple-heap Nim',
  order: 5,
  lesson: 'rings-and-diagonals',
  opening: 'multiheap 1 3 5 7',
  inSum: 'multiheap 1 2 4',
  variants: [
    { ...multiheapGame('multiheap', false), example: '1 3 5' },
    { ...multiheapGame('multiheap:all', true), option: 'all', example: '1 3 5' },
  ],
  settings: ({ game, state }) => [
    {
      kind: 'choice',
      label: 'Once a pile is empty',
      options: { multiheap: 'Take from all the rest', 'multiheap:all': 'Take from one only' },
      value: game.name.split(' ')[0] as string,
      set: (word) => `${word} ${state.join(' ')}`,
    },
  ],
};
