import type { Emit, Output } from '../outputs.ts';
import type { ApiName } from './catalogue.ts';
import { testConjecture } from './conjecture.ts';
import { binaryTable, board, graph, grid, table } from './displays.ts';
import { plainly } from './inspect.ts';
import { binary, mex, nimSum, range } from './numbers.ts';
import { plot } from './plot.ts';
import { grundy, loses, moves, play, position, solve, sum, wins } from './positions.ts';
import { reachable, upTo } from './ranges.ts';
import { steal } from './steal.ts';
import { testStrategy } from './strategy.ts';
import { game } from './yourGame.ts';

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
