// Each sentence about a number, a value or a move in any game, beside the condition that makes it true.
import { expect, test } from 'vitest';
import { activity as nimSum } from '#activities/nim-sum/model.ts';
import { generalCommentary } from '#activities/solve.ts';
import { matchTo } from '#activities/tags.ts';
import { activity as value } from '#activities/value/model.ts';
import { activity as writeBinary } from '#activities/write-binary/model.ts';
import { after, asPart, partsOf } from '#engine/game.ts';
import { indices } from '#engine/iterables.ts';
import { createSearch } from '#engine/search.ts';
import { createValueSearch } from '#engine/values.ts';
import { parsePosition } from '#games/notation.ts';
import { AMPLE, at, withoutTheory } from '../../support/games.ts';
import { numbersIn, same, sum, truthChecker, xor } from '../../support/sentences.ts';

const tools = { read: parsePosition };
const binary = (digits) => parseInt(digits, 2);
const top = (number) => (number > 0 ? 2 ** Math.floor(Math.log2(number)) : 0);
const isBundling = (parts, number) =>
  sum(numbersIn(parts)) === number &&
  xor(numbersIn(parts)) === number &&
  numbersIn(parts).every((part) => top(part) === part);
const mex = (numbers) => indices(99).find((number) => !numbers.includes(number));
const triples = (most) =>
  indices(most ** 3).map((n) => [n % most, Math.floor(n / most) % most, Math.floor(n / most ** 2)]);

test('every word about a nim-sum is true', () => {
  // prettier-ignore
  const check = truthChecker([
    [/In binary, ([^=]+) = (\d+)\. So ([^=]+) = (\d+)\./, ({ numbers, given }, bits, digits, terms, total) =>
      same(numbersIn(bits).map(binary), numbers) && same(numbersIn(terms), numbers) && [binary(digits), total, given].every((one) => one === xor(numbers))],
    [/That is the ordinary sum: you carried\. In a nim-sum, two 1s in a column cancel\./, ({ numbers, given }) => given === sum(numbers) && given !== xor(numbers)],
    [/Those are the right binary digits\. Now turn them back into an ordinary number\./, ({ numbers, given }) => binary(given) === xor(numbers)],
    [/You wrote 1 wherever a column has a 1\. A column with an even number of 1s gives 0\./, ({ numbers: [a, b, c], given }) => given === (a | b | c)],
    [/None of these numbers has a bundle as large as (\d+), so the nim-sum cannot have one\./, ({ numbers, given }, power) => power === top(given) && Math.max(...numbers) < power],
    [/Write each number in binary, line up the columns, and count the 1s in each\./],
    [/Count the 1s again in the column of ([^.]+)\./, ({ numbers, given }, columns) => isBundling(columns, given ^ xor(numbers))],
  ]);
  for (const numbers of triples(8)) {
    for (const given of [...indices(23), 100, 101, 110, 111]) {
      const response = { position: `nim ${numbers.join(' ')}`, given: `${given}` };
      check(nimSum.grade({}, response, tools).text, {
        numbers,
        given,
        name: `${numbers}: ${given}`,
      });
    }
  }
  expect(check.unused()).toEqual([]);
});

test('every word about binary is true', () => {
  // prettier-ignore
  const check = truthChecker([
    [/^(\d+) = ([^,]+), which is (\d+) in binary\./, ({ number, given }, said, parts, digits) => isBundling(parts, number) && [said, binary(digits), binary(given)].every((one) => one === number)],
    [/That is backwards, and(?= reads)/, ({ number, given }) => binary([...given].reverse().join('')) === number],
    [/(?:That)? reads as (?:([^=.]+) = )?(\d+)(?:, not (\d+))?\./, ({ number, given }, parts, value, asked = number) => value === binary(given) && asked === number && isBundling(parts ?? value, value)],
    [/The largest bundle goes on the left\./],
    [/Each size that you do not use still needs a 0 to hold its place\./, ({ number, given }) => given.length < number.toString(2).length && sum(numbersIn([...given])) === sum(numbersIn([...number.toString(2)]))],
    [/Your largest bundle is right\. Check what is left after it\./, ({ number, given }) => top(binary(given)) === top(number)],
    [/Start with the largest bundle that fits\./, ({ number, given }) => top(binary(given)) !== top(number)],
  ]);
  const typed = indices(64).flatMap((number) => [number.toString(2), `0${number.toString(2)}`]);
  for (const number of indices(41).slice(1))
    for (const given of typed)
      check(writeBinary.grade({}, { number, given }).text, {
        number,
        given,
        name: `${number}: ${given}`,
      });
  expect(check.unused()).toEqual([]);
});

