import type { Move, NormalGame } from '#engine/game.ts';
import { indices } from '#engine/iterables.ts';
import { fail, ok, readEach, type Result } from '#engine/result.ts';
import { quote } from '#engine/words.ts';
import { cellName, columnOf, parseCell, rowOf, type Size } from '#engine/grid.ts';
import {
  cellMoves,
  parseGridSize,
  parseSide,
  refuseAfterEnd,
  splitWords,
  tidyGrid,
} from '../common/cells.ts';

import { LONGEST_SIDE } from '#engine/limits.ts';
import { unwrapped } from '../common/pileNotation.ts';
import { tidy } from '#engine/typing.ts';
import { mostNodes } from '../common/searchCost.ts';
import type { GameDefinition } from '../definition.ts';

/** Row lengths from the top. None is longer than the one above, and an eaten row stays as 0. */
export type ChompState = readonly number[];

export function barSize(rows: ChompState): Size {
  return { columns: rows[0] ?? 0, rows: rows.length };
}

/** Only the poisoned square is left, and the player to move must eat it. */
const isOver = (rows: ChompState): boolean => rows[0] === 1 && !rows[1];

function readRows(text: string): Result<ChompState> {
  if (/^\d+x\d+$/.test(text)) {
    const size = parseGridSize(text);
    return size.ok ? ok(indices(size.value.rows).map(() => size.value.columns)) : size;
  }
  const words = splitWords(text.replace(/(?<=\d)-| - |- /g, ' '));
  if (words.length === 0) return fail('Give the length of each row, from the top.');
  if (words.length > LONGEST_SIDE) {
    return fail(`That is ${words.length} rows. The limit is ${LONGEST_SIDE}.`);
  }
  return readEach(words, (word, row) => {
    if (row > 0 && word === '0') return ok(0);
    const length = parseSide(word);
    if (!length.ok || row === 0 || length.value <= Number(words[row - 1])) return length;
    return fail(`Row ${row + 1}, ${quote(word)}, is longer than the row above it.`);
  });
}

function moves(rows: ChompState): Move[] {
  const size = barSize(rows);
  return rows
    .flatMap((length, row) => indices(length).map((column) => row * size.columns + column))
    .slice(1)
    .map((square) => cellName(size, square));
}

function play(rows: ChompState, move: Move): Result<ChompState> {
  if (isOver(rows)) return refuseAfterEnd(move);
  const size = barSize(rows);
  const square = parseCell(size, move);
  if (!square.ok) return square;
  const [column, top] = [columnOf(size, square.value), rowOf(size, square.value)];
  if (square.value === 0 || column >= (rows[top] ?? 0)) {
    const fault = square.value === 0 ? 'is poisoned' : 'has been eaten';
    return fail(`${quote(move)} ${fault}. Try another square, like “${moves(rows).at(-1)}”.`);
  }
  return ok(rows.map((length, row) => (row < top ? length : Math.min(length, column))));
}

/** The poisoned square cannot be chosen, so the player left with it is the one who cannot move. */
export const chomp: NormalGame<ChompState> = {
  isNormal: true,
  ...cellMoves('bite', moves, play),
  name: 'chomp',
  goal: 'The poisoned square loses',
  parse(text) {
    const rows = readRows(tidyGrid(unwrapped(tidy(text))));
    return rows.ok ? rows : fail(`${rows.error} A good example is “chomp 4 4 2”.`);
  },
  format: (rows) => rows.join(' '),
  key: (rows) => rows.filter((length) => length > 0).join(' '),
  searchCost: ({ game, state }) => mostNodes(state, game.countMoves(state)),
  ending: (rows) => (isOver(rows) ? 'loss' : undefined),
};

export const definition: GameDefinition<ChompState> = {
  word: 'chomp',
  title: 'Chomp',
  order: 22,
  lesson: 'stealing-a-strategy',
  opening: 'chomp 5x3',
  inSum: 'chomp 3x2',
  variants: [{ normal: chomp, example: '4 4 2' }],
};
