// A pairing strategy: whenever the player to move takes one cell of a pair, the other player takes
// its partner. A full board has just one winner, so the pairing wins exactly when the mover has no
// chain that uses at most one cell of each pair.
import type { Seat } from '#engine/playthrough.ts';
import { fail, ok, readEach, type Result } from '#engine/result.ts';
import { quote } from '#engine/words.ts';
import {
  cellName,
  columnOf,
  emptyCells,
  neighbours,
  parseCell,
  rowOf,
  type Board,
  type Size,
} from './board.ts';

export type CellPair = readonly [number, number];

export type PairingVerdict =
  | { readonly verdict: 'proved' | 'unknown' }
  /** Empty cells, in order from the top or the left, that complete the attacker's chain. */
  | { readonly verdict: 'refuted'; readonly attack: readonly number[] };

/** Is asked at each step of a search, and ends it by saying yes. */
export type MustStop = () => boolean;

export function afterSteps(steps: number): MustStop {
  let left = steps;
  return () => left-- <= 0;
}

export const pairName = (size: Size, pair: CellPair): string =>
  pair.map((cell) => cellName(size, cell)).join('-');

export function partnerOf(pairs: readonly CellPair[], cell: number): number | undefined {
  return pairs.find((pair) => pair.includes(cell))?.find((other) => other !== cell);
}

/** Reads "b1-c1 a3-b3". */
export function readPairs(board: Board, text: string): Result<CellPair[]> {
  const owners = new Map<number, string>();
  const words = text.replace(/\s*\p{Pd}\s*/gu, '-').match(/[^\s,;]+/g) ?? [];
  return readEach(words, (word) => {
    const names = word.split('-');
    if (names.length !== 2 || names.includes(''))
      return fail(`${quote(word)} is not a pair. Join two cells with a hyphen, like “b1-c1”.`);
    const cells = readEach(names, (name) => parseCell(board, name));
    if (!cells.ok) return cells;
    const [one, other] = cells.value as [number, number];
    if (one === other) return fail(`${quote(word)} pairs a cell with itself.`);
    for (const cell of cells.value) {
      const [name, owner] = [quote(cellName(board, cell)), owners.get(cell)];
      if (board.cells[cell]) return fail(`${name} holds a stone. Pairs are of empty cells.`);
      if (owner) return fail(`${name} is in two pairs, ${quote(owner)} and ${quote(word)}.`);
      owners.set(cell, word);
    }
    return ok([one, other] as const);
  });
}

/** What an empty cell, or a side, touches directly or through the attacker's stones. */
interface Reach {
  readonly cells: readonly number[];
  readonly isAtFarSide: boolean;
}

function reachOf(board: Board, attacker: Seat): { start: Reach; from: Map<number, Reach> } {
  const [lineOf, lines] = attacker === 'first' ? [rowOf, board.rows] : [columnOf, board.columns];
  function spread(touched: number[], own: number[]): Reach {
    const seen = new Set(touched);
    for (const cell of seen) {
      if (board.cells[cell] !== attacker) continue;
      own.push(cell);
      for (const next of neighbours(board, cell)) seen.add(next);
    }
    return {
      cells: [...seen].filter((cell) => !board.cells[cell]),
      isAtFarSide: own.some((cell) => lineOf(board, cell) === lines - 1),
    };
  }
  const nearSide = [...board.cells.keys()].filter((cell) => lineOf(board, cell) === 0);
  return {
    start: spread(nearSide, []),
    from: new Map(emptyCells(board).map((cell) => [cell, spread(neighbours(board, cell), [cell])])),
  };
}

/** Keeps a long search within the memory. Forgetting a dead end costs only time. */
const MOST_DEAD_ENDS = 200_000;

export function checkPairing(
  board: Board,
  attacker: Seat,
  pairs: readonly CellPair[],
  mustStop: MustStop,
): PairingVerdict {
  const { start, from } = reachOf(board, attacker);
  const reach = (cell: number): Reach => from.get(cell) as Reach;
  const partners = board.cells.map((_, cell) => partnerOf(pairs, cell));
  const deadEnds = new Set<string>();
  let hasStopped = false;

  /** The rest of a chain whose end has this reach, using only the open cells. */
  function extend(end: Reach, open: ReadonlySet<number>): number[] | undefined {
    if (end.isAtFarSide) return [];
    if ((hasStopped ||= mustStop())) return undefined;

    // A shortest chain never comes back beside itself, so of the cells that its end touches it uses
    // just one. Working back from the far side finds those that lead anywhere, the nearest first.
    const [steps, beyond] = [[] as number[], new Set<number>()];
    const useful = new Set([...open].filter((cell) => reach(cell).isAtFarSide));
    for (const cell of useful) {
      if (end.cells.includes(cell)) steps.push(cell);
      else {
        beyond.add(cell);
        for (const next of reach(cell).cells) if (open.has(next)) useful.add(next);
      }
    }
    const key = `${steps}|${String.fromCharCode(...beyond)}`;
    if (deadEnds.has(key)) return undefined;

    for (const step of steps) {
      const left = new Set(beyond);
      left.delete(partners[step] ?? -1);
      const rest = extend(reach(step), left);
      if (rest) return [step, ...rest];
    }
    if (deadEnds.size >= MOST_DEAD_ENDS) deadEnds.clear();
    deadEnds.add(key);
    return undefined;
  }

  const attack = extend(start, new Set(from.keys()));
  return attack ? { verdict: 'refuted', attack } : { verdict: hasStopped ? 'unknown' : 'proved' };
}

/** A winning pairing, if there is one. Every attack must be stopped by pairing two of its cells. */
export function findPairing(
  board: Board,
  attacker: Seat,
  mustStop: MustStop,
): CellPair[] | 'none' | 'unknown' {
  function extend(pairs: CellPair[], failed: ReadonlySet<string>): ReturnType<typeof findPairing> {
    const found = checkPairing(board, attacker, pairs, mustStop);
    if (found.verdict !== 'refuted') return found.verdict === 'proved' ? pairs : 'unknown';
    const single = found.attack.filter((cell) => partnerOf(pairs, cell) === undefined);
    const choices = single.flatMap((one) =>
      single.filter((other) => other > one).map((other) => [one, other] as const),
    );
    const tried = new Set(failed);
    for (const pair of choices.filter((choice) => !failed.has(String(choice)))) {
      const result = extend([...pairs, pair], tried);
      if (result !== 'none') return result;
      tried.add(String(pair));
    }
    return 'none';
  }
  return extend([], new Set());
}
