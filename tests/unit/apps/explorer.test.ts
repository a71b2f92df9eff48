import { describe, expect, test } from 'vitest';
import { indices } from '#engine/iterables.ts';
import { mex } from '#engine/binary.ts';
import { unwrap } from '#engine/result.ts';
import { BLANK, labelsOf, NAMES, withPosition, withTypedArrows } from '#apps/explore/drawing.ts';
import { OPENING, readLink, writeLink } from '#apps/explore/link.ts';
import { valueLeft, valuesReached } from '#apps/explore/wording.ts';
import { dotPaths } from '#ui/plot/plotting.ts';
import { readRule } from '#apps/explore/rules.ts';
import { isException, quickStudy, standIn } from '#apps/explore/study.ts';
import { optionsOf } from '#engine/sequences/rule.ts';
import links from '../../fixtures/links/explorer-v1.json';
import { plainValues } from '../../support/plainValues.ts';

const study = (name, length) => quickStudy(unwrap(readRule(name)), length);

describe('links', () => {
  test.each(links)('$link opens, and is written the same', ({ link, ...expected }) => {
    const read = unwrap(readLink(`#${link}`));
    expect({ ...read, rule: read.rule.name, pile: String(read.pile) }).toEqual({
      drawing: OPENING.drawing,
      ...expected,
    });
    expect(writeLink(read)).toBe(link);
  });

  test.each([
    ['chess', '“chess” is not a rule'],
    ['subtraction:', 'empty'],
    ['subtraction:0,1', '“0” cannot be an amount'],
    ['octal:0.18', '“8”'],
    ['kayles&values=1048577', 'limit of 1,048,576'],
    ['kayles&fold=0', 'In “fold”'],
    ['kayles&pile=-1', 'negative'],
    ['kayles&v=2', 'version “2”'],
    ['kayles&drawing=Az9', '“AZ9”'],
    ['kayles&drawing=Aa1,Ba1', 'two positions on a1'],
    ['kayles&drawing=Aa1&arrows=AB', 'no position B'],
    ['kayles&drawing=Aa1,Bb1&arrows=AB,BA', 'B → A → B'],
  ])('%s is refused with its cause', (link, cause) => {
    expect(readLink(link).error).toContain(cause);
  });
});

describe('a study', () => {
  test('calls a period seen until it is proved', () => {
    const period = { from: 71, length: 12 };
    expect(study('kayles', 60).seen).toBeUndefined();
    expect([study('kayles', 167).seen, study('kayles', 167).proved]).toEqual([period, undefined]);
    expect([study('kayles', 168).seen, study('kayles', 168).proved]).toEqual([undefined, period]);
    expect(standIn(study('kayles', 167), 10n ** 99n)).toBeUndefined();
    expect(standIn(study('kayles', 168), 10n ** 99n)).toBe(76);
  });

  test('never shows a repeat in Grundy’s game', () => {
    for (const length of indices(300)) {
      const { seen, proved } = study('split', length + 1);
      expect(seen ?? proved).toBeUndefined();
    }
  });

  test('fills a long range from a proved period, exactly', () => {
    const { rule, values } = study('octal:0.137', 2 ** 20);
    expect(values).toHaveLength(2 ** 20);
    expect(values.slice(0, 9000)).toEqual(plainValues(rule, 9000));
  });

  test('finds the fourteen exceptions of Kayles', () => {
    const kayles = study('kayles', 200);
    expect(indices(200).filter((size) => isException(kayles, size))).toEqual([
      0, 3, 6, 9, 11, 15, 18, 21, 22, 28, 34, 39, 57, 70,
    ]);
  });

  test.each(['split', 'octal:4.156', 'subtraction:2,5,7'])('counts the moves of %s', (name) => {
    const found = study(name, 80);
    for (const size of indices(80)) {
      const left = [...optionsOf(found.rule, size)].map((option) => valueLeft(found, option));
      const reached = valuesReached(found, size);
      expect(
        reached.flatMap(({ example, moves }) => Array(moves).fill(valueLeft(found, example))),
      ).toEqual(left.sort((one, other) => one - other));
      expect(mex(reached.map(({ value }) => value))).toBe(found.values[size]);
    }
  });

  test('is plotted with its zeros apart, however many values share a dot', () => {
    const values = new Uint32Array(2 ** 20).fill(1);
    [values[0], values[9]] = [0, 5000];
    const paths = dotPaths(values, { first: 0, count: 2 ** 20 }, 5000);
    expect(paths.map((path) => path.match(/M/g).length)).toEqual([1, 2]);
  });
});

describe('a drawing', () => {
  test('is labelled by mex', () => {
    expect([...'ABCDEF'].map(labelsOf(OPENING.drawing))).toEqual([3, 1, 0, 2, 1, 0]);
  });

  test('takes typed arrows, and refuses a loop by name', () => {
    const chain = unwrap(withTypedArrows(BLANK, 'a to b, B->C; cd.'));
    expect(chain.arrows).toEqual(['AB', 'BC', 'CD']);
    expect(withTypedArrows(chain, 'D → B').error).toContain('D → B → C → D');
    expect(withTypedArrows(chain, 'A to A').error).toContain('loop A → A.');
  });

  test('has a limit', () => {
    const full = NAMES.reduce((drawing) => unwrap(withPosition(drawing)), BLANK);
    expect(withPosition(full).error).toContain('at most 20 positions');
  });
});
