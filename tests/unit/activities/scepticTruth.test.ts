// Each argument against brute force. An oracle sees only what a student sees: the words and the board.
import { expect, test } from 'vitest';
import { oneOf } from '#activities/sceptic/argument.ts';
import { ARGUMENTS } from '#activities/sceptic/model.ts';
import { expertAnswer } from '#advice/experts.ts';
import { STANDARD_BUDGET } from '#engine/answer.ts';
import { indices } from '#engine/iterables.ts';
import { seeded } from '#engine/random.ts';
import { cellName, neighbours } from '#games/hex/board.ts';
import { parsePosition } from '#games/notation.ts';
import { answersTo, rightAnswers } from '../../support/scepticPlayers.ts';

const SEEDS = 60;

const numbersIn = (text) => (text.match(/\d+/g) ?? []).map(Number);
const last = (text) => numbersIn(text).at(-1);
const xor = (numbers) => numbers.reduce((sum, number) => sum ^ number, 0);
const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);
const mex = (values) => indices(values.length + 1).find((value) => !values.includes(value));
const same = (one, other) => String(one) === String(other);

/** Whether the player to move loses, by trying every move. */
function solver(optionsOf, isMisere = false) {
  const known = new Map();
  return function loses(sizes) {
    const key = String(sizes.toSorted());
    if (!known.has(key)) {
      const options = optionsOf(sizes);
      known.set(key, options.length === 0 ? !isMisere : !options.some(loses));
    }
    return known.get(key);
  };
}
const cuts = (sizes, limit = Infinity) =>
  sizes.flatMap((size, pile) =>
    indices(Math.min(size, limit)).map((less) => sizes.with(pile, size - less - 1)),
  );
const nimLoses = solver(cuts);
const misereLoses = solver(cuts, true);

/**
 * `right` pairs a pattern of the question with a test of an answer. `truths` pairs a pattern of a
 * refutation or a concession with a test of it, which is given the numbers in the sentence. Every
 * question, and every sentence with a number in it, must match a pattern, and every pattern be used.
 */
function check(name, right, truths) {
  test(`${name}: just the right answers are accepted, and the sceptic speaks truly`, () => {
    const unused = new Set([...right, ...truths].map(([pattern]) => pattern));
    const faults = [];
    function judge(text, context) {
      const tests = truths.filter(([pattern]) => pattern.test(text));
      if (tests.length === 0 && /\d/.test(text)) faults.push(`Unchecked: ${text}`);
      for (const [pattern, isTrue] of tests) {
        unused.delete(pattern);
        if (!isTrue(numbersIn(text), { ...context, text })) faults.push(`False: ${text}`);
      }
    }
    for (const seed of indices(SEEDS))
      for (const round of ARGUMENTS[name].rounds) {
        const [turns, random] = [round.play(seeded(seed)), seeded(seed, 99)];
        let [next, context] = [turns.next(), {}];
        while (!next.done) {
          const turn = next.value;
          const standing = { now: { is: 'turn', turn } };
          const [pattern, isRight] = right.find(([one]) => one.test(turn.ask));
          unused.delete(pattern);
          for (const answer of answersTo(standing)) {
            const [slip, seen] = [turn.refute(answer), { ...turn, answer, n: last(answer) }];
            if (Boolean(isRight(seen)) === Boolean(slip))
              faults.push(`${turn.sceptic} ${turn.ask} ${answer}`);
            if (slip) judge(slip.text, { ...seen, shown: slip.scene });
          }
          const answer = oneOf(rightAnswers(standing), random);
          context = { ...turn, answer, n: last(answer) };
          next = turns.next(answer);
        }
        judge(next.value.text, { ...context, shown: next.value.scene });
      }
    expect(faults.slice(0, 5)).toEqual([]);
    expect([...unused]).toEqual([]);
  }, 60_000);
}

// Tables of binary digits.
const sizesOn = ({ rows }) => rows.map(({ size }) => size);
const isOdd = (scene, power) => sizesOn(scene).filter((size) => size & power).length % 2 === 1;
const oddOn = (scene) =>
  scene.columns.filter((power) =>
    scene.odd === undefined ? isOdd(scene, power) : scene.odd & power,
  );
