// Each sentence about Nim beside the condition under which it is true, for all small positions and
// all moves. The conditions use plain arrays and a search of their own, and none of the game's code.
import { expect, test } from 'vitest';
import { shortfall } from '#activities/build-position/model.ts';
import { indices } from '#engine/iterables.ts';
import { coach } from '#games/nim/coach.ts';
import { workedSteps } from '#games/nim/workedSteps.ts';
import { at } from '../../../support/games.ts';
import { numbersIn, same, sum, truthChecker, xor } from '../../../support/sentences.ts';

const takes = (piles) =>
  piles.flatMap((size, pile) => indices(size).map((less) => [less + 1, pile + 1]));
const take = (piles, amount, pile) => piles.with(pile - 1, piles[pile - 1] - amount);
const known = new Map();
function wins(piles, misere) {
  const key = `${piles.toSorted()} ${misere}`;
  if (!known.has(key))
    known.set(key, sum(piles) === 0 ? misere : winning(piles, misere).length > 0);
  return known.get(key);
}
const winning = (piles, misere) =>
  takes(piles).filter((move) => !wins(take(piles, ...move), misere));
const isWinning = (piles, misere, ...move) => winning(piles, misere).some((one) => same(one, move));
const big = (piles) => piles.filter((size) => size > 1).length;
const singles = (piles) => piles.filter((size) => size === 1).length;
const POWERS = [16, 8, 4, 2, 1];
const bundles = (size) => POWERS.filter((power) => size & power);
const holders = (piles, power) => piles.flatMap((size, pile) => (size & power ? pile + 1 : []));
const odd = (piles) => POWERS.filter((power) => holders(piles, power).length % 2 === 1);
const filled = (piles) => piles.filter(Boolean).sort((one, other) => one - other);
const movesIn = (text) =>
  [...text.matchAll(/take (\d+) from pile (\d)/g)].map(([move]) => numbersIn(move));

const grid = (length, most) =>
  length === 0
    ? [[]]
    : grid(length - 1, most).flatMap((piles) => indices(most + 1).map((size) => [...piles, size]));
const CASES = [...grid(3, 7), ...grid(4, 3), ...grid(2, 12), [1, 3, 6, 11], [1, 1, 1, 1, 1, 2, 3]]
  .filter((piles) => sum(piles) > 0)
  .flatMap((piles) =>
    [false, true].map((misere) => ({
      piles,
      misere,
      name: `${misere ? 'misere ' : ''}${piles.join(' ')}`,
    })),
  );
const VOICES = ['moves', 'bundles', 'nim-sum'];

/** `now` is the position that the sentence speaks of. */
// prettier-ignore
const BALANCE = [
  [/(?:Now t|T|where t)he nim-sum is (\d+)(?: after your move)?\./, ({ now }, value) => xor(now) === value],
  [/(?:Now t|T)he ([^.]+) do not pair up(?: after your move)?\./, ({ now }, sizes) => same(numbersIn(sizes), odd(now))],
  [/(?:E|where e)very bundle is paired\./, ({ now }) => odd(now).length === 0],
];

