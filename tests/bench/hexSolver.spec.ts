import { expect, test } from '@playwright/test';
import { STANDARD_BUDGET } from '#engine/answer.ts';
import { expertMove } from '#advice/experts.ts';
import { after } from '#engine/game.ts';
import { at } from '../support/games.ts';
import { NO_PEER, PEER, startOurs, startPeer } from '../support/hexPeer.ts';
import { referenceOpenings, referencePositions, textOf } from '../support/hexReference.ts';
import { ownMs } from '../support/processorTime.ts';

const MOST_MS_FOR_A_MOVE = 1000;
/** Solved first and not counted, to leave out each program's start-up. */
const WARM_UP = { size: 6, moves: ['b1', 'a1'] };

const total = (times) => times.reduce((sum, ms) => sum + ms, 0);

function summary(times) {
  const sorted = times.toSorted((one, other) => one - other);
  const [median, worst] = [sorted[sorted.length >> 1], sorted.at(-1)];
  return `${(total(times) / 1000).toFixed(2)} s (median ${median.toFixed(0)} ms, worst ${worst.toFixed(0)} ms)`;
}

for (const [work, positions, mostRatio] of [
  ['the reference positions', referencePositions, 2],
  ['all 6×6 openings', referenceOpenings(6), 2],
  ['all 7×7 openings', referenceOpenings(7), 5],
]) {
  test(`the solver finds the winner of ${work} in at most ${mostRatio} times the peer's time`, async () => {
    test.setTimeout(3_600_000);
    const solvers = [
      startOurs(['--outcome', '--seconds', '600']),
      ...(PEER ? [startPeer(PEER)] : []),
    ];
    const [ours, peers] = [[], []];
    try {
      for (const solver of solvers) await solver.solve(WARM_UP);
      // They take turns, so only one works at a time, and both meet the same load on the machine.
      for (const position of positions) {
        for (const [index, solver] of solvers.entries()) {
          const { wins, ms } = await solver.solve(position);
          expect(wins, textOf(position)).toBe(position.moverWins);
          [ours, peers][index].push(ms);
        }
      }
    } finally {
      for (const solver of solvers) solver.stop();
    }
    console.log(`${work}: ours ${summary(ours)}`);
    if (!PEER) return console.log(NO_PEER);
    const ratio = total(ours) / total(peers);
    console.log(`${work}: the peer ${summary(peers)}, a ratio of ${ratio.toFixed(3)}`);
    expect(ratio).toBeLessThanOrEqual(mostRatio);
  });
}

test('the solver lists every winning move of each reference position in its default time', async () => {
  const solver = startOurs([]);
  const times = [];
  try {
    for (const position of referencePositions) {
      const { winningMoves, complete, ms } = await solver.solve(position);
      const moves = winningMoves.map(({ move }) => move);
      expect([moves, complete], textOf(position)).toEqual([position.winningMoves, undefined]);
      times.push(ms);
    }
  } finally {
    solver.stop();
  }
  console.log(`every winning move of the reference positions: ${summary(times)}`);
});

test('the solver makes each move of a perfect 6×6 game in under a second, after any opening', () => {
  const times = [];
  for (const opening of referenceOpenings(6)) {
    for (let position = at(textOf(opening)); !position.state.joined;) {
      const started = ownMs();
      const { move, proved } = expertMove(position, 'perfect', STANDARD_BUDGET);
      times.push(ownMs() - started);
      expect(proved).toBe(true);
      position = after(position, move);
    }
  }
  console.log(`${times.length} perfect moves on 6×6: ${summary(times)}`);
  expect(Math.max(...times)).toBeLessThan(MOST_MS_FOR_A_MOVE);
});
