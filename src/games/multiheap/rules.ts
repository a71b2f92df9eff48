// Nim with one more move: the same number from every pile. On two piles it is Wythoff's game.
import type { Move, Position } from '#engine/game.ts';
import { fail, mapped, ok, unwrap, type Result } from '#engine/result.ts';
import { count } from '#engine/words.ts';
import { bothRules, numbersIn, type BothRules } from '../common/impartial.ts';
import { parsePiles } from '../common/pileNotation.ts';
import {
  applyTake,
  describeTake,
  formatTake,
  nimRuns,
  parseTake,
  pilesKey,
  readTypedTake,
  type Piles,
} from '../common/piles.ts';

export interface Multiheap {
  /** The most that can be taken from every pile at once. */
  mostFromEvery(piles: Piles): bigint;
}

const FROM_EVERY =
  /^(?:take )?(\d+)(?: match(?:es)?)? from (?:every|each|all|both)(?: piles?| heaps?)?$/;

export const formatEvery = (amount: bigint): Move => `all-${amount}`;

export function parseEvery(move: Move): bigint | undefined {
  return numbersIn(move, /^all-(0|[1-9]\d{0,100})$/)?.[0];
}

function multiheapGame(name: string, isStrict: boolean): BothRules<Piles, Multiheap> {
  const isPair = name === 'wythoff';
  const every = isPair ? 'both piles' : 'every pile';

  function mostFromEvery(piles: Piles): bigint {
    const sizes = isStrict ? piles : piles.filter((size) => size > 0n);
    // From a lone pile it would be an ordinary move, listed twice.
    return sizes.length < 2 ? 0n : sizes.reduce((least, size) => (size < least ? size : least));
  }

  function play(piles: Piles, move: Move): Result<Piles> {
    const amount = parseEvery(move);
    if (amount === undefined) {
      const take = parseTake(move);
      return take.ok ? applyTake(piles, take.value) : take;
    }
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
      runs: (piles) => [
        { count: mostFromEvery(piles), at: (index) => formatEvery(mostFromEvery(piles) - index) },
        ...nimRuns(piles),
      ],
      play,
      describe(_piles, move) {
        const amount = parseEvery(move);
        return amount ? `take ${amount} from ${every}` : describeTake(unwrap(parseTake(move)));
      },
      spell(piles, words) {
        const [amount] = numbersIn(words, FROM_EVERY) ?? [];
        if (amount !== undefined) return ok(formatEvery(amount));
        return mapped(readTypedTake(piles, words), formatTake);
      },
    },
    { mostFromEvery },
  );
}

export const multiheap = multiheapGame('multiheap', false);
export const strictMultiheap = multiheapGame('multiheap:all', true);
export const wythoff = multiheapGame('wythoff', false);

export function isMultiheap(position: Position): position is Position<Piles> & { game: Multiheap } {
  return 'mostFromEvery' in position.game;
}

/** Once the extra move is gone it never comes back, and the game is Nim. */
export function isPlainNim(position: Position): position is Position<Piles> {
  return isMultiheap(position) && position.game.mostFromEvery(position.state) === 0n;
}

export function isStrict({ game }: Position): boolean {
  return game === strictMultiheap.normal || game === strictMultiheap.misere;
}

export function isWythoff(position: Position): position is Position<Piles> {
  return position.game === wythoff.normal || position.game === wythoff.misere;
}
