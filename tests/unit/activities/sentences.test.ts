// Each sentence about a number, a value or a move in any game, beside the condition that makes it true.
import { expect, test } from 'vitest';
import { activity as nimSum } from '#activities/nim-sum/model.ts';
import { generalCommentary } from '#activities/solve.ts';
import { matchTo } from '#activities/tags.ts';
import { activity as value } from '#activities/value/model.ts';
import { activity as writeBinary } from '#activities/write-binary/model.ts';
import { after, asPart, formatPosition, partsOf } from '#engine/game.ts';
import { indices } from '#engine/iterables.ts';
import { seeded, shuffled } from '#engine/random.ts';
import { createSearch } from '#engine/search.ts';
import { createValueSearch } from '#engine/values.ts';
import { cellName, neighbours, parseCell } from '#games/hex/board.ts';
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
  /** Whether the same position has the other winner once its notation is changed. */
  const differs = (now, change) => outcome(at(change(formatPosition(now)))) !== outcome(now);
  const limitOf = ({ game }) =>
    game.name.startsWith('twentyone')
      ? (numbersIn(game.name)[1] ?? 3)
      : (numbersIn(game.name).at(-1) ?? 3);
  const targetOf = ({ game }) => numbersIn(game.name)[0] ?? 21;
  const rowsOf = ({ game, state }) =>
    (game.name === 'kayles'
      ? state.map(Number)
      : state
          .replace(/^(o*)(.*)/, '$2$1')
          .split('.')
          .map((row) => row.length)
    )
      .filter(Boolean)
      .sort((one, other) => one - other);
  const areTwins = (rows) =>
    rows.every((row) => rows.filter((other) => other === row).length % 2 === 0);
  const partOf = (move) => move[0].toUpperCase();
  const ownerOf = ({ state: { board } }, name) => board.cells[parseCell(board, name).value];
  const around = ({ state: { board } }, name) =>
    neighbours(board, parseCell(board, name).value).map((cell) => cellName(board, cell));
  const isByOwn = (before, name) =>
    around(before, name).some((cell) => ownerOf(before, cell) === before.state.next);
  function isBridge({ before, move }, isOwn, ...ends) {
    const between = around(before, ends[0]).filter((cell) =>
      around(before, ends[1]).includes(cell),
    );
    return (
      ends.every(
        (end) => ownerOf(before, end) && (ownerOf(before, end) === before.state.next) === isOwn,
      ) &&
      !around(before, ends[0]).includes(ends[1]) &&
      between.length === 2 &&
      between.includes(move) &&
      between.every((cell) => !ownerOf(before, cell))
    );
  }
  // prettier-ignore
  const check = truthChecker([
    [/Before choosing a move, check that one can win\./, ({ before }) => winning(before).length === 0],
    [/That would be right if the last move won\. Here it loses\./, ({ now }) => now.game.isMisere && differs(now, (text) => text.replace('misere', ''))],
    [/That would be right in plain Nim, but this game has other moves\./, ({ now }) => differs(now, () => sizesOf(now).join(' '))],
    [/That would be right if you could take any number from 1 to (\d+), but you cannot\./, ({ now }, most) => most === limitOf(now) && differs(now, () => `subtraction:1..${most} ${now.state}`)],
    [/Mark the sizes as winning or losing, from 0 upwards\./, ({ now }) => now.state.length === 1],
    [/That would be right if saying (\d+) won\./, ({ now }, target) => target === targetOf(now) && differs(now, () => `subtraction:1..${limitOf(now)} ${target - Number(now.state)}`)],
    [/Did you count back in steps of (\d+)\? A move and its reply can add up to (\d+)\./, ({ now }, step, both) => step === limitOf(now) && both === step + 1 && (targetOf(now) - 1 - Number(now.state)) % step === 0],
    [/Count back from (\d+) in steps of (\d+), and see whether you meet (\d+)\./, ({ now }, from, step, said) => said === Number(now.state) && from === targetOf(now) - 1 && ((from - said) % step === 0) === (outcome(now) === 'loss')],
    [/Did you look for a multiple of the limit, (\d+)\?/, ({ now }, limit) => limit === limitOf(now) && Number(now.state) % limit === 0],
    [/A move and its reply can take (\d+) together, and (\d+) divided by \1 leaves (\d+)\./, ({ now }, both, size, over) => both === limitOf(now) + 1 && size === Number(now.state) && size % both === over && (over === Number(Boolean(now.game.isMisere))) === (outcome(now) === 'loss')],
    [/In Nim you could even the piles, but here one move would then take both\./, ({ now }) => now.game.name === 'wythoff' && now.state[0] !== now.state[1]],
    [/Equal piles lose in Nim, but here one move takes both\./, ({ now }) => now.game.name === 'wythoff' && now.state[0] === now.state[1]],
    [/A single pile can be taken whole\./, ({ now }) => now.game.name === 'wythoff' && now.state.includes(0n)],
    [/The only losing pair with a gap of (\d+) is (\d+)-(\d+)\./, ({ now }, gap, small, large) => gap === Math.abs(Number(now.state[0] - now.state[1])) && large === small + gap && same(indices(20).filter((size) => outcome(at(`wythoff ${size} ${size + gap}`)) === 'loss'), [small])],
    [/Each row has a twin, so every move can be copied\./, ({ now }) => areTwins(rowsOf(now)) && outcome(now) === 'loss'],
    [/A single row can be taken whole, or cut into two equal rows\./, ({ now }) => rowsOf(now).length === 1 && movesOf(now).some((move) => areTwins(rowsOf(after(now, move))))],
    [/Rows of ([^.]+) do not pair off, so copying will not do\./, ({ now }, rows) => same(numbersIn(rows), rowsOf(now)) && !areTwins(rowsOf(now))],
    [/No move in game (\w) wins\./, ({ before, move }, part) => part === partOf(move) && !winning(before).map(partOf).includes(part)],
    [/Game (\w) is a good choice, but it must be left with the value (\d+)\./, ({ before, move }, part, value) =>
      part === partOf(move) && same([...new Set(winning(before).filter((one) => partOf(one) === part).map((one) => valueOf(after(before, one).state[part.charCodeAt(0) - 65])))], [value])],
    [/Your opponent is one stone from a chain\./, ({ now }) => movesOf(now).some((move) => after(now, move).state.joined === now.state.next)],
    [/That fills your own bridge from (\w+) to (\w+), which nobody had attacked\./, (about, ...ends) => isBridge(about, true, ...ends)],
    [/That goes into the bridge from (\w+) to (\w+), which has a second way across\./, (about, ...ends) => isBridge(about, false, ...ends)],
    [/That touches a stone of your own\. You can win by reaching further\./, ({ before, move }) => isByOwn(before, move) && winning(before).some((good) => !isByOwn(before, good))],
    [/That is on the rim, where a stone touches few cells\. You can win further in\./, ({ before, move }) => around(before, move).length < 6 && winning(before).some((good) => around(before, good).length === 6)],
    [/A cell that would have won for you now wins for your opponent\./, ({ before, now }) => winning(now).some((cell) => winning(before).includes(cell))],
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
    ...indices(21).flatMap((said) => [`twentyone ${said}`, `twentyone:23,4 ${said}`]),
    ...['1,2,3', '1,2,3 misere', '1,3,4', '1,3,4 misere', '1..5'].flatMap((rule) =>
      indices(14).map((size) => `subtraction:${rule} ${size + 1}`),
    ),
    ...indices(63).flatMap((code) => {
      const ring = `${(code + 1).toString(2).padStart(6, '0')}01`
        .replaceAll('0', '.')
        .replaceAll('1', 'o');
      return [`circle ${ring}`, `circle misere ${ring}`];
    }),
    ...['circle:closing 9', 'circle:closing misere 9', 'wythoff misere 3 4', 'multiheap 1 2 3'],
    ...indices(60)
      .map((seed) => shuffled(movesOf(at('hex 4')), seeded(seed)))
      .map((cells) => `hex 4 first=${cells.slice(0, 4)} second=${cells.slice(4, 8)}`)
      .filter((name) => !at(name).state.joined),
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
          before: position,
          move,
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