const canZero = (sizes, row) =>
  indices(sizes[row]).some((size) => xor(sizes.with(row, size)) === 0);
const cutTo = ({ scene, n }) => sizesOn(scene).with(scene.litRow, n);
const litSize = (scene) => sizesOn(scene)[scene.litRow];
const flipsOn = ({ rows }) => xor(rows.map(({ size, was = size }) => size ^ was));
const beforeAndAfter = ({ rows }) => rows.filter(({ hidden }) => hidden !== ~0);

// prettier-ignore
check('bouton', [
  [/leftmost odd/, ({ scene, n }) => n === scene.columns.find((power) => isOdd(scene, power))],
  [/a pile that/, ({ scene, n }) => canZero(sizesOn(scene), n)],
  [/^Cut the/, (seen) => xor(cutTo(seen)) === 0],
  [/spoils/, ({ scene, n }) => isOdd(scene, n)],
  // Whatever its other digits, a pile with a 1 there must shrink.
  [/see one column/, ({ scene, n }) => scene.odd & n && indices(64).every((size) => !(size & n) || (size ^ scene.odd) < size)],
  [/must flip/, ({ scene, n }) => isOdd(scene, n)],
  [/outweighs/, ({ scene, n }) => flipsOn(scene) & n && n > flipsOn(scene) - n],
  [/sure to be odd/, ({ scene, n }) => beforeAndAfter(scene).every(({ hidden }) => !(hidden & n)) && xor(beforeAndAfter(scene).map(({ size }) => size)) & n],
], [
  [/^The column of \d+s (is|was) even/, ([power], { scene }) => !isOdd(scene, power)],
  [/odd, but so is/, ([power, top], { scene }) => top > power && isOdd(scene, power) && isOdd(scene, top)],
  [/have to grow to/, ([size, , top, grown], { scene, n }) => sizesOn(scene)[n] === size && !(size & top) && grown > size && xor(sizesOn(scene).with(n, grown)) === 0],
  [/largest pile/, ([size], { scene }) => size === Math.max(...sizesOn(scene))],
  [/^Leaving/, ([, power], seen) => xor(cutTo(seen)) & power],
  [/flipped only/, ([given, , power], { scene }) => (given ^ litSize(scene)) === power],
  [/took away the nim-sum/, ([given, , sum], { scene }) => sum === xor(sizesOn(scene)) && given + sum === litSize(scene)],
  [/how many to take/, (_, seen) => xor(cutTo({ ...seen, n: litSize(seen.scene) - seen.n })) === 0],
  [/a legal move/, ([from, to], { shown }) => to < from && xor(sizesOn(shown)) === 0],
  [/same digit/, ([was, size, power], { scene }) => !((was ^ size) & power) && !isOdd(scene, power)],
  [/flipped one digit/, ([power], { scene }) => isOdd(scene, power)],
  [/might have a 0/, ([power, , , top], { scene }) => top > power && top === oddOn(scene)[0]],
  [/would gain/, ([top], { scene, n }) => !(sizesOn(scene)[n] & top) && top === oddOn(scene)[0]],
  [/may go from/, ([, , power], { scene }) => flipsOn(scene) & power && scene.rows[0].hidden & power],
  [/flipped nothing/, ([power], { scene }) => !(flipsOn(scene) & power)],
  [/alone, so that column/, ([power], { scene }) => !(xor(beforeAndAfter(scene).map(({ size }) => size)) & power)],
]);

