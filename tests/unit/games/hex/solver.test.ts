import { expertAnswer, expertOutcome, expertReview } from '#advice/experts.ts';
import { createSolver } from '#games/hex/solver/index.ts';
import { AMPLE, at } from '../../../support/games.ts';
import { expect, test } from 'vitest';
import { answerBySearch, STANDARD_BUDGET } from '#engine/answer.ts';
import { review } from '#engine/review.ts';
import { after, formatPosition } from '#engine/game.ts';
import { indices } from '#engine/iterables.ts';
import { otherSeat, replay, seek } from '#engine/playthrough.ts';
import { between, seeded } from '#engine/random.ts';
import { cellName, chainOwner } from '#games/hex/board.ts';
import { winningOpenings } from '#games/hex/openings.ts';
import { createForcer, quickestAttack } from '#games/hex/solver/forcing.ts';
import { createMeter } from '#engine/meter.ts';
import { createProver } from '#games/hex/solver/prover.ts';
import { survey } from '#games/hex/solver/survey.ts';
import {
  filled,
  onlyWithin,
  smallSetUps,
  winnerByBruteForce,
} from '../../../support/hexBruteForce.ts';
import { randomSetUp } from '../../../support/hexGames.ts';
import {
  referenceBoards,
  referenceOpenings,
  referencePositions,
  textOf,
} from '../../../support/hexReference.ts';

const UNLIMITED = { seed: 1, nodes: Infinity };

const solved = (position, budget = STANDARD_BUDGET) => {
  const { outcome, winningMoves, complete } = expertAnswer(position, budget);
  return { outcome, winningMoves, complete };
};

function expectAsGeneralSearch(position) {
  const { outcome, winningMoves } = answerBySearch(position, AMPLE);
  expect(solved(position), formatPosition(position)).toEqual({
    outcome,
    winningMoves,
    complete: true,
  });
}

test('lists the winning moves of the reference, up to 6×6', () => {
  for (const each of [...referenceBoards, ...referencePositions].filter(({ size }) => size <= 6)) {
    const { winningMoves } = each;
    const outcome = winningMoves.length > 0 ? 'win' : 'loss';
    expect(solved(at(textOf(each)), UNLIMITED)).toEqual({ outcome, winningMoves, complete: true });
  }
});

test('finds the winner of every reference position, by one of its winning moves', () => {
  for (const each of referencePositions) {
    const { board, next } = at(textOf(each)).state;
    const { outcome, cell } = createSolver(false, UNLIMITED).solve(board, next);
    expect(outcome).toBe(each.moverWins ? 'win' : 'loss');
    if (each.moverWins) expect(each.winningMoves).toContain(cellName(board, cell));
  }
});

test('the stored openings are those of the reference, through 7×7', () => {
  for (const { size, winningMoves } of referenceBoards) {
    expect(winningOpenings(size)).toEqual(size <= 7 ? winningMoves : undefined);
  }
});

test('a proof that needed search holds with the rest of the board given to the loser', () => {
  let checked = 0;
  for (const { board, next } of smallSetUps(2000, 12, seeded(4))) {
    if (survey(board, next).proof) continue;
    const { winner, key, carrier } = createSolver(false, UNLIMITED).solve(board, next).proof;
    const start = filled(onlyWithin(board, winner, carrier), [key], winner);
    expect(winnerByBruteForce(start, otherSeat(winner))).toBe(winner);
    checked++;
  }
  expect(checked).toBeGreaterThan(50);
});

test('on larger boards, a carrier wins when it is solved again by itself, after its key', () => {
  const random = seeded(6);
  const positions = [
    // In these the key may be a forcing move that the win does not need.
    at('hex 6x7 first=b3,a4,d4,e7 second=d3,b5'),
    at('hex 6x7 first=b3,a4,d4,e7 second=d3,b5 next=second'),
    ...indices(300).map(() => randomSetUp({ columns: 6, rows: 7 }, 34, false, random)),
  ];
  for (const { board, next } of positions.map(({ state }) => state)) {
    const { winner, key, carrier } = createSolver(false, UNLIMITED).solve(board, next).proof;
    const start = filled(onlyWithin(board, winner, carrier), [key], winner);
    const again =
      chainOwner(start) ??
      createSolver(false, UNLIMITED).solve(start, otherSeat(winner)).proof.winner;
    expect(again).toBe(winner);
  }
});

test('a table that keeps filling up gives the same winners', () => {
  for (const each of referenceOpenings(6).slice(0, 13)) {
    const { board, next } = at(textOf(each)).state;
    const { winner } = createProver(createMeter(UNLIMITED), 100)(board, next);
    expect(winner === next).toBe(each.moverWins);
  }
});

test('the same question costs the same, whatever was solved before', () => {
  const costOf = (text) => {
    const solver = createSolver(false, UNLIMITED);
    solver.solve(at(text).state.board, 'second');
    return solver.nodesSpent();
  };
  const [first, , again] = ['hex 6 b2', 'hex 6 c2', 'hex 6 b2'].map(costOf);
  expect(again).toBe(first);
});

test('on larger boards it settles whatever a search for short forced chains does', () => {
  const random = seeded(5);
  let settled = 0;
  for (const side of [9, 13, 19]) {
    for (let round = 0; round < 12; round++) {
      const empties = Math.round(side * side * 0.4);
      const position = randomSetUp({ columns: side, rows: side }, empties, false, random);
      const { board, next } = position.state;
      const attack = quickestAttack(board, next, createMeter({ seed: 1, nodes: 10_000 }));
      if (!attack) continue;
      expect(expertOutcome(position, STANDARD_BUDGET).outcome).toBe('win');
      settled++;
    }
  }
  expect(settled).toBeGreaterThan(8);
});

