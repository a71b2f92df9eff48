import { expect, test } from 'vitest';
import { between, seeded } from '#engine/random.ts';
import { chainOwner, emptyCells, withStone } from '#games/hex/board.ts';
import { firstEmpty, playPair, scripted } from '#games/hex/stealing.ts';

const OTHER = { first: 'second', second: 'first' };
const stonesOn = (board) => board.cells.filter(Boolean).length;

/** Checks a pair of games against the definition, without the construction's own reflection. */
function faultIn(moments, from = 1) {
  const side = moments[0].a.columns;
  for (const [index, { a, b, spare, last, due }] of moments.entries()) {
    const before = moments[index - 1];
    if (index < from) continue;
    const changed = [];
    for (const on of ['a', 'b']) {
      const { cells } = moments[index][on];
      for (let cell = 0; cell < cells.length; cell++)
        if (cells[cell] !== before[on].cells[cell]) changed.push({ on, cell });
    }
    if (changed.length !== (last.kind === 'clash' ? 0 : 1)) return 'a step is not one stone';
    if (changed.some(({ on, cell }) => before[on].cells[cell] !== null))
      return 'a stone lands on another';
    if (changed.some(({ on }) => chainOwner(before[on])))
      return 'a move follows the end of its game';

    if (due.kind !== 'black' && due.kind !== 'over') continue;
    const image = a.cells.map(
      (_, cell) => OTHER[b.cells[(cell % side) * side + Math.floor(cell / side)]] ?? null,
    );
    const extra = [...image.keys()].filter((cell) => image[cell] !== a.cells[cell]);
    if (extra.length !== 1 || extra[0] !== spare || a.cells[spare] !== 'first' || image[spare])
      return 'A is not B’s image plus one spare';
    if (due.kind === 'black' && stonesOn(moments[index][due.on]) % 2 === 0)
      return 'Black moves out of turn';
  }
  const { a, b } = moments.at(-1);
  return [chainOwner(a), chainOwner(b)].includes('first') ? undefined : 'White has no chain';
}

/** Every line of Black's play, with every choice of each spare. */
function* everyPair(side, copy, black = [], spares = []) {
  const moments = playPair(side, { black: scripted(black), spare: scripted(spares), copy });
  const end = moments.at(-1);
  if (end.due.kind === 'over') return yield moments;
  for (const cell of emptyCells(end[end.due.on])) {
    if (end.due.kind === 'black') yield* everyPair(side, copy, [...black, cell], spares);
    else yield* everyPair(side, copy, black, [...spares, cell]);
  }
}

// 3×3 has too many lines to keep, so each is checked as it comes.
function survey(pairs) {
  const found = { faults: new Set(), endings: new Set(), clashes: 0 };
  let previous = [];
  for (const moments of pairs) {
    // A line shares its first moments with the line before, and those have been checked.
    const differs = ({ last }, index) => last?.cell !== previous[index]?.last?.cell;
    found.faults.add(faultIn(moments, Math.max(1, moments.findIndex(differs))));
    previous = moments;
    found.endings.add(moments.at(-1).due.ending);
    if (moments.some(({ last }) => last?.kind === 'clash')) found.clashes++;
  }
  return found;
}

/** Every line of Black's play against one first spare, with later spares on the first free cell. */
function* everyBlackLine(side, firstSpare, black = []) {
  const spare = (board) => (stonesOn(board) === 0 ? firstSpare : firstEmpty(board));
  const moments = playPair(side, { black: scripted(black), spare });
  const end = moments.at(-1);
  if (end.due.kind === 'over') return yield moments;
  for (const cell of emptyCells(end[end.due.on]))
    yield* everyBlackLine(side, firstSpare, [...black, cell]);
}

function expectSound({ faults, endings, clashes }) {
  expect([...faults]).toEqual([undefined]);
  expect([...endings].sort()).toEqual(['one-each', 'spare']);
  expect(clashes).toBeGreaterThan(0);
}

test('the theft holds on every line of 2×2, wherever the spares go', () => {
  expectSound(survey(everyPair(2)));
});

test.each([0, 2, 4])(
  'and on every line of Black’s play on 3×3, with the first spare on cell %i',
  (cell) => {
    expectSound(survey(everyBlackLine(3, cell)));
  },
);

test.each([3, 4, 5, 6, 7])('and on seeded play with a side of %i', (side) => {
  const random = seeded(side);
  const any = (board) => emptyCells(board)[between(0, emptyCells(board).length - 1, random)];
  expectSound(
    survey(Array.from({ length: 200 }, () => playPair(side, { black: any, spare: any }))),
  );
});

test('a thief that forgets to reflect fails these checks, and can lose outright', () => {
  const { faults, endings } = survey(everyPair(2, (_board, cell) => cell));
  expect(faults).toContain('A is not B’s image plus one spare');
  expect(endings).toContain('black-alone');
});

test('a thief that mishandles the spare fails them too', () => {
  // b2 on A, then a1 on B, which reflects onto the spare.
  const honest = playPair(3, { black: scripted([4, 0]) });
  const [clash, renewed] = honest.slice(-2);
  expect([clash.last.kind, renewed.last.kind]).toEqual(['clash', 'spare']);

  const noNewSpare = [...honest.slice(0, -2), { ...clash, due: renewed.due }];
  const movesTheSpare = [...honest.slice(0, -1), { ...renewed, a: withStone(renewed.a, 0, null) }];
  expect(faultIn(noNewSpare)).toBe('A is not B’s image plus one spare');
  expect(faultIn(movesTheSpare)).toBe('a step is not one stone');
});

test('a strategy’s illegal move is an error, never a result', () => {
  expect(() => playPair(3, { black: () => 0 })).toThrow('not free');
});
