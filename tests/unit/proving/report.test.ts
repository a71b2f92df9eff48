// Each sentence about a rule is read back as a student would read it, and checked by search.
import { describe, expect, test } from 'vitest';
import { activity } from '#activities/conjecture/model.ts';
import { after, asPart } from '#engine/game.ts';
import { indices } from '#engine/iterables.ts';
import { evaluate } from '#engine/prover/formula.ts';
import { parseRule } from '#engine/prover/parse.ts';
import { between, seeded } from '#engine/random.ts';
import { createSearch } from '#engine/search.ts';
import { createValueSearch } from '#engine/values.ts';
import { readConjecture, readLettered } from '#games/lettered.ts';
import { moveByRule } from '#proving/jobs.ts';
import { leftInWords } from '#proving/naming.ts';
import { reportOn } from '#proving/report.ts';
import { smallPositions } from '#proving/smallPositions.ts';
import { marksOf } from '#proving/typeset.ts';

const search = createSearch({ seed: 1, nodes: Infinity });
const searchValue = createValueSearch({ seed: 1, nodes: Infinity });
const truthOf = (position, about) =>
  about === 'losing'
    ? search.solve(position).outcome === 'loss'
    : BigInt(searchValue(asPart(position)).value);
const optionsOf = (position) =>
  [...position.game.moves(position.state)].map((move) => after(position, move));

function randomRule(letters, about, random) {
  const pick = (choices) => choices[between(0, choices.length - 1, random)];
  function term(depth) {
    if (depth === 0) return pick([...letters, ...letters, between(0, 4, random)]);
    const [one, other] = [term(depth - 1), term(between(0, depth - 1, random))];
    // prettier-ignore
    return pick([
      `(${one} + ${other})`, `(${one} - ${other})`, `(${other} - ${one})`, `(${term(0)} xor ${term(0)})`,
      `(${one} mod ${between(2, 5, random)})`, `(2 * ${one})`, `max(${one}, ${other})`, `(-${one})`,
    ]);
  }
  const simple = () =>
    pick([`${term(2)} ${pick(['=', '=', '<', '>=', '!='])} ${term(1)}`, `even(${term(1)})`]);
  if (about === 'value') return term(between(1, 2, random));
  return pick([simple(), `${simple()} or ${simple()}`, `not (${simple()} and ${simple()})`]);
}

const NAME = '(?:a pile of |n = )?([\\d-]+)';

/** Each form of sentence, and whether it is true. */
function readings({ lettered, rule }) {
  const { about } = rule;
  const at = (name) => lettered.at(name.split('-').map(BigInt)).value;
  const says = (position) => evaluate(rule, lettered.pilesOf(position));
  const calls = (name, word) => says(at(name)) === (word === 'losing');
  const gives = (name, value) => says(at(name)) === BigInt(value);
  // Values belong to the game in which a losing move is forbidden.
  const movesFrom = (name) => optionsOf(about === 'value' ? asPart(at(name)) : at(name));
  const leads = (from, to) =>
    movesFrom(from).some((left) => lettered.pilesOf(left).join('-') === to);
  function isSmallest(name) {
    const total = name.split('-').reduce((sum, size) => sum + Number(size), 0);
    const smaller = lettered.letters
      .reduce((lists) => lists.flatMap((list) => indices(total).map((n) => [...list, n])), [[]])
      .filter((sizes) => sizes.reduce((sum, size) => sum + size) < total)
      .map((sizes) => at(sizes.join('-')));
    return smaller.every((position) => says(position) === truthOf(position, about));
  }
  return {
    'Your rule calls @ (\\w+), but it is (\\w+). No counter-example is smaller.': (x, said, is) =>
      calls(x, said) && said !== is && truthOf(at(x), about) === (is === 'losing') && isSmallest(x),
    'Your rule gives @ the value (\\S+), which is not its value. No counter-example is smaller.': (
      x,
      value,
    ) => gives(x, value) && truthOf(at(x), about) !== BigInt(value) && isSmallest(x),
    'You call @ (\\w+). But the game is over, and the player to move has (\\w+).': (
      x,
      said,
      fate,
    ) =>
      calls(x, said) &&
      at(x).game.ending(at(x).state) === (fate === 'won' ? 'win' : 'loss') &&
      (said === 'losing') === (fate === 'won'),
    'You call both @ and @ losing. But one move leads from the first to the second, .*': (x, y) =>
      calls(x, 'losing') && calls(y, 'losing') && leads(x, y),
    'You call @ winning: then find the winning move. .* and no move does.': (x) =>
      calls(x, 'winning') && movesFrom(x).length > 0 && !movesFrom(x).some(says),
    'You give @ the value (\\S+). But it has no move, so its value is 0.': (x, value) =>
      gives(x, value) && value !== '0' && movesFrom(x).length === 0,
    'You give both @ and @ the value (\\S+). But one move leads from the first .*': (x, y, value) =>
      gives(x, value) && gives(y, value) && leads(x, y),
    'You give @ the value (\\d+): then find a move to the value (\\d+). By your rule, there is none.':
      (x, value, lower) =>
        gives(x, value) &&
        BigInt(lower) < BigInt(value) &&
        movesFrom(x).every((left) => says(left) !== BigInt(lower)),
    'You give @ the value (-\\d+). But a value is never negative.': gives,
    'That leaves @, which you call (\\w+).': calls,
    'That leaves @, to which you give the value (\\S+).': gives,
  };
}