// prettier-ignore
check('sum-rule', [
  [/third pile/, ({ scene, n }) => nimLoses([...sizesOn(scene), n])],
  [/Point to a part/, ({ scene, n }) => cuts(sizesOn(scene)).some((left) => left[n] < sizesOn(scene)[n] && nimLoses(left))],
  [/Move there/, (seen) => nimLoses(cutTo(seen))],
], [
  [/starter wins/, ([g, h, pile, sum]) => xor([g, h, pile]) === sum && !nimLoses([g, h, pile])],
  [/carrying/, ([g, h, pile]) => g + h === pile],
  [/these have/, (_, { shown }) => nimLoses(sizesOn(shown))],
  [/go up/, ([from, to], { scene, n }) => to > from && nimLoses(sizesOn(scene).with(n, to))],
  [/leaves a nim-sum/, ([sum], seen) => sum > 0 && sum === xor(cutTo(seen))],
  [/is below/, ([to, from], { scene, n }) => to === n && from === litSize(scene) && to < from],
]);

// Piles of matches.
const pilesOn = ({ piles }) => piles.map(({ size }) => size);
const leftBy = ({ scene, answer, n }) => pilesOn(scene).with(numbersIn(answer)[0], n);
const namesOn = ({ piles }) => piles.map(({ name }) => name);
const turnOn = ({ scene, n }) => namesOn(scene)[n].split('→').map(numbersIn);
const singles = (sizes) => sizes.filter((size) => size === 1).length;
const bigs = (sizes) => sizes.filter((size) => size > 1).length;
const singlesAfter = ({ scene, n }) =>
  total(scene.piles.map(({ size, note }) => (size === 1 ? (last(note) ?? 1) : 0))) + n;

// prettier-ignore
check('misere', [
  [/threw away/, (seen) => turnOn(seen).every((sizes) => !misereLoses(sizes))],
  [/winning move/, (seen) => misereLoses(leftBy(seen))],
  [/sure to be odd/, ({ scene, n }) => indices(4).every((count) => xor([scene.rows[0].size, ...Array(count).fill(1)]) & n)],
  [/proves the sceptic/, ({ scene, n }) => pilesOn(scene)[n] > 1],
  [/Cut it/, (seen) => seen.n < 2 && misereLoses(Array(singlesAfter(seen) % 8).fill(1))],
], [
  [/still winning/, ([big], seen) => bigs(turnOn(seen)[1]) === big && xor(turnOn(seen)[1]) === 0 && misereLoses(turnOn(seen)[1])],
  [/too late/, ([count], seen) => total(turnOn(seen)[0]) === count && bigs(turnOn(seen)[0]) === 0 && misereLoses(turnOn(seen)[0])],
  [/^(That leaves|You leave) \d+ single/, ([count], seen) => singles(leftBy(seen)) === count && total(leftBy(seen)) === count && misereLoses(leftBy(seen)) === seen.text.endsWith('mine.')],
  [/leaves me one big/, ([cut], seen) => bigs(leftBy(seen)) === 1 && misereLoses(leftBy(seen).map((size) => (size > 1 ? cut : size)))],
  [/^That leaves a nim-sum/, ([sum], seen) => xor(leftBy(seen)) === sum && cuts(leftBy(seen)).some((left) => xor(left) === 0 && misereLoses(left))],
  [/may have chosen/, ([size, given]) => size > 1 && given >= size],
  [/^I choose the number/, (_, { n }) => n === 1],
  [/^No pile has/, ([, power], { scene }) => power > 1 && !(scene.rows[0].size & power)],
  [/^No single/, ([power], { scene }) => power > 1 && scene.rows[0].size & power],
  [/^That makes/, ([count], seen) => count === singlesAfter(seen) && (count % 2 === 1) === seen.text.endsWith('mine.')],
]);

// prettier-ignore
check('equal-piles', [
  [/Point to the pile/, ({ scene, n }) => !namesOn(scene)[n].includes('less')],
  [/sure to win/, (seen) => nimLoses(seen.number ? [99 - last(seen.sceptic), 99 - seen.n] : leftBy(seen))],
], [
  [/^You leave/, ([a, b, ...reply], seen) => same([a, b], leftBy(seen)) && (reply.length ? cuts([a, b]).some((left) => same(left, reply) && nimLoses(left)) : a * b === 0 && a + b > 0)],
  [/differ by/, ([given, gap], { sceptic }) => gap > 0 && Math.abs(given - last(sceptic)) === gap],
  [/untouched/, ([taken], { sceptic }) => taken === last(sceptic)],
]);