// prettier-ignore
const WRONG_WINNER = [
  [/That would be right if the last match won\. Here it loses: count who has to take it\./,
    ({ piles, misere }) => misere && wins(piles, true) !== wins(piles, false)],
  [/With exactly one big pile, the player to move decides how many single matches are left\./, ({ piles }) => big(piles) === 1],
  [/You may have turned the normal answer round\. With two or more big piles, both rules give the same winner\./,
    ({ piles, misere }) => misere && big(piles) > 1 && wins(piles, true) === wins(piles, false)],
  [/Every turn here takes exactly one match, so count who gets the last one\./, ({ piles }) => big(piles) === 0],
  [/Did you carry, or miscount a column\? A column gives 1 only if it holds an odd number of 1s\./, ({ piles }) => odd(piles).length === 0],
  [/Bundle every pile again, and count each size\. Is any bundle really left over\?/, ({ piles }) => odd(piles).length === 0],
  [/Moving first feels like an advantage, but ask what happens if your opponent copies you\./,
    ({ piles, misere }) => !misere && filled(piles).every((size) => piles.filter((one) => one === size).length % 2 === 0)],
  [/Having many moves is not enough\. You need one that your opponent cannot answer\./, ({ piles, misere }) => !wins(piles, misere)],
  [/It is true that (\d+) \+ (\d+) = (\d+), but that does not make a position lose\./,
    ({ piles, misere }, a, b, c) => a + b === c && same(filled(piles), [a, b, c]) && wins(piles, misere)],
  [/Ordinary addition carries, and pairing does not\./, ({ piles }) => (filled(piles)[0] & filled(piles)[1]) !== 0],
  [/Two equal piles cancel each other, but look at what is left besides them\./,
    ({ piles, misere }) => new Set(filled(piles)).size < filled(piles).length && wins(piles, misere)],
  [/Did you count the matches\? An even total does not make a position lose\./, ({ piles, misere }) => sum(piles) % 2 === 0 && wins(piles, misere)],
  [/Most moves here do lose, but one good move is enough\./, ({ piles, misere }) => wins(piles, misere) && 2 * winning(piles, misere).length < sum(piles)],
  [/Check each column again\. A single odd column is enough for a win\./, ({ piles, misere }) => odd(piles).length > 0 && wins(piles, misere)],
];

const mends = (piles, pile, power) =>
  takes(piles)
    .filter(([, from]) => from === pile)
    .map((move) => take(piles, ...move))
    .filter((left) => !odd(left).includes(power));
const isRightPile = ({ piles, misere, pile }) =>
  winning(piles, misere).some(([, from]) => from === pile);

// prettier-ignore
const ABOUT_A_MOVE = [
  [/That leaves ([\d-]+), and from there your opponent cannot force a win\./, ({ now, misere }, left) => same(numbersIn(left), now) && !wins(now, misere)],
  [/Before choosing a move, check that one can win\./, ({ piles, misere }) => !wins(piles, misere)],
  [/Your opponent can take (\d+) from pile (\d), leaving you ([\d-]+), and go on to win\./,
    ({ now, misere }, amount, pile, left) => isWinning(now, misere, amount, pile) && same(numbersIn(left), take(now, amount, pile))],
  [/You took the last match, and it loses\./, ({ now, misere }) => misere && sum(now) === 0],
  [/That is the move for normal play, but here the last match loses\./, ({ now, misere }) => misere && !wins(now, false)],
  [/Aim to leave only single matches\./, ({ piles, now }) => big(now) > 0 && winning(piles, true).every((move) => big(take(piles, ...move)) === 0)],
  [/That leaves exactly one big pile, which hands over the ending\./, ({ now, misere }) => misere && big(now) === 1],
  [/Ask what you would hate to face yourself, and leave that\./],
  [/You took as many as the nim-sum, (\d+)\. The nim-sum says which digits to flip, not how many matches to take\./,
    ({ piles, amount }, value) => value === amount && value === xor(piles)],
  [/You took as many as the unpaired sizes add up to, but pile (\d) does not hold all those bundles\./,
    ({ piles, amount, pile }, named) => named === pile && amount === sum(odd(piles)) && odd(piles).some((power) => !(piles[pile - 1] & power))],
  [/Pile (\d) is too small for a bundle of (\d+), so no move there can mend the \2s\./,
    ({ piles, pile }, named, power) => named === pile && piles[pile - 1] < power && mends(piles, pile, power).length === 0],
  [/Pile (\d) has no bundle of (\d+)\. It can gain one only by losing a larger bundle, and the larger sizes were paired already\./,
    ({ piles, pile }, named, power) => named === pile && !(piles[pile - 1] & power) && odd(piles)[0] === power &&
      mends(piles, pile, power).every((left) => bundles(piles[pile - 1]).some((larger) => larger > power && !(left[pile - 1] & larger)))],
  [/Right pile, but (\d+) is how many to leave, not how many to take\./,
    ({ piles, misere, amount, pile }, left) => left === amount && isWinning(piles, misere, piles[pile - 1] - left, pile)],
  [/That mends the (\d+)s, but the smaller columns need mending in the same move\./,
    ({ piles, now }, power) => odd(piles).includes(power) && odd(now)[0] < power],
  [/Right pile, wrong amount\. Work out what the pile must become, then subtract\./, isRightPile],
];

