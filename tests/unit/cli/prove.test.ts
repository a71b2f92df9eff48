import { expect, test } from 'vitest';
import { pairName } from '#games/hex/pairing.ts';
import { cli } from '../../support/cli.ts';
import { shortSidePairs } from '../../support/pairings.ts';

const prove = (position, pairs, ...more) => cli(['prove', position, '--pairs', pairs, ...more]);

test('a pairing is proved, or refuted by an attack', () => {
  expect(prove('hex 3 b2', 'b1-c1 a3-b3', '--json')).toMatchObject({
    stdout: '{"verdict":"proved"}\n',
    status: 0,
  });
  expect(prove('hex 3 b2', 'b1-c1', '--json')).toMatchObject({
    stdout: '{"verdict":"refuted","attack":["a3","b3","c2"]}\n',
    status: 0,
  });
  expect(prove('hex 3 b2', 'b1-c1 a3-b3').stdout).toContain('White wins against every defence');
  expect(prove('hex 2', '').stdout).toContain('White makes a chain with');
});

test('a search that runs out of time says unknown', () => {
  const pairs = shortSidePairs(25).map((pair) => pairName({ columns: 25, rows: 26 }, pair));
  const { stdout, status } = prove('hex 25x26', pairs.join(' '), '--json', '--seconds', '0.05');
  expect([JSON.parse(stdout).verdict, status]).toEqual(['unknown', 0]);
});

test.each([
  ['hex 3 b2', 'b1', '“b1” is not a pair'],
  ['hex 3 b2', 'b1-d1', '“d1” is off the board'],
  ['hex 3 b2', 'b1-b1', 'with itself'],
  ['hex 3 b2', 'b1-b2', '“b2” holds a stone'],
  ['hex 3 b2', 'b1-c1 c1-c2', '“c1” is in two pairs'],
  ['nim 1 2', 'a1-a2', 'needs a Hex position'],
  ['hex misere 3 b2', 'b1-c1', 'Reverse Hex'],
  ['hex:swap 3 b2', 'b1-c1 a3-b3', 'may still swap'],
])('%s with the pairs %s is refused', (input, pairs, cause) => {
  const { stdout, status } = prove(input, pairs, '--json');
  expect([JSON.parse(stdout), status]).toEqual([
    { input, error: expect.stringContaining(cause) },
    1,
  ]);
});

test('prove with no pairs is a misuse', () => {
  expect(cli(['prove', 'hex 3 b2'])).toMatchObject({
    stderr: expect.stringContaining('--pairs'),
    status: 2,
  });
});

test.each([
  [
    'nim a b c',
    '--losing',
    'a ⊕ b ⊕ c = 0',
    { verdict: 'proved', scope: 'three piles of any size' },
  ],
  ['nim a b', '--value', 'a + b', { verdict: 'refuted', counterexample: 'nim 1 1' }],
  ['nim a b', '--losing', 'a * a = b * b', { verdict: 'checked', upTo: 200 }],
  ['nim a', '--losing', 'a mod 1000000007 = 0', { verdict: 'unknown', reason: expect.any(String) }],
])('%s %s %s has a verdict', (position, flag, rule, report) => {
  const { stdout, status } = cli(['prove', position, flag, rule, '--json']);
  expect([JSON.parse(stdout), status]).toMatchObject([report, 0]);
});

test('a false rule is explained in words', () => {
  expect(cli(['prove', 'nim', 'a', 'b', '--losing', 'a = 1']).stdout).toBe(`nim a b: refuted.
  The rule calls nim 0 0 winning, but the player to move loses. There is no smaller counter-example.
  The game is over at nim 0 0, and it is not winning.
  It calls both nim 1 1 and nim 1 0 losing, but they are one move apart.
  It calls nim 0 1 winning, but calls none of its options losing.
`);
});

test('a slip in a rule is pointed at, and two claims are a misuse', () => {
  const args = ['prove', 'nim a b', '--losing', 'a < 2^10'];
  expect(cli(args)).toMatchObject({
    stderr: expect.stringContaining('a < 2^10\n      ^^^^\n'),
    status: 1,
  });
  const { stdout, status } = cli([...args, '--json']);
  expect([JSON.parse(stdout), status]).toEqual([
    { input: 'nim a b', error: expect.stringContaining('“2^10”') },
    1,
  ]);
  expect(cli([...args, '--value', 'a']).status).toBe(2);
});