test('every word about a value is true', () => {
  const inOrder = (numbers) => [...new Set(numbers)].sort((one, other) => one - other);
  // prettier-ignore
  const check = truthChecker([
    [/Its moves leave the value(s?) ([^.]+)\./, ({ numbers }, plural, said) => same(numbersIn(said), inOrder(numbers)) && Boolean(plural) === (inOrder(numbers).length > 1)],
    [/It has no move\.|There is nothing to leave out, so the very first number will do, and that is 0\./, ({ numbers }) => numbers.length === 0],
    [/The list has ([^.]+), but not (\d+)\./, ({ numbers }, present, missing) => missing === mex(numbers) && same(numbersIn(present), indices(missing))],
    [/The list has no 0\.|Start counting from 0\./, ({ numbers }) => !numbers.includes(0)],
    [/(?:So t|T)he mex is (\d+)\./, ({ numbers, given }, said) => said === mex(numbers) && said === given],
    [/Your (\d+) is in the list, and the mex is a number that is missing from it\./, ({ numbers, given }, said) => said === given && numbers.includes(given)],
    [/Your (\d+) is the largest plus one\. The mex is the smallest number that is missing, so look for an earlier gap\./, ({ numbers, given }, said) => said === given && given === Math.max(...numbers) + 1 && mex(numbers) < given],
    [/Your (\d+) is missing from the list, but so is a smaller number\./, ({ numbers, given }, said) => said === given && !numbers.includes(given) && mex(numbers) < given],
    [/The values are ([^.]+), and ([^=]+) = (\d+)\./, ({ numbers, given }, said, terms, total) => same(numbersIn(said), numbers) && same(numbersIn(terms), numbers) && total === xor(numbers) && total === given],
    [/The values are ([^.]+)\. Check them, then add them without carrying\./, ({ numbers }, said) => same(numbersIn(said), numbers)],
    [/You added the values in the ordinary way\. They add without carrying\./, ({ numbers, given }) => given === sum(numbers) && given !== xor(numbers)],
    [/That is the nim-sum of the sizes\. Find each value first, and take the nim-sum of those\./, ({ sizes, given }) => given === xor(sizes)],
    [/That is the mex of the values\. Mex is for the moves of one game; games side by side add by nim-sum\./, ({ numbers, given }) => given === mex(numbers)],
  ]);
  const rounds = [[], [15, 16], [31, 32], ...triples(5)].flatMap((numbers) => [
    { numbers },
    { numbers, position: 'kayles 1' },
    ...(numbers.length > 0 ? [{ numbers, position: 'kayles 1', sizes: [7, 5, 4] }] : []),
  ]);
  for (const round of rounds) {
    for (const given of [...indices(14), 31, 32, 33, 63]) {
      const { text } = value.grade({ rounds: [round] }, { round: 0, given: `${given}` });
      check(text, { ...round, given, name: JSON.stringify([round, given]) });
    }
  }
  expect(check.unused()).toEqual([]);
});

test('every word about a game with no coach is true', () => {
  const [search, searchValue] = [createSearch(AMPLE), createValueSearch(AMPLE)];
  const outcome = (position) => search.solve(withoutTheory(position)).outcome;
  const valueOf = (position) => searchValue(asPart(position)).value;
  const movesOf = ({ game, state }) => [...game.moves(state)];
  const winning = (position) =>
    movesOf(position).filter((move) => outcome(after(position, move)) === 'loss');
  const orders = (position) =>
    winning(position).map((move) => position.game.describe(position.state, move));
  const sizesOf = (position) => partsOf(position).flatMap(({ state }) => state.map(Number));
  // prettier-ignore
  const check = truthChecker([
    [/The player to move wins, by ([^.]+)\./, ({ now }, cells) => same(cells.match(/[a-z]\d/g), winning(now).sort())],
    [/The player to move wins(, in these ways among others)?: ([^.]+)\./, ({ now }, more, ways) =>
      ways.split('; or ').every((way) => orders(now).includes(way)) && Boolean(more) === (ways.split('; or ').length < winning(now).length)],
    [/No move forces a win for the player to move\./, ({ now }) => winning(now).length === 0],
    [/That wins the game\./, ({ now }) => now.game.ending(now.state) === 'loss'],
    [/From here you can win, whatever your opponent does\./, ({ now }) => outcome(now) === 'loss'],
    [/That leaves a value of (\d+), not 0\./, ({ now }, said) => said > 0 && said === valueOf(now)],
    [/The sizes have a nim-sum of (\d+), but it is the values that count\./, ({ now }, said) => said === xor(sizesOf(now)) && (said === 0) !== (valueOf(now) === 0)],
    [/Your opponent can ([^.]+), and go on to win\./, ({ now }, order) => orders(now).includes(order)],
    [/That does not force a win\./, ({ now }) => outcome(now) !== 'loss'],
    [/Look for a move that leaves a losing position\./, ({ now }) => winning(now).length > 0],
    [/Every move leaves a winning position\./, ({ now }) => movesOf(now).every((move) => outcome(after(now, move)) === 'win')],
  ]);
  const pairs = indices(25).map((n) => `${(n % 5) + 1} ${Math.floor(n / 5) + 1}`);
  const rules = [
    'kayles',
    'kayles misere',
    'subtraction:1,3',
    'subtraction:1,2 misere',
    'wythoff',
    'split 3',
    'nim 2 + kayles',
  ];
  const names = [
    ...rules.flatMap((rule) => pairs.map((piles) => `${rule} ${piles}`)),
    'hex 3',
    'hex 3 a1',
    'hex 2 b1',
    'chomp 3 3 2',
    'circle 7',
    'twentyone 15',
    'twentyone 19',
  ];
  for (const name of names) {
    const position = at(name);
    check(generalCommentary(false).solution(position), { name, now: position });
    for (const words of [false, true].map(generalCommentary)) {
      check(words.wrongWinner(position).text, { name, now: position });
      for (const move of movesOf(position)) {
        const now = after(position, move);
        const isGood = outcome(now) === 'loss';
        check(isGood ? words.goodMove(position, move) : words.wrongMove(position, move).text, {
          name: `${name}, ${move}`,
          now,
        });
      }
    }
  }
  expect(check.unused()).toEqual([]);
});

test('a lesson seats its reader by a proof, in a game that is not over', () => {
  expect(matchTo('win', 'here', at('4 4')).seat).toBe('second');
  expect(matchTo('win', 'here', at('hex 4 b2')).seat).toBe('first');
  expect(matchTo('lose', 'here', at('wythoff 100 200')).seat).toBe('second');
  expect(() => matchTo('win', 'here', at('hex 11 a1'))).toThrow('here: The winner of');
  expect(() => matchTo('win', 'here', at('0'))).toThrow('already over');
});
