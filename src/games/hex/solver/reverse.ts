// Reverse Hex, where an extra stone can hurt, so that none of the kernel's shortcuts holds.
import { otherSeat, type Seat } from '#engine/playthrough.ts';
import { cellsOf, emptyCells, neighbours, rowOf, withStone, type Board } from '../board.ts';
import type { Meter } from '#engine/meter.ts';
import type { Solution, Solver } from './index.ts';
import { indices } from '#engine/iterables.ts';
import { COLOURS, EMPTY } from './grid.ts';
import { follows } from './loading.ts';

/**
 * For each way to fill the empty cells, 1 if the first player's sides are joined. Bit i of the
 * index gives the first player the i-th empty cell. The board must hold no chain yet.
 */
function joinedEndings(board: Board): Uint8Array {
  const empty = emptyCells(board);
  const [top, bottom] = [0, board.rows - 1].map((row) =>
    board.cells.flatMap((_, cell) => (rowOf(board, cell) === row ? cell : [])),
  ) as [number[], number[]];
  const own = new Set(cellsOf(board, 'first'));

  /** The empty cells among these, or linked to these by the first player's stones. */
  function emptyReached(starts: number[]): number {
    const seen = new Set(starts);
    for (const cell of seen) {
      if (own.has(cell)) for (const next of neighbours(board, cell)) seen.add(next);
    }
    return empty.reduce((bits, cell, place) => (seen.has(cell) ? bits | (1 << place) : bits), 0);
  }

  const [atTop, atBottom] = [emptyReached(top), emptyReached(bottom)];
  const links = empty.map((cell) => emptyReached(neighbours(board, cell)));
  const joined = new Uint8Array(2 ** empty.length);
  for (let taken = 0; taken < joined.length; taken++) {
    let reached = taken & atTop;
    for (let waiting = reached; waiting !== 0;) {
      const place = 31 - Math.clz32(waiting);
      const fresh = (links[place] as number) & taken & ~reached;
      reached |= fresh;
      waiting ^= (1 << place) | fresh;
    }
    joined[taken] = reached & atBottom ? 1 : 0;
  }
  return joined;
}

// Labels every position of Reverse Hex that can follow a board, from the full boards back. It
// prunes nothing, and its cost is known before it starts.
//
// Play may as well go on until the board is full: a chain stays, and rules out the other's.
// A position is a number in base 3, a digit for each empty cell: 0 empty, 1 first, 2 second.
// The lowest three digits pick one of 27 bits in a word, so 27 positions are labelled at once.

/** Who wins with best play, or undefined for a position that is not in the table. */
type Table = (board: Board, next: Seat) => Seat | undefined;

const LOW_CELLS = 3;
const WORDS_PER_NODE = 40;

const digitsOf = (bit: number): number[] => [1, 3, 9].map((unit) => Math.floor(bit / unit) % 3);
const bitsWhere = (test: (digits: number[]) => boolean): number =>
  indices(27).reduce((bits, bit) => (test(digitsOf(bit)) ? bits | (1 << bit) : bits), 0);

const [OPEN_0, OPEN_1, OPEN_2] = indices(LOW_CELLS).map((place) =>
  bitsWhere((digits) => digits[place] === EMPTY),
) as [number, number, number];
const NONE_OPEN = bitsWhere((digits) => !digits.includes(EMPTY));
const EVEN_OPEN = bitsWhere((digits) => digits.filter((digit) => digit === EMPTY).length % 2 === 0);
/** The bit of each way to fill the low cells, by the set of them that the first player takes. */
const FULL_BITS = indices(2 ** LOW_CELLS).map((taken) =>
  bitsWhere((digits) => digits.every((digit, place) => digit === 2 - ((taken >> place) & 1))),
);

const highCells = (empties: number): number => Math.max(0, empties - LOW_CELLS);

function tableCost(empties: number): number {
  return Math.ceil(3 ** highCells(empties) / WORDS_PER_NODE);
}

