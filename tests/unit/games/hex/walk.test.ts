import { expect, test } from 'vitest';
import { indices } from '#engine/iterables.ts';
import { between, seeded } from '#engine/random.ts';
import { columnOf, emptyBoard, neighbours, rowOf, winningChain } from '#games/hex/board.ts';
import { colourings, countDrawsOnSquares } from '#games/hex/squares.ts';
import { walkOn } from '#games/hex/walk.ts';

/** What is wrong on a full board, if anything. */
function faultOn(board) {
  const owners = ['first', 'second'].filter((seat) => winningChain(board, seat));
  if (owners.length !== 1) return `${owners.length} players have a chain`;

  const { winner, chain, junctions } = walkOn(board);
  const [lineOf, lines] = winner === 'first' ? [rowOf, board.rows] : [columnOf, board.columns];
  if (winner !== owners[0]) return 'the walk names the wrong winner';
  if (chain.some((cell) => board.cells[cell] !== winner)) return 'the chain has a wrong colour';
  if (lineOf(board, chain[0]) !== 0 || lineOf(board, chain.at(-1)) !== lines - 1)
    return 'the chain falls short';
  if (chain.slice(1).some((cell, index) => !neighbours(board, cell).includes(chain[index])))
    return 'the chain has a gap';
  if (new Set(junctions.map(({ at }) => String(at))).size < junctions.length)
    return 'a junction repeats';
  return undefined;
}

const sizes = [1, 2, 3, 4].flatMap((columns) => [1, 2, 3, 4].map((rows) => ({ columns, rows })));

test.each(sizes)(
  'on every colouring of $columns×$rows, one player has a chain and the walk finds it',
  (size) => {
    const faults = [...colourings(size)].map(faultOn);
    expect(faults).toHaveLength(2 ** (size.columns * size.rows));
    expect(faults.filter(Boolean)).toEqual([]);
  },
);

test.each(indices(15).map((step) => step + 5))(
  'and on seeded colourings with a side of %i',
  (side) => {
    const random = seeded(side);
    for (let round = 0; round < 100; round++) {
      const size = { columns: side, rows: round % 2 ? side : between(1, 19, random) };
      const cells = emptyBoard(size).cells.map(() => (random() < 0.5 ? 'first' : 'second'));
      expect(faultOn({ ...size, cells })).toBeUndefined();
    }
  },
);

test('the walk turns right at White and left at Black', () => {
  const board = {
    columns: 3,
    rows: 3,
    cells: [...'wbwbwbbbw'].map((paint) => (paint === 'w' ? 'first' : 'second')),
  };
  const { entry, junctions } = walkOn(board);
  const points = [entry, ...junctions.map(({ at }) => at)];
  // The last two points share one straight edge at the corner.
  for (const [index, { ahead }] of junctions.slice(0, -2).entries()) {
    const [[x0, y0], [x1, y1], [x2, y2]] = points.slice(index, index + 3);
    const clockwise = (x1 - x0) * (y2 - y1) - (y1 - y0) * (x2 - x1) > 0;
    expect(clockwise).toBe(ahead === 'first');
  }
});

test('118 of the 512 colourings of 3×3 plain squares have no winner', () => {
  expect(countDrawsOnSquares({ columns: 3, rows: 3 })).toBe(118);
});
