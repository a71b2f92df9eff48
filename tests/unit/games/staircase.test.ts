import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { expertOutcome } from '#advice/experts.ts';
import { after, formatPosition } from '#engine/game.ts';
import { indices } from '#engine/iterables.ts';
import { createValueSearch } from '#engine/values.ts';
import { parsePosition } from '#games/notation.ts';
import { AMPLE, at, withoutTheory } from '../../support/games.ts';

const REFERENCE = readFileSync(
  new URL('../../fixtures/staircase-reference.jsonl', import.meta.url),
  'utf8',
)
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

test.each(REFERENCE)('$position is as the reference says', (known) => {
  const position = at(known.position);
  const { theory } = position.game;
  const left = [...theory.winningMoves(position.state)].map((move) =>
    formatPosition(after(position, move)),
  );
  expect([theory.outcome(position.state) === 'win', Number(theory.grundy(position.state))]).toEqual(
    [known.wins, known.grundy],
  );
  expect(left.toSorted()).toEqual(known.winningPositions.toSorted());
});

test('the formula gives the value, and every move to each value, that a search gives', () => {
  const search = createValueSearch({ seed: 1, nodes: Infinity });
  const valueOf = (position) => search(withoutTheory(position)).value;
  for (const code of indices(4 ** 4)) {
    const position = at(`staircase ${[...code.toString(4).padStart(4, '0')].join(' ')}`);
    const { game, state } = position;
    expect(Number(game.theory.grundy(state))).toBe(valueOf(position));
    for (const value of indices(8)) {
      const moves = [...game.moves(state)].filter((m) => valueOf(after(position, m)) === value);
      expect(game.theory.movesToValue(state, BigInt(value)).toSorted()).toEqual(moves.toSorted());
    }
  }
});

test('it adds in a sum, and its misère form is searched', () => {
  expect(expertOutcome(at('staircase 2 0 3 1 + nim 1'), AMPLE).outcome).toBe('loss');
  expect(expertOutcome(at('staircase misere 0 1'), AMPLE).outcome).toBe('win');
  expect(expertOutcome(at('staircase misere 0 0 1'), AMPLE).outcome).toBe('loss');
});

test.each([
  ['2 from step 3', { value: 's3-2' }],
  ['Move two coins down from 1', { value: 's1-2' }],
  ['1 from step 2', { error: 'Step 2 has 0 coins, so you cannot move 1.' }],
  ['1 from step 0', { error: 'There is no step 0: this game has 4 steps.' }],
  ['0 from 1', { error: 'You must move at least 1 coin.' }],
])('reads the typed move %j', (typed, read) => {
  const { game, state } = at('staircase 2 0 3 1');
  expect(game.readMove(state, typed)).toMatchObject(read);
});

test('coins that could gather past the limit are refused', () => {
  expect(parsePosition(`staircase ${'9'.repeat(100)} 1`).error).toMatch(/limit there is 100/);
});
