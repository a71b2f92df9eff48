import { once } from 'node:events';
import { expect, test } from 'vitest';
import manifest from '../../../package.json' with { type: 'json' };
import { reportInJson } from '#cli/solve.ts';
import { cli, startCli } from '../../support/cli.ts';
import { at } from '../../support/games.ts';

const lines = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

test('joins its words into one position, and prints one line of JSON', () => {
  const { stdout, status } = cli(['solve', 'nim', '1', '3', '6', '11', '--json']);
  expect(stdout).toBe(
    '{"position":"nim 1 3 6 11","wins":true,"grundy":15,"winningMoves":[{"move":"p4-7","position":"nim 1 3 6 4"}]}\n',
  );
  expect(status).toBe(0);
});

test('says who wins, how and why', () => {
  expect(cli(['solve', '1-3-6-11']).stdout).toMatch(
    /player to move wins.*nim-sum is 15.*Take 7 from pile 4/s,
  );
});

test('--outcome gives the winner alone, and misère has no Grundy value', () => {
  expect(lines(cli(['solve', '--json', '--outcome', '2', '2']).stdout)).toEqual([
    { position: 'nim 2 2', wins: false },
  ]);
  expect(lines(cli(['solve', '--json', 'misere 0']).stdout)).toEqual([
    { position: 'nim misere 0', wins: true, winningMoves: [] },
  ]);
});

test('a Grundy value above 2^53 is a decimal string', () => {
  const { stdout } = cli(['solve', '--json'], { input: '9007199254740992\n9007199254740993' });
  expect(lines(stdout).map(({ grundy }) => grundy)).toEqual([9007199254740992, '9007199254740993']);
});

test('lists 1,000 winning moves in full', () => {
  const [{ winningMoves, complete }] = lines(
    cli(['solve', '--json'], { input: `misere ${'1 '.repeat(1000)}` }).stdout,
  );
  expect([winningMoves.length, complete]).toEqual([1000, undefined]);
});

test('a huge position is printed once, not again after each of its winning moves', () => {
  const input = `${'9'.repeat(100)} `.repeat(999);
  const { stdout } = cli(['solve'], { input });
  expect(stdout.match(/^ +Take/gm)).toHaveLength(999);
  expect(stdout.length).toBeLessThan(4 * input.length);
});

test('a bad line gets its error, the others their answers, and the status is 1', () => {
  const { stdout, status } = cli(['solve', '--json'], {
    input: `1 1\n\n2.5\n${'1'.repeat(5e6)}\n3`,
  });
  const [first, bad, long, last] = lines(stdout);
  expect([first.wins, last.wins, status]).toEqual([false, true, 1]);
  expect(bad).toEqual({
    input: '2.5',
    error: expect.stringContaining('“2.5” is not a whole number'),
  });
  expect(long.error).toContain('128 KB');
});

test('says so when standard input is empty', () => {
  expect(cli(['solve'], { input: '\r\n' }).stderr).toContain('held no position');
});

test('a minus sign is the position’s fault, not an unknown option', () => {
  expect(cli(['solve', '1', '-35']).stderr).toContain('“-35” is negative');
});

const TEXT = 'misère 1 1\r\n2 2\r\n';
test.each([
  ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
  ['Latin-1', Buffer.from(TEXT, 'latin1')],
  ['old Mac line ends', Buffer.from(TEXT.replaceAll('\n', ''))],
])('reads a file saved as %s', (_name, input) => {
  const positions = lines(cli(['solve', '--json'], { input }).stdout).map(
    ({ position }) => position,
  );
  expect(positions).toEqual(['nim misere 1 1', 'nim 2 2']);
});

test('answers a line before the next has come', async () => {
  const child = startCli(['solve', '--outcome']);
  child.stdin.write('1 2 3\n');
  const [answer] = await once(child.stdout, 'data');
  child.stdin.end();
  expect(String(answer)).toBe('nim 1 2 3: the player to move loses.\n');
});

test('unknown is null with a reason, and a draw says so', () => {
  const report = (outcome, complete) =>
    JSON.parse(
      reportInJson(at('1'), { outcome, reason: 'Why.', winningMoves: [], complete }, false),
    );
  expect(report('unknown', false)).toMatchObject({ wins: null, reason: 'Why.', complete: false });
  expect(report('draw', true)).toMatchObject({ wins: false, draw: true });
});

test('has --help and --version', () => {
  expect(cli(['--help']).stdout).toContain('nim-and-hex solve');
  expect(cli(['--version']).stdout.trim()).toBe(manifest.version);
});

test.each([
  [['slove'], '“slove” is not a command'],
  [['solve', '--jsno'], '“--jsno” is not an option'],
  [['solve', '1', '--seconds', 'soon'], '--seconds needs a number'],
  [['--port', '70000'], '--port needs a number'],
  [['solve', '--json=1'], '--json takes no value'],
  [['--port'], '--port needs a value'],
  [['export'], 'needs one folder'],
  [['export', 'unused', '--base', '../up'], '--base needs a path'],
])('refuses %j', (args, message) => {
  const { stderr, stdout, status } = cli(args);
  expect(stderr).toContain(message);
  expect([stdout, status]).toEqual(['', 2]);
});
