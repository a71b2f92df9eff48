// Grundy values under normal play, each by the quickest exact method.
import { largest, nimSum } from '#engine/binary.ts';
import { after, type Move, type Part, type Position } from '#engine/game.ts';
import { mex } from '#engine/mex.ts';
import {
  fail,
  mapped,
  ok,
  readEach,
  unwrap,
  type Failure,
  type Result,
} from '#engine/result.ts';
import type { Budget } from '#engine/search.ts';
import { createValueSearch } from '#engine/values.ts';
import { withCommas } from '#engine/words.ts';
import { isRing, rowsOfRing } from '#games/circle/rules.ts';
import { isPlainNim } from '#games/multiheap/rules.ts';
import { takesToValue } from '#games/nim/rules.ts';
import { formatTake, type Piles } from '#games/common/piles.ts';
import { hasPileRule } from '#games/octal/rules.ts';
import { partsOf } from '#games/sum/rules.ts';
import { createLookups, type Lookup } from '#engine/sequences/lookup.ts';
import { RING_ROW, type PileRule } from '#engine/sequences/rule.ts';
import { wythoffValues } from '#games/multiheap/pairs.ts';
import { movesInPile } from './pileMoves.ts';
import { LARGEST_WYTHOFF_TABLE, WORK_PER_NODE } from './reach.ts';
import { asWythoff, isWythoffLoss, wythoffWins } from '#games/multiheap/wythoff.ts';

export interface Valuer {
  value(part: Part): Result<bigint>;
  /** Every move that leaves a value, in a part that is no sum. Lazy: there may be 10^100. */
  movesTo(part: Part, value: bigint): Result<Iterable<Move | Failure>>;
  /** The values of single piles under a rule, as far as the largest of these. */
  lookUp(rule: PileRule, piles: Piles): Result<Lookup>;
  outOfTime(): boolean;
}

/** With more moves than this, a position has far too many others below it to search. */
const MOST_MOVES_SEARCHED = 5000;

/** Doubling, so that a sum of ever larger queens does not fill in the board once for each. */
function grown(length: number, index: number): number {
  if (index < length) return length;
  return Math.min(Math.max(index + 1, 2 * length), LARGEST_WYTHOFF_TABLE + 1);
}

export function createValuer(budget: Budget): Valuer {
  const search = createValueSearch(budget);
  const lookups = new Map<string, ReturnType<typeof createLookups>>();
  let queens = { rows: 0, columns: 0, valueAt: wythoffValues(0, 0) };
  let lastWork = 0;

  function outOfTime(work = lastWork): boolean {
    lastWork = work;
    return budget.outOfTime?.(Math.floor(work / WORK_PER_NODE)) ?? false;
  }

  function lookUp(rule: PileRule, piles: Piles): Result<Lookup> {
    const grow =
      lookups.get(rule.name) ?? createLookups(rule, budget.nodes * WORK_PER_NODE, outOfTime);
    lookups.set(rule.name, grow);
    return grow(largest(piles));
  }

  function valueOfPiles(rule: PileRule, piles: Piles): Result<bigint> {
    return mapped(lookUp(rule, piles), ({ valueOf }) =>
      nimSum(piles.map((size) => BigInt(valueOf(size)))),
    );
  }

  function valueOfPair(one: bigint, other: bigint): Result<bigint> {
    if (isWythoffLoss([one, other], false)) return ok(0n);
    if (largest([one, other]) > LARGEST_WYTHOFF_TABLE) {
      const most = withCommas(LARGEST_WYTHOFF_TABLE);
      return fail(
        `Wythoff’s values have no known formula, and are computed for piles up to ${most}.`,
      );
    }
    const [a, b] = [Number(one), Number(other)];
    if (a >= queens.rows || b >= queens.columns) {
      const [rows, columns] = [grown(queens.rows, a), grown(queens.columns, b)];
      queens = { rows, columns, valueAt: wythoffValues(rows, columns) };
    }
    return ok(BigInt(queens.valueAt(a, b)));
  }

  function valuesOfMoves(part: Part): Result<{ move: Move; value: bigint }[]> {
    return readEach([...part.game.moves(part.state)], (move) =>
      mapped(valueOfOne(after(part, move) as Part), (value) => ({ move, value })),
    );
  }

  function valueOfOne(part: Part): Result<bigint> {
    const { game, state } = part;
    const position: Position = part;
    if (game.theory?.grundy) return ok(game.theory.grundy(state));
    if (hasPileRule(position)) return valueOfPiles(position.game.pileRule, position.state);
    if (isRing(position) && position.state.includes('.')) {
      return valueOfPiles(
        RING_ROW,
        rowsOfRing(position.state).map(({ length }) => BigInt(length)),
      );
    }
    if (isRing(position)) {
      return mapped(valuesOfMoves(part), (all) =>
        BigInt(mex(all.map(({ value }) => Number(value)))),
      );
    }
    if (isPlainNim(position)) return ok(nimSum(position.state));
    const pair = asWythoff(position);
    if (pair) return valueOfPair(...pair.sizes);
    if (game.countMoves(state) > MOST_MOVES_SEARCHED) {
      return fail('It has no known formula, and too many positions to search.');
    }
    return mapped(search(part), BigInt);
  }

  function* movesInPiles(
    position: Position<Piles>,
    rule: PileRule,
    change: number,
  ): Generator<Move | Failure> {
    const lookup = unwrap(lookUp(rule, position.state));

    for (const [pile, size] of position.state.entries()) {
      const value = lookup.valueOf(size) ^ change;
      yield* movesInPile(position, rule, lookup, { pile, size }, value, outOfTime);
    }
  }

  function movesTo(part: Part, target: bigint): Result<Iterable<Move | Failure>> {
    const { game, state } = part;
    const position: Position = part;
    if (game.theory?.movesToValue) return ok(game.theory.movesToValue(state, target));
    if (isPlainNim(position)) return ok(takesToValue(position.state, target).map(formatTake));
    const pair = asWythoff(position);
    if (pair && target === 0n) return ok(wythoffWins(pair, false));
    const own = valueOfOne(part);
    if (!own.ok) return own;
    if (hasPileRule(position)) {
      // No value in a table is anywhere near 2^31, and so no nim-sum of them is.
      if (target >= 2 ** 31) return ok([]);
      return ok(movesInPiles(position, position.game.pileRule, Number(own.value ^ target)));
    }
    if (game.countMoves(state) > MOST_MOVES_SEARCHED) return fail('It has too many moves to try.');
    return mapped(valuesOfMoves(part), (all) =>
      all.filter(({ value }) => value === target).map(({ move }) => move),
    );
  }

  const value: Valuer['value'] = (part) => mapped(readEach(partsOf(part), valueOfOne), nimSum);
  return { value, movesTo, lookUp, outOfTime };
}
