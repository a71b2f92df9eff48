import type { Emit, Output } from '../outputs.ts';
import type { ApiName } from './catalogue.ts';
import { testConjecture } from './checks.ts';
import { binaryTable, board, graph, grid, plot, table } from './displays.ts';
import { briefly, plainly } from './inspect.ts';
import { grundy, loses, moves, play, position, solve, sum, wins } from './positions.ts';
import { prove } from './prove.ts';
import { reachable, upTo } from './ranges.ts';
import { steal } from './steal.ts';
import { testStrategy } from './strategy.ts';
import { game } from './yourGame.ts';
import { mex as mexOf, nimSum as nimSumOf } from '#engine/binary.ts';
import { withCommas } from '#engine/words.ts';
import { meant, spread, wholeNumber } from './given.ts';
import { friendly } from './states.ts';

const LONGEST_RANGE = 1_000_000;
const WIDEST_BINARY = 1000;

function nimSum(...numbers: unknown[]): number | bigint {
  return friendly(nimSumOf(spread(numbers).map(wholeNumber)));
}

function mex(...numbers: unknown[]): number {
  return mexOf(spread(numbers).map((number) => Number(wholeNumber(number))));
}

function binary(...args: unknown[]): string {
  const [number, width = 0, ...others] = meant(args);
  if (others.length > 0 || Array.isArray(number)) {
    throw new Error('binary takes one number. For several piles, use binaryTable(1, 3, 6, 11).');
  }
  if (wholeNumber(width) > WIDEST_BINARY) {
    throw new Error(`binary pads to at most ${withCommas(WIDEST_BINARY)} digits.`);
  }
  return wholeNumber(number).toString(2).padStart(Number(width), '0');
}

/** Both ends count, as they do in "piles from 0 to 20". */
function range(first: unknown, last: unknown, ...others: unknown[]): number[] {
  if (!Number.isSafeInteger(first) || typeof last !== 'number' || Number.isNaN(last) || others[0]) {
    const given = [first, last, ...others].map(briefly).join(', ');
    throw new Error(`range takes the first number and the last, as in range(0, 20), not ${given}.`);
  }
  const length = Math.max(0, Math.floor(last) - (first as number) + 1);
  if (length > LONGEST_RANGE) {
    throw new Error(`A range holds at most ${withCommas(LONGEST_RANGE)} numbers.`);
  }
  return Array.from({ length }, (_, index) => (first as number) + index);
}

type Call<Result> = (...args: unknown[]) => Result;

export interface Screen {
  readonly emit: Emit;
  /** Hears of a result that has been reported in words, and so need not be printed too. */
  reported(result: object): void;
  isFull(): boolean;
}

export function createApi({ emit, reported, isFull }: Screen): Record<ApiName, Call<unknown>> {
  function shown(display: Call<Output[]>): Call<void> {
    return (...args) => display(...args).forEach(emit);
  }

  function reporting(check: (emit: Emit, given: unknown, range: unknown) => object): Call<object> {
    return (given, extent) => {
      const result = check(emit, given, extent);
      reported(result);
      return result;
    };
  }

  return {
    ...{ nimSum, mex, binary, range },
    ...{ position, solve, wins, loses, grundy, moves, play, sum, upTo, reachable, game },
    testConjecture: reporting(testConjecture),
    prove: reporting(prove),
    testStrategy: reporting(testStrategy),
    steal: reporting(steal),
    board: shown(board),
    plot: shown(plot),
    grid: shown(grid),
    graph: shown(graph),
    table: shown(table),
    binaryTable: shown(binaryTable),
    show(...values) {
      if (!isFull()) emit({ kind: 'log', text: values.map(plainly).join(' ') });
    },
  };
}