// prettier-ignore
const SOLUTION = [
  [/The player to move wins: (take [^.]+)\./, ({ piles, misere }, ways) =>
    same(movesIn(ways), winning(piles, misere)) &&
    same(ways.match(/(?<=leaving )[\d-]+/g), winning(piles, misere).map((move) => take(piles, ...move).join('-')))],
  [/No move wins, so it is better to go second\./, ({ piles, misere }) => !wins(piles, misere)],
  [/Two or more piles have more than one match, so the nim-sum decides: it is (\d+)(, and some move makes it 0)?\./,
    ({ piles }, value, more) => big(piles) > 1 && xor(piles) === value && wins(piles, true) === Boolean(more)],
  [/Exactly one pile has more than one match\. Cut it to 0 or 1, whichever leaves an odd number of single matches\./, ({ piles }) => big(piles) === 1],
  [/All that is left is (\d+) single match(?:es)?, an (\w+) number, so the ([\w ]+) must take the last one\./,
    ({ piles }, many, parity, loser) => sum(piles) === many && big(piles) === 0 && (parity === 'odd') === (many % 2 === 1) && (loser === 'other player') === wins(piles, true)],
];

test('every word of the coach is true', () => {
  const check = truthChecker([...WRONG_WINNER, ...ABOUT_A_MOVE, ...SOLUTION, ...BALANCE]);
  for (const about of CASES) {
    const { piles, misere, name } = about;
    const position = at(name);
    for (const voice of VOICES) {
      check(coach.solution(position, voice), { ...about, now: piles });
      check(coach.wrongWinner(position, voice).text, about);
      for (const [amount, pile] of takes(piles)) {
        const [move, now] = [`p${pile}-${amount}`, take(piles, amount, pile)];
        const text = wins(now, misere)
          ? coach.wrongMove(position, move, voice).text
          : coach.goodMove(position, move);
        check(text, { ...about, amount, pile, now, name: `${name}, ${move}` });
        if (voice !== 'nim-sum' && text.includes('nim-sum')) expect.fail(`Too early for: ${text}`);
      }
    }
  }
  expect(check.unused()).toEqual([]);
});

const isParity = (many, parity) => (parity === 'odd') === (many % 2 === 1);
const isNext = ({ step }, amount, pile) => step.next === `p${pile}-${amount}`;
const target = ({ piles }, pile) => piles[pile - 1] ^ xor(piles);

