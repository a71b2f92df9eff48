// Two piles are settled by the golden ratio, and once the move in every pile is gone the game is Nim.
import { largest, nimSum } from '#engine/binary.ts';
import type { Move, Position } from '#engine/game.ts';
import { fail, ok, type Result } from '#engine/result.ts';
import { searchBy, type Method, type Solver } from '#engine/search.ts';
import { withCommas } from '#engine/words.ts';
import { formatTake, type Piles } from '../common/piles.ts';
import { misereNim, nim, takesToValue } from '../nim/rules.ts';
import { losingPair, partnerOf, wythoffValues, type Pair } from '../wythoff/pairs.ts';
import { formatEvery, LARGEST_WYTHOFF_TABLE, type Multiheap } from './rules.ts';

const rulesOf = ({ game }: Position): Multiheap => game as typeof game & Multiheap;

const isPlainNim = (position: Position<Piles>): boolean =>
  rulesOf(position).mostFromEvery(position.state) === 0n;

/** The two piles that are in play, and where they stand among the others. */
interface TwoPiles {
  readonly sizes: Pair;
  readonly places: readonly [number, number];
}

/** A multiple-heap position is Wythoff's game once only two piles take part in it. */
function asWythoff(position: Position<Piles>): TwoPiles | undefined {
  const piles = position.state;
  const [one = -1, other = -1, third] = rulesOf(position).inPlay(piles);
  if (third !== undefined) return undefined;
  return { sizes: [piles[one] ?? 0n, piles[other] ?? 0n], places: [one, other] };
}

function isWythoffLoss([one, other]: Pair, misere: boolean): boolean {
  return partnerOf(one, misere) === other;
}

/** Each row, column and diagonal of the queen holds one losing pair, so at most three moves win. */
function wythoffWins({ sizes: [a, b], places }: TwoPiles, misere: boolean): Move[] {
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

function wythoffReason({ sizes }: TwoPiles, misere: boolean): string {
  const [a, b] = sizes;
  const gap = a < b ? b - a : a - b;
  const pair = losingPair(gap, misere).join(' and ');
  const verdict = isWythoffLoss(sizes, misere)
    ? 'That is this one, and no move leads from one losing pair to another.'
    : 'This is not it, so the player to move wins.';
  return `The only losing pair of piles that differ by ${gap} is ${pair}. ${verdict}`;
}

/** For a multiple-heap position that has lost its extra move. */
function byBoutonsRule(start: Position): Method {
  const { theory } = start.game.isMisere ? misereNim : nim;
  return {
    wins: ({ state }) => ok(theory.outcome(state as Piles) === 'win'),
    winningMoves: ({ state }) => theory.winningMoves(state as Piles),
    reason: ({ state }) =>
      `The move in every pile is gone, so this is Nim. ${theory.reason(state as Piles)}`,
  };
}

function byGoldenRatio(): Method {
  const read = (position: Position): [TwoPiles, boolean] => [
    asWythoff(position as Position<Piles>) as TwoPiles,
    !!position.game.isMisere,
  ];
  return {
    wins(position) {
      const [{ sizes }, misere] = read(position);
      return ok(!isWythoffLoss(sizes, misere));
    },
    winningMoves: (position) => wythoffWins(...read(position)),
    reason: (position) => wythoffReason(...read(position)),
  };
}

/** Doubling, so that a sum of ever larger queens does not fill in the board once for each. */
function grown(length: number, index: number): number {
  if (index < length) return length;
  return Math.min(Math.max(index + 1, 2 * length), LARGEST_WYTHOFF_TABLE + 1);
}

export const solver: Solver<Piles> = {
  search(start) {
    if (asWythoff(start)) return searchBy(byGoldenRatio());
    return isPlainNim(start) ? searchBy(byBoutonsRule(start)) : undefined;
  },
  kindOf: (position) => `${!!asWythoff(position)} ${isPlainNim(position)}`,
  createValues() {
    let queens = { rows: 0, columns: 0, valueAt: wythoffValues(0, 0) };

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

    return {
      value(position) {
        if (isPlainNim(position)) return ok(nimSum(position.state));
        const pair = asWythoff(position);
        return pair && valueOfPair(...pair.sizes);
      },
      movesTo(position, value) {
        if (isPlainNim(position)) return takesToValue(position.state, value).map(formatTake);
        const pair = asWythoff(position);
        return pair && value === 0n ? wythoffWins(pair, false) : undefined;
      },
    };
  },
};
