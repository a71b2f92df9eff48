import { expect, test } from 'vitest';
import { pairingQuestion } from '#activities/pairing/question.ts';
import { activity, attackOn, playedOut } from '#activities/pairing/model.ts';
import { indices } from '#engine/iterables.ts';
import { otherSeat } from '#engine/playthrough.ts';
import { between, seeded, shuffled } from '#engine/random.ts';
import { chainOwner, emptyBoard, emptyCells, winningChain } from '#games/hex/board.ts';
import { afterSteps, checkPairing, findPairing, pairName, readPairs } from '#games/hex/pairing.ts';
import { at } from '../../../support/games.ts';
import { filled } from '../../../support/hexBruteForce.ts';
import { referencePositions, textOf } from '../../../support/hexReference.ts';
import { shortSidePairs } from '../../../support/pairings.ts';

const never = () => false;
const SIZES = [1, 2, 3, 4].flatMap((columns) => [1, 2, 3, 4].map((rows) => ({ columns, rows })));

/** The definition: joined whichever cell of each pair the defender gets, with no other. */
const holds = (board, defender, pairs) =>
  indices(2 ** pairs.length).every((choice) => {
    const cells = pairs.map((pair, index) => pair[(choice >> index) & 1]);
    return winningChain(filled(board, cells, defender), defender);
  });

function randomCase(size, random) {
  const attacker = random() < 0.5 ? 'first' : 'second';
  const [own, other] = [random() * 0.5, random() * 0.25];
  const stone = () => (random() < own ? otherSeat(attacker) : random() < other ? attacker : null);
  const board = { ...size, cells: emptyBoard(size).cells.map(stone) };
  const free = shuffled(emptyCells(board), random);
  const many = Math.max(0, Math.floor(free.length / 2) - between(0, 1, random));
  return { board, attacker, pairs: indices(many).map((at) => free.slice(2 * at, 2 * at + 2)) };
}

test.each(SIZES)('the check agrees with brute force on $columns×$rows', (size) => {
  const random = seeded(size.columns, size.rows);
  const verdicts = indices(1500).map(() => {
    const { board, attacker, pairs } = randomCase(size, random);
    const { verdict, attack } = checkPairing(board, attacker, pairs, never);
    expect(verdict).toBe(holds(board, otherSeat(attacker), pairs) ? 'proved' : 'refuted');
    if (attack) {
      expect(attack.some((cell) => board.cells[cell])).toBe(false);
      expect(pairs.some((pair) => pair.every((cell) => attack.includes(cell)))).toBe(false);
      expect(chainOwner(filled(board, attack, attacker))).toBe(attacker);
    }
    return verdict;
  });
  expect(new Set(verdicts)).toEqual(new Set(['proved', 'refuted']));
});

test.each([1, 2, 3, 4, 5, 6, 7])('the short side wins with %i columns and one row more', (n) => {
  const board = emptyBoard({ columns: n, rows: n + 1 });
  const pairs = shortSidePairs(n);
  expect(checkPairing(board, 'first', pairs, never).verdict).toBe('proved');
  expect(checkPairing(board, 'first', pairs.slice(1), never).verdict).toBe('refuted');
});

test('past its budget the check says unknown, and never proved', () => {
  const board = emptyBoard({ columns: 7, rows: 8 });
  expect(checkPairing(board, 'first', shortSidePairs(7), afterSteps(50)).verdict).toBe('unknown');
  expect(findPairing(board, 'first', afterSteps(50))).toBe('unknown');
});

const everyPairing = ([first, ...rest]) =>
  rest.length === 0
    ? [[]]
    : [
        ...(rest.length % 2 === 0 ? everyPairing(rest) : []),
        ...rest.flatMap((other) =>
          everyPairing(rest.filter((cell) => cell !== other)).map((more) => [
            [first, other],
            ...more,
          ]),
        ),
      ];

test('a pairing is found exactly when one exists', () => {
  const random = seeded(3);
  const found = indices(200).map(() => {
    const { board, attacker } = randomCase({ columns: 3, rows: 3 }, random);
    const wins = (pairs) => holds(board, otherSeat(attacker), pairs);
    const pairs = findPairing(board, attacker, never);
    if (pairs === 'none') expect(everyPairing(emptyCells(board)).some(wins)).toBe(false);
    else expect(wins(pairs)).toBe(true);
    return pairs === 'none';
  });
  expect(new Set(found).size).toBe(2);
});

test('no pairing is found against a mover whom the reference solver calls the winner', () => {
  const paired = referencePositions.filter((position) => {
    const { board, next } = at(textOf(position)).state;
    return Array.isArray(findPairing(board, next, afterSteps(1000)));
  });
  expect(paired.length).toBeGreaterThan(5);
  expect(paired.filter(({ moverWins }) => moverWins)).toEqual([]);
});

test('pairs are read in any case, with any separator', () => {
  const { board } = at('hex 3 b2').state;
  const pairs = readPairs(board, ' B1 – c1,a3-B3; ').value;
  expect(pairs.map((pair) => pairName(board, pair))).toEqual(['b1-c1', 'a3-b3']);
});

test.each([
  ['hex 3 a1', undefined, 'No pairing wins'],
  ['hex 3', undefined, 'No pairing wins'],
  ['hex 3 b2', 'b1-c1', 'does not win'],
  ['hex 3 b2', 'b1-b2', 'holds a stone'],
  ['hex misere 3 b2', undefined, 'ordinary Hex'],
  ['hex 1 a1', undefined, 'already over'],
  ['hex 7x8', undefined, 'room for'],
])('an author may not set %s with the example %s', (position, example, cause) => {
  expect(pairingQuestion(at(position), example).error).toContain(cause);
});

test('an attack, played out against the pairs, makes the attacker’s chain', () => {
  const random = seeded(4);
  const mistakes = indices(300).map(() => {
    const { board, attacker, pairs } = randomCase({ columns: 4, rows: 4 }, random);
    const question = { board, attacker };
    const names = pairs.slice(between(0, 6, random)).map((pair) => pairName(board, pair));
    const response = { version: 2, pairs: names, checked: true, played: [] };
    const { verdict, mistake } = activity.grade(question, response);
    const end = playedOut(question, { ...response, played: attackOn(question, response) });
    expect(chainOwner(end) === attacker).toBe(verdict === 'wrong');
    return mistake;
  });
  expect(new Set(mistakes)).toEqual(new Set([undefined, 'unguarded', 'wrong-partners']));
});
