import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { after } from '#engine/game.ts';
import { drawingOf } from '#engine/prover/drawing.ts';
import { evaluate } from '#engine/prover/formula.ts';
import { strategyOf } from '#engine/prover/strategy.ts';
import { bigBelow, seeded } from '#engine/random.ts';
import { readConjecture } from '#games/lettered.ts';
import { prove } from '#games/prove.ts';
import { bouton, GOLDEN, losing, misere, THEOREMS, value } from '../../support/rules.ts';

const REFERENCE = readFileSync(new URL('../../fixtures/conjectures.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

const totalOf = (position) =>
  String(position.match(/(?<= )\d+/g).reduce((sum, size) => sum + BigInt(size), 0n));
const HUGE = 10n ** 100n - 3n;

test.each(REFERENCE)('reference %#: $position is $verdict', ({ position, ...line }) => {
  const question = line.value ? value(position, line.value) : losing(position, line.losing);
  const { verdict, counterexample } = prove(question).value;
  expect([verdict, counterexample && totalOf(counterexample)]).toEqual([
    line.verdict,
    line.leastTotal,
  ]);
});

test.each([
  ...THEOREMS,
  bouton(8),
  misere(6),
  losing('subtraction:1..100 n', 'n mod 101 = 0'),
  value('subtraction:1..100 n', 'n mod 101'),
  losing(`twentyone:${HUGE},3 n`, 'n mod 4 = 0'),
  losing('nim a b', `a + ${HUGE} = b + ${HUGE}`),
  losing('nim a b', 'a >= b and (a - b) xor 1 = 1'),
  // Every position of this game can be tried, so even a product is proved.
  losing('twentyone n', 'n * n mod 16 = 0'),
])('$position: $rule is proved', (question) => {
  const held = { status: 'held' };
  expect(prove(question).value).toMatchObject({
    verdict: 'proved',
    obligations: { ends: held, every: held, some: held },
  });
});

test('a proof says what it covers, as plain data', () => {
  const scopes = [bouton(3), bouton(1), GOLDEN, losing('twentyone n', 'n mod 4 = 0')].map(
    (question) => prove(question).value.scope,
  );
  expect(scopes).toEqual([
    'three piles of any size',
    'one pile of any size',
    'two piles of up to 200 in all',
    'every number from 0 to 21',
  ]);
  const proof = prove(value('nim a b', 'a + b'));
  expect(JSON.parse(JSON.stringify(proof))).toStrictEqual(proof);
});

test.each([10n ** 12n + 5n, HUGE])('a rule that is wrong only at %s is refuted there', (size) => {
  const [position, next] = [size, size + 1n].map((one) => `subtraction:1 ${one}`);
  expect(prove(losing('subtraction:1 n', `even(n) or n = ${size}`)).value).toMatchObject({
    counterexample: position,
    says: 'losing',
    obligations: { every: { position, move: 'p1-1' }, some: { status: 'held' } },
  });
  expect(prove(value('nim a', `max(a, min(2a - ${size}, a + 1))`)).value).toMatchObject({
    counterexample: next.replace('subtraction:1', 'nim'),
    obligations: { some: { missing: String(size + 1n) } },
  });
});

test('an obligation can fail where the rule is right', () => {
  // A pile of 1 does win, but only by moving to 0, which this rule leaves out.
  expect(prove(losing('nim a', 'a = 5')).value).toMatchObject({
    counterexample: 'nim 0',
    obligations: { some: { position: 'nim 1', says: 'winning' } },
  });
});

test('in a long counting game, the counter-example is the least number, and not the last', () => {
  const game = `twentyone:${HUGE},3`;
  expect(prove(losing(`${game} n`, 'n mod 4 = 0 and n < 1000000000000')).value).toMatchObject({
    counterexample: `${game} 1000000000000`,
    obligations: { some: { position: `${game} 999999999997` } },
  });
});

test('what cannot be decided is refuted or checked, and never proved', () => {
  expect(prove(GOLDEN).value).toMatchObject({ verdict: 'checked', upTo: 200 });
  expect(prove(losing('nim a b', 'a = b and a * b != 10201')).value.verdict).toBe('checked');
  expect(prove(losing('nim a b', 'a = b and a * b != 10000')).value.counterexample).toBe(
    'nim 100 100',
  );
  expect(prove(losing('nim a b', 'a mod b = 0')).value.counterexample).toBe('nim 0 1');
});

test.each([
  [{ states: 3 }, 'limit of 3 states'],
  [{ outOfTime: () => true }, 'out of time'],
])(
  'past a budget the verdict is unknown, unless a small position refutes (%#)',
  (budget, cause) => {
    expect(prove(losing('subtraction:1..4 n', 'n mod 5 = 0'), budget).value).toMatchObject({
      verdict: 'unknown',
      reason: expect.stringContaining(cause),
      obligations: { every: { status: 'unknown' } },
    });
    expect(prove(losing('subtraction:1..4 n', 'n mod 7 = 0'), budget).value.counterexample).toBe(
      'subtraction:1,2,3,4 5',
    );
  },
);

test('the trial of small positions obeys the clock too', () => {
  expect(prove(GOLDEN, { outOfTime: () => true }).value).toMatchObject({
    verdict: 'unknown',
    upTo: 1,
  });
});

test('a huge modulus stops at the prover’s own limit', () => {
  expect(prove(losing('nim a', `a mod ${HUGE} = 0`)).value.reason).toMatch(/limit/);
});

test.each([
  ['(a - b) xor 0 = 0', 'nim 0 1'],
  ['a = b or (1000000 - a) xor b < 0', 'nim 1000001 0'],
  ['(a * b - 1) xor 1 = 0', 'nim 0 0'],
])('%s has no meaning at %s', (rule, position) => {
  expect(prove(losing('nim a b', rule)).error).toContain(`At ${position}, `);
});

test.each(THEOREMS)('$position: $rule gives a winning move whenever there is one', (question) => {
  const conjecture = readConjecture(question).value;
  const { lettered, rule } = conjecture;
  const strategy = strategyOf(conjecture).value;
  const isLost = (piles) => [true, 0n].includes(evaluate(rule, piles));
  const random = seeded(1);
  const limits = lettered.at(lettered.letters.map(() => HUGE)).ok ? [3n, 20n, HUGE] : [21n];
  for (let round = 0; round < 30; round++) {
    const piles = lettered.letters.map(() => bigBelow(limits[round % limits.length], random));
    const position = lettered.at(piles).value;
    const move = strategy(piles);
    if (isLost(piles) || position.game.ending(position.state)) expect(move).toBeUndefined();
    else expect(isLost(lettered.pilesOf(after(position, move)))).toBe(true);
  }
});

test('a drawing is the smallest automaton, and accepts just what the rule does', () => {
  const drawn = (question) => drawingOf(readConjecture(question).value);
  expect(drawn(losing('nim a b', 'a = b')).value.states).toEqual([
    { accepts: true, isDead: false, next: { '00': 0, '01': 1, 10: 1, 11: 0 } },
    { accepts: false, isDead: true, next: { '00': 1, '01': 1, 10: 1, 11: 1 } },
  ]);
  expect(drawn(losing('nim a', 'a mod 7 = 0')).value.states).toHaveLength(7);

  const { states } = drawn(value('nim a b', '2a mod 3')).value;
  for (let all = 0; all < 512; all++) {
    const numbers = [all & 7, (all >> 3) & 7, all >> 6];
    const columns = [0, 1, 2].map((place) => numbers.map((one) => (one >> place) & 1).join(''));
    const end = columns.reduce((state, column) => states[state.next[column]], states[0]);
    expect(end.accepts).toBe((2 * numbers[0]) % 3 === numbers[2]);
  }
  for (const large of [bouton(6), losing('nim a', 'a mod 101 = 0')])
    expect(drawn(large).error).toContain('too many to draw');
  expect(drawn(GOLDEN).error).toContain('golden ratio');
});