// prettier-ignore
const WORKED = [
  [/It is your move in ([\d-]+)\. Can you force a win\?/, ({ piles }, name) => same(numbersIn(name), piles)],
  [/The last match loses, but at least two piles have more than one match, so begin as usual\./, ({ piles, misere }) => misere && big(piles) > 1],
  [/Write the piles in binary and find the odd columns\./],
  [/Pile (\d) is empty, so it has no bundles\./, ({ piles }, pile) => piles[pile - 1] === 0],
  [/Pile (\d) is a single bundle of (\d+)\./, ({ piles }, pile, power) => same(bundles(piles[pile - 1]), power)],
  [/Bundle pile (\d), largest first: (\d+) = ([^.]+)\./, ({ piles }, pile, size, parts) => piles[pile - 1] === size && same(numbersIn(parts), bundles(size))],
  [/Count down each column: ([^.]+)\./, ({ piles }, tally) =>
    same(numbersIn(tally), POWERS.filter((power) => power <= Math.max(...piles)).flatMap((power) => [holders(piles, power).length, power]))],
  [/With s = (\d+), the leftmost odd column is the (\d+)s\./, ({ piles }, value, power) => xor(piles) === value && odd(piles)[0] === power],
  [/The largest size that does not pair up is (\d+)\./, ({ piles }, power) => odd(piles)[0] === power],
  [/Only pile (\d) has a bundle of (\d+), so the move must be made there\./,
    ({ piles, misere }, pile, power) => same(holders(piles, power), pile) && same(winning(piles, misere).map(([, from]) => from), pile)],
  [/Piles ([^.]+) each have a bundle of (\d+), and any of them will do\. We use pile (\d)\./,
    ({ piles, misere }, named, power, pile) => same(numbersIn(named), holders(piles, power)) && same(numbersIn(named), winning(piles, misere).map(([, from]) => from)) && numbersIn(named).includes(pile)],
  [/So h = (\d+)\./, ({ piles, step }, size) => piles[step.pile] === size],
  [/Flip that pile’s digit in every odd column, so (\d+ becomes \d+)\. That is h ⊕ s = (\d+) ⊕ (\d+) = (\d+)\. Its (\d+) has gone, so the pile is smaller\./,
    ({ piles, step }, digits, size, value, left, power) => same(digits.split(' becomes ').map((bits) => parseInt(bits, 2)), [size, left]) &&
      size === piles[step.pile] && value === xor(piles) && (size ^ value) === left && left < size && (size & ~left & power) > 0],
  [/To pair everything, pile (\d) must lose its ([^.]+?)(?:, and gain (?:a bundle|bundles) of ([^.]+))?\. That makes it a pile of (\d+)\./,
    (about, pile, lost, gained, left) => left === target(about, pile) &&
      same(numbersIn(lost), bundles(about.piles[pile - 1] & ~left)) && same(numbersIn(gained), bundles(left & ~about.piles[pile - 1]))],
  [/(\d+) − (\d+) = (\d+), so take \3 from pile (\d)\./,
    (about, size, left, amount, pile) => size === about.piles[pile - 1] && size - left === amount && isNext(about, amount, pile) && isWinning(about.piles, about.misere, amount, pile)],
  [/That leaves ([\d-]+)[,.]/, ({ now, misere }, left) => same(numbersIn(left), now) && !wins(now, misere)],
  [/You could also ([^.]+)\./, ({ piles, misere }, others) => same(movesIn(others), winning(piles, misere).slice(0, -1))],
  [/No other move does that\./, ({ piles, misere }) => winning(piles, misere).length === 1],
  [/You must move, and any move spoils that\. Say you take (\d+) from pile (\d)\./,
    (about, ...move) => isNext(about, ...move) && takes(about.piles).every((one) => xor(take(about.piles, ...one)) !== 0)],
  [/Now just one pile has more than one match, so pairing is no longer the aim\./, ({ now, misere }) => misere && big(now) === 1],
  [/Your opponent can take (\d+) from pile (\d)\./, (about, ...move) => isNext(about, ...move) && isWinning(about.now, about.misere, ...move)],
  [/That was the last match\./, ({ now, misere }) => !misere && sum(now) === 0],
  [/You face ([\d-]+),( an odd number of single matches\.)?(?! an)/, ({ now }, name, ending) => same(numbersIn(name), now) && (!ending || (big(now) === 0 && sum(now) % 2 === 1))],
  [/Every other move has an answer too, so the player who starts ([\d-]+) loses\./, ({ piles, misere }, name) => same(numbersIn(name), piles) && !wins(piles, misere)],
  [/No pile has more than one match, so each turn takes exactly one\./, ({ piles }) => big(piles) === 0],
  [/Only pile (\d) has more than one match\./, ({ piles }, pile) => big(piles) === 1 && piles[pile - 1] > 1],
  [/(?:You face|Besides it you have) (\d+) single match(?:es)?, an (\w+) number\./, ({ piles }, many, parity) => singles(piles) === many && isParity(many, parity)],
  [/You take the first, the third, and so on\. So the last is yours, and you lose\./, ({ piles, misere }) => !wins(piles, misere)],
  [/Leave an odd number of single matches: take (\d+) from pile (\d)\./,
    (about, ...move) => isNext(about, ...move) && big(take(about.piles, ...move)) === 0 && sum(take(about.piles, ...move)) % 2 === 1],
  [/Your opponent takes the first, and so must take the last\. You win\./, ({ now }) => big(now) === 0 && sum(now) % 2 === 1],
];