test.each([false, true])('agrees with the general search on set-ups, misère %s', (misere) => {
  const random = seeded(1);
  for (let round = 0; round < 100; round++) {
    const size = { columns: between(1, 5, random), rows: between(2, 5, random) };
    const empties = between(1, Math.min(7, size.columns * size.rows), random);
    expectAsGeneralSearch(randomSetUp(size, empties, misere, random));
  }
});

test.each(['hex:swap 2', 'hex:swap misere 2', 'hex:swap 3', 'hex:swap misere 3'])(
  'agrees with the general search round the swap in %s',
  (text) => {
    for (const rest of ['', 'a1', 'a2', 'b1 swap', 'pass', 'a1 pass'])
      expectAsGeneralSearch(at(`${text} ${rest}`));
  },
);

test('the search for forced chains agrees with the solver', () => {
  const random = seeded(2);
  for (let round = 0; round < 300; round++) {
    const size = { columns: between(4, 5, random), rows: between(3, 5, random) };
    const position = randomSetUp(size, between(1, 12, random), false, random);
    const { board, next } = position.state;
    const { outcome, winningMoves } = solved(position);
    const attack = createForcer(board, next, createMeter(AMPLE)).movingFirst(6);
    const zone = createForcer(board, otherSeat(next), createMeter(AMPLE)).movingSecond(6);
    expect([attack !== undefined, zone !== undefined]).toEqual([
      outcome === 'win',
      outcome === 'loss',
    ]);
    if (attack) expect(winningMoves).toContain(cellName(board, attack.cell));
  }
});

test.each([
  ['hex 3x2', 'win'],
  ['hex 2x3', 'loss'],
  ['hex 4x3 next=second', 'loss'],
  ['hex misere 1', 'loss'],
  ['hex misere 3', 'loss'],
  ['hex misere 4', 'win'],
  ['hex:swap 4', 'loss'],
  ['hex:swap misere 4 b2', 'win'],
])('%s is a %s, with every move listed on the standard budget', (text, outcome) => {
  expect(solved(at(text))).toMatchObject({ outcome, complete: true });
});

test('past its nodes, its clock or its reach it says unknown, and why', () => {
  const why = (text, budget) => expertAnswer(at(text), { ...STANDARD_BUDGET, ...budget });
  for (const [found, reason] of [
    [why('hex 4 a1', { nodes: 0 }), 'limit of 0'],
    [why('hex 26 a1', { nodes: 5000 }), 'limit of 5,000'],
    [why('hex 9 a1', { outOfTime: () => true }), 'out of time'],
    [why('hex misere 5', {}), '18 empty cells'],
  ]) {
    expect(found).toMatchObject({ outcome: 'unknown', winningMoves: [], complete: false });
    expect(found.reason).toContain(reason);
  }
});

const NEARLY_WON = 'hex 9 e1 a1 e2 a2 e3 a3 e4 a4 e5 a5 e6 a6 e7 a7 e8 a8';

test('a win on a large board comes with a move, even when the list is cut short', () => {
  expect(solved(at(NEARLY_WON), { seed: 1, nodes: 50 })).toEqual({
    outcome: 'win',
    winningMoves: expect.arrayContaining(['d9']),
    complete: false,
  });
  expect(expertOutcome(at(NEARLY_WON), { seed: 1, nodes: 50 }).outcome).toBe('win');
});

test('a review of a large board settles the late moves and leaves the opening unknown', () => {
  const game = replay(at('hex 9'), [...at(NEARLY_WON).state.history, 'e9']).value;
  const kinds = expertReview(game, STANDARD_BUDGET).map(({ kind }) => kind);
  expect(kinds[0]).toBe('unknown');
  expect(kinds.slice(-3)).toEqual(['kept-win', 'no-win', 'kept-win']);
});

test.each(['hex 3', 'hex:swap misere 3'])('a review of %s agrees with the general one', (text) => {
  for (const seed of indices(3)) {
    const random = seeded(seed);
    let end = at(text);
    while (!end.game.ending(end.state)) end = after(end, end.game.randomMove(end.state, random));
    const game = replay(at(text), end.state.history).value;
    const marks = expertReview(game, STANDARD_BUDGET);
    expect(marks.map(({ kind }) => kind)).toEqual(review(game, AMPLE).map(({ kind }) => kind));
    for (const [turn, { kind, better }] of marks.entries()) {
      const { winningMoves } = answerBySearch(seek(game, turn).position, AMPLE);
      expect(winningMoves.includes(better)).toBe(kind === 'threw-win');
    }
  }
});

test('the theorems on empty boards agree with the solver, and reach any size', () => {
  for (const [columns, rows] of [1, 2, 3, 4, 5].flatMap((across) =>
    [1, 2, 3, 4, 5].map((down) => [across, down]),
  )) {
    for (const next of ['first', 'second']) {
      const position = at(`hex ${columns}x${rows} next=${next}`);
      const { outcome } = createSolver(false, AMPLE).solve(position.state.board, next);
      expect(expertOutcome(position, { seed: 1, nodes: 0 }).outcome).toBe(outcome);
    }
  }
  const outcomeOf = (text) => expertOutcome(at(text), { seed: 1, nodes: 10 }).outcome;
  expect(
    ['hex 11', 'hex 26x25', 'hex 11x12', 'hex:swap 11', 'hex 11 a1', 'hex misere 11'].map(
      outcomeOf,
    ),
  ).toEqual(['win', 'win', 'loss', 'loss', 'unknown', 'unknown']);
});