for (const [name, isMisere] of [
  ['remainders', false],
  ['poisoned-match', true],
]) {
  const solvers = indices(50).map((limit) => solver((sizes) => cuts(sizes, limit), isMisere));
  const loses = (size, { ask, sceptic }) => solvers[last(ask) ?? numbersIn(sceptic)[0]]([size]);
  const left = (seen) => (seen.number ? last(namesOn(seen.scene)[0]) - seen.n : seen.n);
  const least = (seen) => indices(20).find((n) => n > 0 && loses(left({ ...seen, n }), seen));
  // prettier-ignore
  check(name, [
    [/Take up to/, (seen) => loses(left(seen), seen)],
    ...(isMisere ? [] : [[/the least/, (seen) => seen.n === least(seen)]]),
  ], [
    [/I take \d/, ([size, reply, rest], seen) => size === left(seen) && reply > 0 && reply <= last(seen.ask) && size - reply === rest && loses(rest, seen)],
    [/again\.$/, ([size], seen) => size === left(seen) && loses(size, seen)],
    ...(isMisere ? [[/and lost/, (_, seen) => left(seen) === 0]] : [
      [/would do it/, (_, seen) => loses(left(seen), seen) && least(seen) < seen.n],
      [/which is not/, ([, size], seen) => size === left(seen) && !loses(size, seen)],
      [/over the limit/, ([amount], seen) => amount === least(seen) && amount > numbersIn(seen.sceptic)[0]],
    ]),
  ]);
}

// Positions, coins and bundles on a sheet.
const spotOn = ({ spots }, id) => spots.find((spot) => spot.id === id);
const pointed = ({ scene, answer }) => spotOn(scene, answer);
const below = ({ spots }, id) => spots.filter(({ from }) => from === id);
const valuesOn = (scene) => below(scene, 'game').map(({ text }) => Number(text));
const litOn = ({ spots }) => spots.find(({ isLit }) => isLit);
const topOn = ({ spots }) => numbersIn(spots[0].text);

const MEX_TRUTHS = [
  [/is in the list/, ([given], { scene }) => valuesOn(scene).includes(given)],
  [/largest plus one/, ([given], { scene }) => given === Math.max(...valuesOn(scene)) + 1],
  [
    /missing from the list, but/,
    ([given], { scene }) => !valuesOn(scene).includes(given) && mex(valuesOn(scene)) < given,
  ],
];
const KEEPS = [
  /^With a move/,
  ([kept, value], { scene }) =>
    value !== kept &&
    value === mex(valuesOn(scene)) &&
    kept === mex(valuesOn(scene).filter((one) => one !== kept)),
];
const isMex = ({ scene, n }) => n === mex(valuesOn(scene));

// prettier-ignore
check('zero-loses', [
  [/[Ww]hat/, isMex],
  [/sure to win|and that wins/, ({ n }) => nimLoses([n])],
], [
  ...MEX_TRUTHS, KEEPS,
  [/^A position of value/, ([value], { n }) => value === n && n > 0],
  [/^The mex is \d/, ([value], { scene }) => value === mex(valuesOn(scene)) && value > 0],
  [/promises only/, ([value, given], { sceptic }) => value === last(sceptic) && given >= value],
  [/^0 is below/, ([, value], { sceptic }) => value === last(sceptic)],
]);

/** The game's value and the pile's size, from the sceptic's words. */
function tableOf({ sceptic }) {
  const [level, moved] = numbersIn(sceptic);
  return sceptic.includes('cut the pile') ? [level, moved] : [moved, level];
}
const tableAfter = (seen) =>
  tableOf(seen).with(/^cut/.test(seen.answer) || /in the pile/.test(seen.ask) ? 1 : 0, seen.n);