const GAMES = [
  'nim a b',
  'nim a b c',
  'nim misere a b',
  'subtraction:2,3 n',
  'subtraction:1,3,4 misere n',
  'subtraction:1,2 a b',
  'wythoff a b',
  'multiheap a b c',
  'twentyone n',
  'twentyone:12,4 n',
];

function* randomQuestions(count) {
  const random = seeded(16);
  for (const position of GAMES) {
    const { letters, game } = readLettered(position).value;
    for (const about of game.isMisere ? ['losing'] : ['losing', 'value'])
      for (let made = 0; made < count; made++)
        yield { position, about, rule: randomRule(letters, about, random) };
  }
}

test('every sentence about a counter-example is true', () => {
  const met = new Set();
  let forms = 0;
  for (const question of randomQuestions(25)) {
    const { verdict, text, lights, first } = reportOn(question);
    if (verdict !== 'refuted') continue;
    const conjecture = readConjecture(question).value;
    const { lettered } = conjecture;
    const breaches = lights.flatMap(({ breach }) => breach ?? []);
    expect(lights.find(({ name }) => name === first).status).toBe('failed');
    const boards = breaches.map(({ position }) =>
      position
        .match(/( \d+)+$/)[0]
        .trim()
        .split(' '),
    );
    const tried = boards.flatMap((sizes) => optionsOf(lettered.at(sizes.map(BigInt)).value));
    const checks = Object.entries(readings(conjecture));
    forms = checks.length;
    for (const sentence of [
      text,
      ...breaches.map((breach) => breach.text),
      ...tried.map((left) => leftInWords(conjecture, left)),
    ]) {
      const patterns = checks.map(([form]) => new RegExp(`^${form.replaceAll('@', NAME)}$`));
      const index = patterns.findIndex((pattern) => pattern.test(sentence));
      const isTrue = checks[index]?.[1](...patterns[index].exec(sentence).slice(1));
      expect(isTrue, `${JSON.stringify(question)}: ${sentence}`).toBe(true);
      met.add(index);
    }
  }
  expect(met.size).toBe(forms);
}, 60_000);

test.each([
  ['nim a b c', 'a^b^c = 0', {}, /^Proved\. .* three piles of any size\. That is not yet “for any/],
  ['twentyone n', 'n % 4 = 0', {}, /^Proved\. Your rule is true for every number from 0 to 21\.$/],
  ['nim a b', 'a * a = b * b', {}, /^Checked up to 200, not proved\. .* a product of piles/],
  ['subtraction:1..6 n', 'n mod 7 = 0', { states: 5 }, /^Unknown\. .* limit of 5 states/],
  ['nim a b', '(a - b) xor a = 0', {}, /^Not read\. .* negative/],
])('%s, %s: the report says exactly what was shown', (position, rule, budget, words) => {
  const { headline, text } = reportOn({ position, about: 'losing', rule }, budget);
  expect(`${headline}. ${text}`).toMatch(words);
});

