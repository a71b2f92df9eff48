// The stealing sceptic's right answers, found again from the boards that the student sees.
import { expect, test } from 'vitest';
import { oneOf } from '#activities/sceptic/argument.ts';
import { stealing } from '#activities/sceptic/arguments/stealing.ts';
import { spotOf } from '#activities/sceptic/boards/twoGames.ts';
import { indices } from '#engine/iterables.ts';
import { seeded } from '#engine/random.ts';
import { chainOwner, mirrorCell, mirrored, withStone } from '#games/hex/board.ts';
import { answersTo, played, rightAnswers } from '../../support/scepticPlayers.ts';

/** The cells where the real board differs from the imagined one's mirror image. */
const differences = ({ a, b }) =>
  [...a.cells.keys()].filter((cell) => a.cells[cell] !== mirrored(b).cells[cell]);

function isInStep(boards) {
  const odd = differences(boards);
  return (
    odd.length === 1 && boards.a.cells[odd[0]] === 'first' && !mirrored(boards.b).cells[odd[0]]
  );
}

const withWhite = (boards, side, cell) => ({
  ...boards,
  [side]: withStone(boards[side], cell, 'first'),
});
const keepsStep = (boards, side, cell) => isInStep(withWhite(boards, side, cell));

/** By the start of what is asked. */
const IS_RIGHT = {
  'Put a spare': keepsStep,
  'Imagine my move': keepsStep,
  'Steal that move': keepsStep,
  'Finish your turn': keepsStep,
  'Point to where': (boards, side, cell) => differences(withWhite(boards, side, cell)).length === 0,
  'Point to the only': (boards, _side, cell) => isInStep(boards) && differences(boards)[0] === cell,
  'Beat my book': (boards, side, cell) =>
    chainOwner(withWhite(boards, side, cell)[side]) === 'first',
  'Point to a': ({ b }, _side, cell) => b.cells[mirrorCell(b, cell)] === 'second',
};

test('an answer is accepted exactly when the boards bear it out', () => {
  const asked = new Set();
  for (const seed of indices(60)) {
    const random = seeded(seed, 99);
    for (const { standing } of played(stealing, seed, (now) => oneOf(rightAnswers(now), random))) {
      const { turn } = standing.now;
      if (!turn) continue;
      const boards = { a: turn.scene.views.a.board, b: turn.scene.views.b.board };
      if (!turn.targets) {
        expect([chainOwner(boards.a), chainOwner(boards.b)]).toEqual(['first', 'second']);
        expect(rightAnswers(standing)).toEqual(['Black has a winning strategy']);
        continue;
      }
      const kind = Object.keys(IS_RIGHT).find((start) => turn.ask.startsWith(start));
      asked.add(kind);
      const right = answersTo(standing).filter(
        (id) => turn.targets.includes(id) && IS_RIGHT[kind](boards, ...spotOf(id)),
      );
      expect([turn.ask, rightAnswers(standing)]).toEqual([turn.ask, right]);
      if (kind === 'Point to where') expect(spotOf(right[0])[1]).toBe(turn.scene.views.a.spare);
      if (kind === 'Beat my book') expect(chainOwner(boards.a)).toBe('second');
    }
  }
  expect([...asked].sort()).toEqual(Object.keys(IS_RIGHT).sort());
});