// prettier-ignore
check('sprague-grundy', [
  [/level again/, (seen) => mex(valuesOn(seen.scene)) === tableOf(seen)[0] && nimLoses(tableAfter(seen))],
  [/make them level/, (seen) => nimLoses(tableAfter(seen))],
  [/Which fact/, ({ sceptic, scene, answer }) => answer.includes(sceptic.includes('impossible') ? 'own value' : spotOn(scene, 'game') ? 'every smaller value' : 'be cut')],
  [/really be/, isMex],
  [/are hidden/, (seen) => cuts(tableOf(seen)).some((left) => nimLoses(left) && (left[0] < tableOf(seen)[0]) === (seen.answer === 'game'))],
], [
  ...MEX_TRUTHS, KEEPS,
  [/beside a pile/, ([value, pile, level], seen) => same([value, pile], tableAfter(seen)) && cuts([value, pile]).some((left) => same(left, [level, level]))],
  [/so I am the one/, ([one, other], seen) => one !== other && same([one, other].sort(), tableAfter(seen).sort())],
  [/needed a move/, ([from, to], { scene }) => from === mex(valuesOn(scene)) && to === Number(litOn(scene).text) && to < from],
  [/left the game alone/, (cut, { scene }) => same(cut, numbersIn(litOn(scene).note))],
  [/have to grow/, ([pile, value], seen) => pile < value && same([value, pile], tableOf(seen))],
  [/promises only/, ([value, pile], seen) => value < pile && same([value, pile], tableOf(seen))],
]);

const differ = ({ sceptic, n }) =>
  new Set(numbersIn(sceptic).map((size) => nimLoses([size, n]))).size === 2;
/** Whether the parts of the goal would still be on the table. */
function keepsGoal({ ask, scene, answer }) {
  const kept = scene.spots
    .filter(({ id, isLit }) => !isLit && id !== answer)
    .map(({ text }) => text);
  return /leave (\S+) \+ (X)/
    .exec(ask)
    .slice(1)
    .every((part) => kept.includes(part));
}

// prettier-ignore
check('stand-in', [
  [/good move/, ({ sceptic, answer }) => answer === (/play in (\w)/.exec(sceptic)?.[1] ?? 'X')],
  [/balances G/, isMex],
  [/Clear away/, keepsGoal],
  [/winners differ/, differ],
], [
  ...MEX_TRUTHS,
  [/^Then no/, (_, seen) => seen.scene.spots.filter(({ text, isLit }) => !isLit && text === pointed(seen).text).length === 1],
  [/same winner as/, ([size], { ask }) => size === last(ask)],
  [/balances neither/, (_, { sceptic, n }) => numbersIn(sceptic).every((size) => !nimLoses([size, n]))],
  [/balances one/, (_, seen) => differ(seen)],
]);

const matchesIn = (seen) => total(numbersIn(pointed(seen).text));

// prettier-ignore
check('colouring', [
  [/proves it winning/, (seen) => {
    const options = below(seen.scene, 'top');
    expect(options.map(({ text, note }) => [text, note]).sort()).toEqual(cuts(topOn(seen.scene)).map((left) => [left.join('-'), nimLoses(left) ? 'L' : 'W']).sort());
    return nimLoses(pointed(seen) ? numbersIn(pointed(seen).text) : topOn(seen.scene));
  }],
  [/all lead/, (seen) => cuts(numbersIn(pointed(seen).text)).every((left) => total(left) <= last(seen.sceptic))],
], [
  [/One good move/, (sizes, { scene }) => nimLoses(sizes) && cuts(topOn(scene)).some((left) => same(left, sizes))],
  [/^You leave/, (sizes) => !nimLoses(sizes)],
  [/still blank/, ([left], seen) => left === matchesIn(seen) - 1 && left > last(seen.sceptic)],
  [/^It has/, ([count], seen) => count === matchesIn(seen)],
]);

const looseOn = ({ scene }) => topOn(scene)[0];
const heldBelow = (size) =>
  total(
    indices(12)
      .map((power) => 2 ** power)
      .filter((one) => one < size),
  );