test('every step of a worked example is true', () => {
  const check = truthChecker([...WORKED, ...BALANCE]);
  for (const about of CASES) {
    for (const voice of ['bundles', 'nim-sum']) {
      for (const step of workedSteps(at(about.name), voice)) {
        const now = step.moves.reduce(
          (piles, move) => take(piles, ...numbersIn(move).reverse()),
          about.piles,
        );
        check(step.text, { ...about, step, now });
        if (voice === 'bundles' && step.text.includes('nim-sum')) expect.fail(step.text);
      }
    }
  }
  expect(check.unused()).toEqual([]);
});

test('every reason why a built position falls short is true', () => {
  // prettier-ignore
  const check = truthChecker([
    [/[\d-]+ has two equal piles\. Make them all different\./, ({ piles }) => new Set(piles).size < piles.length],
    [/The player to move wins [\d-]+: take (\d+) from pile (\d)\./, ({ piles, misere }, ...move) => isWinning(piles, misere, ...move)],
    [/The player to move loses [\d-]+: no move wins\./, ({ piles, misere }) => !wins(piles, misere)],
    [/[\d-]+ has (\d) winning moves?, not 3\./, ({ piles, misere }, many) => many !== 3 && winning(piles, misere).length === many],
    [/In [\d-]+, one move wins under both rules: take (\d+) from pile (\d)\./, ({ piles }, ...move) => isWinning(piles, true, ...move) && isWinning(piles, false, ...move)],
    [/[\d-]+ has no winning move under (this|the other) rule\./, ({ piles, misere }, rule) => !wins(piles, misere === (rule === 'this'))],
  ]);
  const goals = [
    { outcome: 'win' },
    { outcome: 'loss', different: true },
    { winningMoves: 3 },
    { rulesDisagree: true },
  ];
  for (const about of CASES.filter(({ piles }) => !piles.includes(0)))
    for (const goal of goals) check(shortfall(at(about.name), goal)?.text ?? '', about);
  expect(check.unused()).toEqual([]);
});

test.each([
  ['3 4 5', 'p2-1', 'wrong-pile'],
  ['2 4 5', 'p3-3', 'took-the-nim-sum'],
  ['1 3 6 11', 'p3-4', 'pile-too-small'],
  ['1 3 6 11', 'p4-4', 'took-what-to-leave'],
  ['1 3 6 11', 'p4-8', 'top-column-only'],
  ['misere 1 1 2', 'p3-2', 'normal-play'],
  ['misere 2 3', 'p1-2', 'gave-the-ending'],
])('in %s, the move %s is the mistake %s', (text, move, mistake) => {
  expect(coach.wrongMove(at(text), move, 'nim-sum').mistake).toBe(mistake);
});

test.each([
  ['1 3 4', 'nim-sum', 'added'],
  ['3 5 6', 'nim-sum', 'miscounted'],
  ['4 4', 'moves', 'copying'],
  ['misere 1 1 1', 'nim-sum', 'normal-play'],
  ['misere 2 2', 'nim-sum', 'turned-round'],
])('the wrong winner of %s, in the %s voice, is the mistake %s', (text, voice, mistake) => {
  expect(coach.wrongWinner(at(text), voice).mistake).toBe(mistake);
});
