import { expect, test } from 'vitest';
import { cli } from '../../support/cli.ts';
import { fixture, fixturePath } from '../../support/records.ts';

test('record prints the end of the main line', () => {
  expect(cli(['record', fixturePath('old-hexgui.sgf')])).toMatchObject({
    stdout:
      '{"columns":3,"rows":3,"firstPlayerCells":["c1","b2","b3"],"secondPlayerCells":["a2","a3"],"chain":"first"}\n',
    stderr: '',
    status: 0,
  });
});

test('record reads standard input, and says that it took the first of several games', () => {
  const input = Buffer.from(`\uFEFF${fixture('little-golem.txt')}`, 'utf16le');
  const { stdout, stderr, status } = cli(['record', '-'], { input });
  expect(JSON.parse(stdout)).toMatchObject({ firstPlayerCells: ['c4'], chain: null });
  expect([stderr, status]).toEqual(['The file holds 2 games. Taking the first.\n', 0]);
});

test('record --sgf prints every game, and reads what it printed unchanged', () => {
  const { stdout, stderr } = cli(['record', fixturePath('little-golem.txt'), '--sgf']);
  expect([stdout.match(/\(;FF\[4\]GM\[11\]/g).length, stderr]).toEqual([2, '']);
  expect(cli(['record', '--sgf', '-'], { input: stdout }).stdout).toBe(stdout);
});

test.each([
  [['-', '--sgf'], '(;GM[1])', 'record of Go', 1],
  [[], '', 'needs one file', 2],
  [['a.sgf', 'b.sgf'], '', 'needs one file', 2],
  [[fixturePath('missing.sgf')], '', 'no such file', 1],
  [[fixturePath('')], '', 'It is a folder', 1],
  [['-'], '(;GM[11];B[a1', 'cut off', 1],
  [['-'], ' '.repeat(6e6), '5 MB', 1],
])('misuse %# of record names its cause', (args, input, cause, status) => {
  expect(cli(['record', ...args], { input })).toMatchObject({
    stdout: '',
    stderr: expect.stringContaining(cause),
    status,
  });
});

test('the help has record', () => {
  expect(cli(['--help']).stdout).toContain('nim-and-hex record FILE');
});