// prettier-ignore
check('bundling', [
  // The rest must be made of different smaller bundles.
  [/you will tie/, (seen) => seen.n <= looseOn(seen) && looseOn(seen) - seen.n <= heldBelow(seen.n)],
  [/sure to fit/, ({ sceptic, n }) => n > last(sceptic) && n <= 2 * last(sceptic)],
  [/hold together/, ({ sceptic, n }) => n === heldBelow(last(sceptic))],
], [
  [/needs more/, ([size, loose], seen) => size > loose && loose === looseOn(seen)],
  [/hold only/, ([held, loose], seen) => held === heldBelow(2 * seen.n) && held < loose],
  [/used twice/, ([pile, ...tied]) => total(tied) === pile && new Set(tied).size === tied.length],
  [/^Two bundles/, ([size, both, given]) => both === 2 * size && given > both],
  [/no larger/, ([given, size]) => given <= size],
  [/not the largest/, ([size], { n }) => n > size],
  [/^They hold (more|fewer)/, ([given], { sceptic, text }) => heldBelow(last(sceptic)) < given === text.includes('fewer')],
  [/cannot reach/, ([held, pile, size]) => held === heldBelow(size) && held < pile],
]);

const coinsOn = ({ spots }) =>
  spots.filter(({ tone }) => tone === 'coin').map(({ text }) => Number(text));
const rowOn = ({ spots }) => Math.max(...spots.flatMap(({ text }) => numbersIn(text)));
const takenOn = ({ sceptic }) => (/coins? \d/.test(sceptic) ? numbersIn(sceptic) : undefined);
const isImage = (seen) => takenOn(seen).some((coin) => coin - 1 === rowOn(seen.scene) - seen.n);
const isMiddle = ({ scene, n }) => Math.abs(n - 1 - (rowOn(scene) - n)) <= 1;

// prettier-ignore
check('mirror', [[/coin|image/, (seen) => (takenOn(seen) ? isImage(seen) : isMiddle(seen))]], [
  [/on one side/, ([coin, before, behind], { scene }) => before === coin - 1 && coin + behind === rowOn(scene)],
  [/is the mirror image/, ([coin, image], seen) => coin + image === rowOn(seen.scene) + 1 && !takenOn(seen).includes(image)],
  [/numbered from/, (_, { n }) => n === 0],
  [/two rows of/, ([length], { shown }) => same(coinsOn(shown), [...indices(length).map((at) => at + 1), ...indices(length).map((at) => rowOn(shown) - length + at + 1)])],
]);

/** By the theorem's own recipe, which is then checked against a search. */
const PAIRS = [];
for (let [size, used] = [0, new Set()]; size < 1000; size++) {
  if (used.has(size)) continue;
  used.add(size + PAIRS.length);
  PAIRS.push([size, size + PAIRS.length]);
}
const queenMoves = ([x, y]) => [
  ...cuts([x, y]),
  ...indices(Math.min(x, y)).map((less) => [x - less - 1, y - less - 1]),
];
const canReach = (from, [a, b]) =>
  queenMoves(from).some(([x, y]) => Math.min(x, y) === a && Math.max(x, y) === b);
const pairAt = (seen) => numbersIn(pointed(seen).text);
const usedOn = ({ spots }) => spots.flatMap(({ text }) => numbersIn(text));

test('the pairs are the losing positions', () => {
  const loses = solver(queenMoves);
  for (const y of indices(24))
    for (const x of indices(y + 1))
      expect(loses([x, y])).toBe(PAIRS.some((pair) => same(pair, [x, y])));
});

