import { describe, expect, test } from 'vitest';
import { indices } from '#engine/iterables.ts';
import { mex } from '#engine/binary.ts';
import { between, seeded } from '#engine/random.ts';
import { provedPeriod, reduced, valuesToProve } from '#engine/sequences/period.ts';
import { GRUNDYS_GAME } from '#games/split/rules.ts';
import { KAYLES } from '#games/kayles/rules.ts';
import { octalRule, optionsOf, subtractionRule } from '#engine/sequences/rule.ts';
import { createSequence, firstValues, worstWork } from '#engine/sequences/sequence.ts';
import reference from '../../fixtures/sequences.json';
import { plainValues } from '../../support/plainValues.ts';

function ruleNamed(name) {
  const [kind, option] = name.split(':');
  if (kind === 'subtraction') return subtractionRule(option.split(',').map(Number));
  return kind === 'octal' ? octalRule(option) : { kayles: KAYLES, split: GRUNDYS_GAME }[kind];
}

function randomOctal(seed) {
  const random = seeded(seed);
  const digits = indices(between(0, 3, random)).map(() => between(0, 7, random));
  return octalRule(`${seed % 3 === 0 ? 4 : 0}.${digits.join('')}${between(1, 7, random)}`);
}

function randomSubtraction(seed) {
  const random = seeded(seed);
  const amounts = indices(between(1, 5, random)).map(() => between(1, 24, random));
  return subtractionRule([...new Set(amounts)].sort((one, other) => one - other));
}

const firstDifference = (one, other) => one.findIndex((value, size) => value !== other[size]);

test.each(reference)('$rules agrees with the reference', (line) => {
  const rule = ruleNamed(line.rules);
  const values = firstValues(rule, 2000);
  expect([...values.subarray(0, line.values.length)]).toEqual(line.values);
  expect(values.reduce((sum, value) => sum + value)).toBe(line.sumOfFirst2000);
  expect(provedPeriod(rule, values)).toEqual(
    line.period === null ? undefined : { from: line.preperiod, length: line.period },
  );
});

describe('the sparse-space method', () => {
  test('the plain loop that checks it is the mex of the options', () => {
    for (const rule of [GRUNDYS_GAME, ...indices(20).map(randomOctal)]) {
      const values = plainValues(rule, 60);
      const valueOf = ({ leaves }) => leaves.reduce((sum, size) => sum ^ values[size], 0);
      const mexes = indices(60).map((size) => mex([...optionsOf(rule, size)].map(valueOf)));
      expect([...values], rule.name).toEqual(mexes);
    }
  });

  test('agrees with the plain loop on random codes, and keeps within the worst work', () => {
    const shortened = [];
    for (const rule of indices(150).map(randomOctal)) {
      const sequence = createSequence(rule);
      for (const length of [1, 2, 7, 130, 500, 1500]) {
        sequence.grow(length);
        expect(sequence.work(), rule.name).toBeLessThanOrEqual(worstWork(rule, length));
      }
      expect(firstDifference(plainValues(rule, 1500), sequence.values()), rule.name).toBe(-1);
      if (sequence.work() < worstWork(rule, 1500) / 2) shortened.push(rule.name[6]);
    }
    // Otherwise this test might never have left the plain path.
    expect(shortened.length).toBeGreaterThan(20);
    expect(shortened).toContain('4');
  });

  test.each(['split', 'octal:0.16', 'octal:0.106', 'octal:0.104', 'octal:0.56', 'octal:0.36'])(
    'is exact, and saves work, far along %s',
    (name) => {
      const rule = ruleNamed(name);
      const sequence = createSequence(rule);
      sequence.grow(12_000);
      expect(firstDifference(plainValues(rule, 12_000), sequence.values())).toBe(-1);
      expect(sequence.work()).toBeLessThan(0.75 * worstWork(rule, 12_000));
    },
  );

  test('gives the same values and work however often it is paused', () => {
    const [whole, paused] = [createSequence(GRUNDYS_GAME), createSequence(GRUNDYS_GAME)];
    whole.grow(6000);
    while (paused.values().length < 6000) paused.grow(6000, paused.work() + 9999);
    expect([paused.work(), paused.values()]).toEqual([whole.work(), whole.values()]);
  });
});

describe('periods', () => {
  test.each([
    ['kayles', { from: 71, length: 12 }, 168],
    ['octal:0.137', { from: 52, length: 34 }, 175],
  ])('%s has the period %j, proved by %i values', (name, period, needed) => {
    const rule = ruleNamed(name);
    expect(provedPeriod(rule, firstValues(rule, needed))).toEqual(period);
    expect(provedPeriod(rule, firstValues(rule, needed - 1))).toBeUndefined();
  });

  test('one that is called proved holds much further out, and needs every value', () => {
    let proved = 0;
    for (const rule of [...indices(150).map(randomOctal), ...indices(80).map(randomSubtraction)]) {
      const start = firstValues(rule, 200);
      // The first length to claim a period is the likeliest to be wrong.
      const length = indices(201).find((count) => provedPeriod(rule, start.subarray(0, count)));
      if (length === undefined) continue;
      const period = provedPeriod(rule, start.subarray(0, length));
      expect(valuesToProve(rule, period), rule.name).toBe(length);
      const foretold = indices(2000).map((size) => start[reduced(BigInt(size), period)]);
      expect(firstDifference(foretold, plainValues(rule, 2000)), rule.name).toBe(-1);
      proved++;
    }
    expect(proved).toBeGreaterThan(80);
  });

  test('Grundy’s game is never called periodic', () => {
    const values = firstValues(GRUNDYS_GAME, 2 ** 14);
    for (const length of [...indices(1500), 2 ** 14]) {
      expect(provedPeriod(GRUNDYS_GAME, values.subarray(0, length))).toBeUndefined();
    }
    expect(provedPeriod(GRUNDYS_GAME, new Uint32Array(1000))).toBeUndefined();
  });
});