/** The board must hold no chain yet. */
function buildTable(root: Board, next: Seat): Table {
  const empty = emptyCells(root);
  const firstMovesOnEven = (seat: Seat, open: number): boolean =>
    (seat === 'first') === (open % 2 === 0);
  const rhythm = firstMovesOnEven(next, empty.length);
  const words = labelAll(joinedEndings(root), highCells(empty.length), rhythm);

  return (board, seat) => {
    if (!follows(board, root) || firstMovesOnEven(seat, emptyCells(board).length) !== rhythm)
      return undefined;

    // With fewer than three empty cells, the digits to spare count as the second player's.
    const stones = empty.map((cell) => board.cells[cell]);
    while (stones.length < LOW_CELLS) stones.push('second');
    const index = stones.reduceRight((sum, stone) => sum * 3 + (stone ? COLOURS[stone] : EMPTY), 0);
    return ((words[Math.floor(index / 27)] as number) >> (index % 27)) & 1 ? 'first' : 'second';
  };
}

/** A bit is set where the first player wins. */
function labelAll(joined: Uint8Array, high: number, firstOnEven: boolean): Int32Array {
  const words = new Int32Array(3 ** high);
  const units = Int32Array.from(indices(high), (place) => 3 ** place);

  function endings(taken: number): number {
    return FULL_BITS.reduce(
      (bits, bit, low) => (joined[(taken << LOW_CELLS) | low] === 0 ? bits | bit : bits),
      0,
    );
  }

  function label(index: number, open: number, taken: number, firstMoves: number): void {
    // The first player needs one move that wins; the second is beaten if all its moves lose.
    let some = 0;
    let all = -1;
    for (let rest = open; rest !== 0; rest &= rest - 1) {
      const unit = units[31 - Math.clz32(rest & -rest)] as number;
      some |= words[index + unit] as number;
      all &= words[index + 2 * unit] as number;
    }
    if (open === 0) {
      some = endings(taken);
      all = some | ~NONE_OPEN;
    }
    // Moves in the low cells stay inside the word. Each round settles one more empty cell.
    let word = (firstMoves & some) | (~firstMoves & all);
    for (let round = 0; round < LOW_CELLS; round++) {
      const someLow = ((word >> 1) & OPEN_0) | ((word >> 3) & OPEN_1) | ((word >> 9) & OPEN_2);
      const allLow = ((word >> 2) | ~OPEN_0) & ((word >> 6) | ~OPEN_1) & ((word >> 18) | ~OPEN_2);
      word = (firstMoves & (some | someLow)) | (~firstMoves & all & allLow);
    }
    words[index] = word;
  }

  /** Chooses the high digits, stones before gaps, so that a word follows all that it needs. */
  function visit(
    place: number,
    index: number,
    open: number,
    taken: number,
    firstMoves: number,
  ): void {
    if (place < 0) return label(index, open, taken, firstMoves);
    const unit = units[place] as number;
    visit(place - 1, index + 2 * unit, open, taken, firstMoves);
    visit(place - 1, index + unit, open, taken | (1 << place), firstMoves);
    visit(place - 1, index, open | (1 << place), taken, ~firstMoves);
  }

  visit(high - 1, 0, 0, 0, firstOnEven ? EVEN_OPEN : ~EVEN_OPEN);
  return words;
}

/** A table for this many empty cells takes 57 MB. */
const MOST_CELLS_TABLED = 18;
/** A pass or a swap changes whose turn a board is, which takes a second table. */
const TABLES_KEPT = 2;

export function reverseSolver(meter: Meter): Solver['solve'] {
  let tables: Table[] = [];

  return (board, next) => {
    const kept = tables.find((table) => table(board, next));
    if (kept) return lookUp(kept, board, next);

    const empties = emptyCells(board).length;
    if (empties > MOST_CELLS_TABLED) {
      const reason = `Reverse Hex is solved only with ${MOST_CELLS_TABLED} empty cells or fewer.`;
      return { outcome: 'unknown', reason };
    }
    if (!meter.spend(tableCost(empties))) return { outcome: 'unknown', reason: meter.whyStopped() };
    const table = buildTable(board, next);
    tables = [table, ...tables].slice(0, TABLES_KEPT);
    return lookUp(table, board, next);
  };
}

function lookUp(table: Table, board: Board, next: Seat): Solution {
  const wins = (cell: number): boolean =>
    table(withStone(board, cell, next), otherSeat(next)) === next;
  if (table(board, next) !== next) return { outcome: 'loss' };
  return { outcome: 'win', cell: emptyCells(board).find(wins) as number };
}