// prettier-ignore
check('wythoff', [
  [/smallest number/, ({ scene, n }) => n === mex(usedOn(scene))],
  [/partner/, ({ scene, n }) => n === PAIRS[scene.spots.length][1]],
  [/only pair/, (seen) => {
    const [[taken, x, y], pair] = [numbersIn(seen.sceptic), pairAt(seen)];
    return same(pair, [x + taken, y + (seen.ask.includes('gap') ? taken : 0)]);
  }],
  [/in one move/, (seen) => same(pairAt(seen), PAIRS[seen.n]) && canReach(numbersIn(seen.sceptic), pairAt(seen))],
], [
  [/already in/, ([given, ...pair], { scene }) => pair.includes(given) && scene.spots.some(({ text }) => text === pair.join('-'))],
  [/is unused/, ([given], { scene }) => !usedOn(scene).includes(given) && mex(usedOn(scene)) < given],
  [/gaps so far/, ([, widest, given, gap, smaller], { scene }) => widest === scene.spots.length - 1 && given !== smaller + gap],
  [/does not have/, ([a, b, kept], { text }) => (text.includes('gap') ? b - a !== kept : a !== kept && b !== kept)],
  [/have to grow/, ([x, y, a, b]) => (a > x || b > y) && (b > x || a > y)],
  [/keeps neither/, ([x, y, a, b]) => ![a, b].some((size) => size === x || size === y) && y - x !== b - a],
  [/^One move leads/, ([x, y, ...pair]) => canReach([x, y], pair)],
]);

/** How many of the pairs' smaller numbers are below a limit, and how many of their larger ones. */
const entriesBelow = (limit) =>
  [0, 1].map((list) => PAIRS.slice(1).filter((pair) => pair[list] < limit).length);
const entryAt = (seen) => PAIRS[last(pointed(seen).note)][pointed(seen).note.includes('²') ? 1 : 0];

// prettier-ignore
check('golden', [
  [/How many/, ({ ask, n }) => n === total(entriesBelow(last(ask)))],
  [/Point to an entry/, (seen) => entryAt(seen) === last(seen.ask)],
  [/hidden entry/, ({ sceptic, n }) => n === PAIRS[last(sceptic)][1]],
], [
  [/^The multiples/, ([first, second, given], { ask }) => same([first, second], entriesBelow(last(ask))) && first + second !== given],
  [/^That one/, ([entry], seen) => entry === entryAt(seen)],
  [/^One more/, ([above, whole]) => total(entriesBelow(above)) === total(entriesBelow(whole)) + 1],
  [/^It is/, ([n, , , , given], { sceptic }) => n === last(sceptic) && given !== PAIRS[n][1]],
  [/has the gap/, ([a, b, n]) => same([a, b], PAIRS[n])],
]);

const moverOf = ({ ask }) => /White|Black/.exec(ask)[0];
const otherThan = (letter) => (letter === 'W' ? 'B' : 'W');
/** Who wins from a spot, from the lowest labels alone. */
function winnerAt(scene, spot, mover) {
  const winners = below(scene, spot.id).map((choice) => winnerAt(scene, choice, otherThan(mover)));
  const winner =
    winners.length === 0 ? spot.text : winners.includes(mover) ? mover : otherThan(mover);
  expect([winner, '?']).toContain(spot.text);
  return winner;
}

// prettier-ignore
check('zermelo', [
  [/lets you label|keeps/, (seen) => {
    const mover = moverOf(seen)[0];
    const wins = winnerAt(seen.scene, litOn(seen.scene), mover) === mover;
    return pointed(seen) ? winnerAt(seen.scene, pointed(seen), otherThan(mover)) === mover : !wins;
  }],
  [/all labelled/, ({ scene, answer }) => below(scene, answer).every(({ text }) => text !== '?')],
], [
  [/is labelled/, (_, seen) => seen.text.includes(`labelled ${pointed(seen).text}`)],
  [/not a vote/, (_, seen) => seen.text.includes(`${moverOf(seen)} does`)],
  [/the top is/, (_, seen) => seen.text.includes(`is ${winnerAt(seen.shown, seen.shown.spots[0], moverOf(seen)[0])}`)],
]);

// The walk, judged by where things are drawn.
const drawnAt = ([column, row]) => [column + row / 2, (row * Math.sqrt(3)) / 2];
const apart = (one, other) =>
  Math.hypot(...drawnAt(one).map((value, axis) => value - drawnAt(other)[axis]));