test('a typeset rule reads back as the same rule', () => {
  const others = ['a = floor(phi * (b - a))', 'a - (b - 1) = a mod (b mod 3) * -2 < 2 * (a * b)'];
  const written = others.map((rule) => ({ position: 'nim a b', about: 'losing', rule }));
  for (const question of [...randomQuestions(25), ...written]) {
    const { lettered, rule } = readConjecture(question).value;
    const shown = marksOf(rule.formula, lettered.letters).map(({ text }) => text);
    expect(parseRule(shown.join(' '), lettered.letters, rule.about).value).toEqual(rule);
  }
});

test.each(GAMES)('the grid of %s is true', (notation) => {
  const lettered = readLettered(notation).value;
  for (const about of lettered.game.isMisere ? ['losing'] : ['losing', 'value']) {
    const cells = smallPositions(
      lettered,
      about,
      lettered.letters.slice(2).map(() => 7),
    ).flat();
    expect(cells.length).toBeGreaterThan(10);
    for (const { sizes, truth } of cells)
      expect(truth).toBe(truthOf(lettered.at(sizes).value, about));
  }
});

describe('a proved rule as an opponent', () => {
  test.each([
    ['nim a b', 'losing', 'a = b'],
    ['nim misere a b', 'losing', '(a = b and a > 1) or a + b = 1'],
    ['subtraction:1,2 a b', 'value', 'a mod 3 xor b mod 3'],
    ['twentyone n', 'losing', 'n mod 4 = 0'],
    ['twentyone n', 'value', '(20 - n) mod 4'],
    ['twentyone n', 'losing', 'n * n * n mod 8 = 0 and n mod 4 != 2'],
  ])('wins whatever can be won in %s, %s %s', (position, about, rule) => {
    const question = { position, about, rule };
    expect(reportOn(question).verdict).toBe('proved');
    const lettered = readLettered(position).value;
    for (const { sizes } of smallPositions(lettered, 'losing', []).flat()) {
      const start = lettered.at(sizes).value;
      if (start.game.ending(start.state)) continue;
      const left = after(start, moveByRule(question, sizes, 1).move);
      expect(truthOf(left, 'losing')).toBe(!truthOf(start, 'losing'));
    }
  });

  test('plays piles of 100 digits', () => {
    const question = { position: 'nim a b', about: 'losing', rule: 'a = b' };
    expect(moveByRule(question, [10n ** 99n, 7n], 1).move).toBe(`p1-${10n ** 99n - 7n}`);
  });
});

describe('a Conjecture', () => {
  const question = { position: 'subtraction:2,5 n', about: 'losing', own: true };
  const mark = (fields, tools = { prove: reportOn }) =>
    activity.grade(question, { ...activity.blank(question), checked: true, ...fields }, tools)
      ?.verdict;

  test.each([
    ['2, 3', 'n mod 5 < 2', 'right'],
    ['{1 and 3}', 'N is even', 'right'],
    ['1..4', 'n ≡ 0 (mod 5)', 'right'],
    ['2, 5', 'n mod 5 < 2', 'wrong'],
    ['', 'n mod 5 < 2', 'wrong'],
    ['1', 'even(n) and n != 1000000000000', 'wrong'],
    ['1', 'even(n * n)', 'unknown'],
  ])('taking %s, marks %s as %s', (amounts, rule, verdict) => {
    expect(mark({ amounts, rule })).toBe(verdict);
  });

  test('takes no verdict from the response, and gives none without the prover', () => {
    expect(mark({ amounts: '1', rule: 'odd(n)', verdict: 'proved' })).toBe('wrong');
    expect(mark({ amounts: '1', rule: 'even(n)' }, {})).toBeUndefined();
  });
});
