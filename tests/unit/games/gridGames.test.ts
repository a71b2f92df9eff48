import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { answer, STANDARD_BUDGET } from '#engine/answer.ts';
import { after, formatPosition, ruleOf } from '#engine/game.ts';
import { parsePosition, withRule } from '#games/notation.ts';
import { winningLine } from '#games/tictactoe/rules.ts';
import { at, referenceLines } from '../../support/games.ts';

const endingOf = ({ game, state }) => game.ending(state);

test.each([
  ['HEX 5X5 C3, B2', 'hex 5 c3 b2'],
  ['hex 5 × 5,c3;b2.', 'hex 5 c3 b2'],
  ['hex 4x3', 'hex 4x3'],
  ['hex 26 z26', 'hex 26 z26'],
  ['Hex:Swap Misère 11 A3 SWAP', 'hex:swap misere 11 a3 swap'],
  ['hex 3 a1 pass b1', 'hex 3 a1 pass b1'],
  ['hex 3 second=c1 first = b2, a1', 'hex 3 first=a1,b2 second=c1'],
  ['hex 3, first=a1, next=second, c3, b2', 'hex 3 first=a1 next=second c3 b2'],
  ['hex 3 first= second=a1 next=first b1', 'hex 3 second=a1 b1'],
  ['tictactoe', 'tictactoe'],
  ['Tic-tac-toe B2, A1', 'tictactoe b2 a1'],
  ['chomp 4×3', 'chomp 4 4 4'],
  ['chomp (4, 4, 2, 0)', 'chomp 4 4 2 0'],
  ['chomp 4-4-2', 'chomp 4 4 2'],
])('reads %j as %j', (typed, printed) => {
  expect(formatPosition(at(typed))).toBe(printed);
});

test.each([
  ['hex', 'size of the board'],
  ['hex 0', '“0” is out of range'],
  ['hex 5x27', '“27” is out of range: a side is from 1 to 26'],
  ['hex 05', '“05” is not a size'],
  ['hex 2.5', '“2.5” is not a size'],
  ['hex 3 b2 b2', '“b2” is already taken'],
  ['hex 3 first=a1 second=a1', '“a1” is already taken'],
  ['hex 3x2 a3', '“a3” is off the board'],
  ['hex 3 22', '“22” is not a cell'],
  ['hex 1 a1 pass', 'over, so “pass”'],
  ['hex 3 a1 swap', '“swap” needs'],
  ['hex:swap 3 a1 b1 swap', '“swap” needs'],
  ['hex:swap 3 a1 swap swap', '“swap” needs'],
  ['hex:swap 3 first=a1 b1 swap', '“swap” needs'],
  ['hex:swap 4x3', 'square board'],
  ['hex:swap 1', 'square board'],
  ['hex:pie 3', '“:pie” is not an option'],
  ['hex 3 a1 first=b1', '“first=b1” must come before'],
  ['hex 3 next=third', '“next=third” is not part'],
  ['hex 3 next=first next=second', 'a second time'],
  [`hex 3 ${'pass '.repeat(2000)}`, 'The limit is 2,000'],
  ['tictactoe d1', '“d1” is off the board'],
  ['tictactoe a1 a2 b1 b2 c1 c2', 'over, so “c2”'],
  ['chomp misere 3', 'takes no “misere”'],
  ['chomp 2 3', 'Row 2, “3”, is longer'],
  ['chomp 2 0 1', 'Row 3, “1”, is longer'],
  ['chomp 0', '“0” is out of range'],
  ['chomp -3', '“-3” is not a size'],
  ['chomp 27', 'from 1 to 26'],
  [`chomp ${'1 '.repeat(27)}`, 'The limit is 26'],
])('refusal %# names its fault', (typed, fault) => {
  expect(parsePosition(typed).error).toContain(fault);
});

test('any text about a grid gives a position that prints back to itself, or a short message', async () => {
  const head = fc.constantFrom('hex ', 'hex 3 ', 'hex:swap 2 ', 'chomp ', 'tictactoe ');
  const unit = fc.constantFrom(
    ...'123 ,x=-',
    'a1 ',
    'b2',
    'swap ',
    'pass ',
    'first=',
    'next=second',
  );
  await fc.assert(
    fc.property(head, fc.string({ unit, maxLength: 6 }), (game, rest) => {
      const read = parsePosition(game + rest);
      if (read.ok) expect(at(formatPosition(read.value))).toEqual(read.value);
      else expect(read.error.length).toBeLessThan(200);
    }),
    { numRuns: 3000 },
  );
});

test('the rule changes where a game has two, and keeps its option', () => {
  const reverse = withRule(at('hex:swap 3 a1'), 'misere');
  expect([formatPosition(reverse), ruleOf(reverse)]).toEqual(['hex:swap misere 3 a1', 'misere']);
  expect(ruleOf(withRule(at('chomp 3'), 'misere'))).toBe('normal');
  expect(parsePosition('chomp 3', 'misere').ok).toBe(true);
});

test('a swap mirrors the first stone, and the first player moves next', () => {
  const { board, next } = at('hex:swap 5 a3 swap').state;
  expect([board, next]).toEqual([at('hex 5 second=c1').state.board, 'first']);
});

test('a pass can be played, but is neither offered nor read', () => {
  const { game, state } = at('hex 2');
  expect(game.play(state, 'pass').value.next).toBe('second');
  expect([...game.moves(state)]).toEqual(['a1', 'b1', 'a2', 'b2']);
  expect(game.readMove(state, 'pass').error).toContain('“pass” is not allowed');
  expect(game.readMove(state, ' Play B 2. ').value).toBe('b2');
});

test.each([
  ['hex 2 first=a1,a2', 'win'],
  ['hex 2 first=a1,a2 next=second', 'loss'],
  ['hex misere 2 first=a1,a2', 'loss'],
  ['hex misere 1 a1', 'win'],
  ['tictactoe a1 a2 b1 b2 c1', 'loss'],
  ['tictactoe misere a1 a2 b1 b2 c1', 'win'],
  ['tictactoe b2 a1 c1 a3 a2 c2 b1 b3 c3', 'draw'],
  ['chomp 1', 'loss'],
  ['chomp 1 0 0', 'loss'],
])('%s has ended in a %s for the player to move', (text, outcome) => {
  expect(endingOf(at(text))).toBe(outcome);
});

test('tic-tac-toe is a draw, and a win names its line', () => {
  expect(answer(at('tictactoe'), STANDARD_BUDGET).outcome).toBe('draw');
  expect(winningLine(at('tictactoe c1 a1 b2 a2 a3').state)).toEqual([2, 4, 6]);
});

test('a bite takes all below and to the right, but never the poison or a gap', () => {
  const position = at('chomp 4 4 2');
  expect(after(position, 'b2').state).toEqual([4, 1, 1]);
  expect(after(position, 'a2').state).toEqual([4, 0, 0]);
  expect(position.game.play(position.state, 'a1').error).toContain('poisoned');
  expect(position.game.play(position.state, 'c3').error).toContain('eaten');
});

test('Chomp agrees with the reference', () => {
  for (const { position, wins, winningPositions } of referenceLines('chomp')) {
    const { outcome, winningMoves } = answer(at(position), STANDARD_BUDGET);
    const left = winningMoves.map((move) => formatPosition(after(at(position), move)));
    expect([outcome === 'win', left.sort()]).toEqual([wins, winningPositions.sort()]);
  }
});