/** The colours on the left and right hands, for one step along an edge. */
function handsOn({ columns, cells }, from, to) {
  const ring = indices(columns + 2).map((at) => at - 1);
  const fields = ring
    .flatMap((column) => ring.map((row) => [column, row]))
    .filter((field) => apart(field, from) < 0.6 && apart(field, to) < 0.6);
  const [[x0, y0], [x1, y1]] = [from, to].map(drawnAt);
  const rightwards = (field) =>
    (x1 - x0) * (drawnAt(field)[1] - y0) - (y1 - y0) * (drawnAt(field)[0] - x0);
  return fields
    .sort((one, other) => rightwards(one) - rightwards(other))
    .map(([column, row]) => {
      if (row < 0 || row === columns) return 'white';
      if (column < 0 || column === columns) return 'black';
      return { first: 'white', second: 'black' }[cells[row * columns + column]];
    });
}
function handsFor({ scene: { view, places, marked }, answer }) {
  const hands = handsOn(
    view.board,
    marked?.[0] ?? view.path.at(-1),
    places.find(({ id }) => id === answer).at,
  );
  expect(hands.filter(Boolean)).toHaveLength(2);
  return hands;
}

// prettier-ignore
check('no-draw', [
  [/a way on/, (seen) => same(handsFor(seen), ['white', 'black'])],
  [/never walk/, (seen) => new Set(handsFor(seen)).size === 1],
  [/just before/, (seen) => same(handsFor(seen), ['black', 'white'])],
  [/gap between/, ({ answer }) => /^(top|bottom)-(left|right)$/.test(answer)],
  [/crossing the board/, ({ sceptic, answer }) => ['right', 'bottom'].includes(answer) && sceptic.includes(answer)],
], [
  [/on both hands/, (_, seen) => handsFor(seen).every((colour) => seen.text.includes(colour))],
  [/by it\.$/, (_, seen) => handsFor(seen)[0] === (seen.text.includes('went out') ? 'white' : 'black')],
  [/^Coming from there/, (_, seen) => handsFor(seen)[1] === 'black'],
  [/traced a chain/, (_, { text, shown: { view: { board, chain } } }) => {
    const [seat, lineOf] = text.includes('White') ? ['first', (cell) => Math.floor(cell / 5)] : ['second', (cell) => cell % 5];
    return lineOf(chain[0]) === 0 && lineOf(chain.at(-1)) === 4 && chain.every((cell, at) => board.cells[cell] === seat && (at === 0 || neighbours(board, cell).includes(chain[at - 1])));
  }],
]);

const cellAt = (name) => (name[1] - 1) * 4 + 'abcd'.indexOf(name[0]);
const namesIn = (text) => text.match(/\b[a-d][1-4]\b/g);
const reflected = (name) => 'abcd'[name[1] - 1] + ('abcd'.indexOf(name[0]) + 1);
const winsOnFour = new Map();

/** Whether whoever has just moved on 4×4 can force a win, by the solver. */
function hasMoverWon(position) {
  if (!winsOnFour.has(position))
    winsOnFour.set(position, expertAnswer(parsePosition(position).value, STANDARD_BUDGET).outcome);
  return winsOnFour.get(position) === 'loss';
}
const opensWell = (text) => hasMoverWon(`hex 4 ${namesIn(text)[0]}`);

function isBlacksWin({ scene, answer }) {
  const cells = scene.view.board.cells.with(cellAt(answer), 'second');
  const stones = (seat) =>
    cells.flatMap((one, at) => (one === seat ? cellName(scene.view.board, at) : []));
  return hasMoverWon(`hex 4 first=${stones('first')} second=${stones('second')} next=first`);
}

// prettier-ignore
check('swap', [
  [/force a win/, ({ sceptic, answer }) => (answer === 'Swap') === opensWell(sceptic)],
  [/same position/, ({ sceptic, answer }) => answer === reflected(namesIn(sceptic)[0])],
  [/^Reflected/, (seen) => namesIn(seen.ask)[0] === reflected(namesIn(seen.sceptic).at(-1)) && seen.answer === reflected(namesIn(seen.ask)[1]) && isBlacksWin(seen)],
], [
  [/^The opening/, (_, { text }) => opensWell(text) === text.includes('wins')],
  [/becomes/, (_, { text }) => reflected(namesIn(text)[0]) === namesIn(text)[1]],
]);
