// Every limit of docs/notation.md, from both sides, through the real command under its caps.
import { expect, test } from '@playwright/test';
import { cappedCli, MOST_SECONDS, RECORD_HEAP_MB } from '../support/cappedCli.ts';
import {
  filled,
  KB_128,
  listOf,
  LONG_POSITIONS,
  LONG_RECORDS,
  MB_5,
  nines,
  times,
} from '../support/largeInputs.ts';

function run(args, input, heap) {
  const used = cappedCli(args, input, heap);
  console.log(`${used.seconds.toFixed(1)} s, ${Math.round(used.megabytes)} MB`);
  expect(used.megabytes).toBeLessThan(used.mostMegabytes);
  expect(used.seconds).toBeLessThan(MOST_SECONDS);
  return used;
}

function solve(lines, seconds = 0.1, ...more) {
  const { stdout, status } = run(
    ['solve', '--json', `--seconds=${seconds}`, ...more],
    lines.join('\n'),
  );
  const answers = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(answers).toHaveLength(lines.length);
  expect(status).toBe(answers.some(({ error }) => error) ? 1 : 0);
  return answers;
}

const bothRules = (games) => games.flatMap((game) => [game, `${game} misere`]);
const ON_PILES = bothRules([
  'nim',
  'subtraction:1,3,4',
  'multiheap',
  'multiheap:all',
  'kayles',
  'octal:0.137',
  'split',
]);
const inEach = (games, state) => games.map((game) => (size) => `${game} ${state(size)}`);
const HEX = bothRules(['hex', 'hex:swap']);

/** The limit, how a refusal gives it, and the positions of a given size. */
const LIMITS = {
  piles: [
    1000,
    'limit is 1,000',
    [
      ...inEach(ON_PILES, (count) => times(count, 2)),
      (count) => `pocket ${times(count, 2)} pocket=3`,
      (count) => `nim ${times(500, 2)} + kayles ${times(count - 500, 2)}`,
    ],
  ],
  digits: [
    100,
    'limit is 100',
    [
      ...inEach([...ON_PILES, ...bothRules(['circle:closing'])], nines),
      ...inEach(bothRules(['wythoff']), (digits) => `${nines(digits)} 7`),
      (digits) => `pocket ${nines(digits)} pocket=0`,
      (digits) => `pocket 0 pocket=${nines(digits)}`,
      (digits) => `twentyone:${nines(digits)},3 5`,
      (digits) => `twentyone:${nines(100)},${nines(digits)} 5`,
      (digits) => `nim 1 + kayles ${nines(digits)}`,
    ],
  ],
  'coins in a ring': [
    200,
    'limit is 200',
    [
      ...inEach(bothRules(['circle']), String),
      ...inEach(bothRules(['circle']), (size) => `.${'o'.repeat(size - 1)}`),
    ],
  ],
  'an amount': [
    1000,
    'limit is 1,000',
    [
      (most) => `subtraction:1,${most} ${nines(100)}`,
      (most) => `subtraction:1..${most} misere ${nines(100)}`,
    ],
  ],
  'an octal code': [
    32,
    'limit is 32',
    [
      (digits) => `octal:0.${'7'.repeat(digits)} 500`,
      (digits) => `octal:4.${'7'.repeat(digits)} misere 1500`,
    ],
  ],
  'parts of a sum': [
    26,
    'limit is 26',
    ['nim 5', 'chomp 26x26', 'circle 200', 'wythoff 99 98'].map(
      (part) => (count) => times(count, part, ' + '),
    ),
  ],
  'a side': [
    26,
    /(limit is|1 to) 26/,
    [
      ...inEach(HEX, String),
      ...inEach(['hex', 'chomp'], (side) => `${side}x1`),
      ...inEach(['hex', 'chomp'], (side) => `1x${side}`),
      (side) => `chomp ${side}x${side}`,
      (rows) => `chomp ${times(rows, 2)}`,
    ],
  ],
  'moves of Hex': [
    2000,
    'limit is 2,000',
    inEach(HEX, (moves) => `2 ${times(moves - 4, 'pass')} a1 b1 b2 a2`),
  ],
};

for (const [what, [limit, words, shapes]] of Object.entries(LIMITS)) {
  test(`${what}: ${limit - 1} and ${limit} are answered, and ${limit + 1} is refused`, () => {
    const within = shapes.flatMap((shape) => [shape(limit - 1), shape(limit)]);
    expect(solve(within).flatMap(({ error }) => error ?? [])).toEqual([]);
    for (const { error } of solve(shapes.map((shape) => shape(limit + 1))))
      expect(error).toMatch(words);
  });
}

test('the smallest Hex board is 1×1', () => {
  const [none, one, two] = solve(['hex 0', 'hex 1', 'hex 2'], 10);
  expect(none.error).toContain('from 1 to 26');
  expect([one.wins, two.wins]).toEqual([true, true]);
});

test('past the reach of a method, the answer is unknown and says where the reach ends', () => {
  const reverse = (empty) => `hex misere ${empty}x1`;
  const [near, at, past] = solve(
    [17, 18, 19].map((empty) => reverse(empty)),
    20,
    '--outcome',
  );
  expect([near.wins, at.wins, past.wins]).toEqual([false, false, null]);
  expect(past.reason).toContain('18 empty cells');

  const pins = solve(
    [1499, 1500, 1501].map((size) => `octal:0.2 misere ${size}`),
    20,
  );
  expect(pins.map(({ wins }) => wins)).toEqual([true, false, null]);
  expect(pins[2].reason).toContain('1,500');

  const queens = solve(
    [999, 1000, 1001].map((size) => `wythoff 1 ${size}`),
    20,
  );
  expect(queens.map(({ wins, grundy }) => [wins, grundy])).toEqual([
    [true, 1000],
    [true, 1001],
    [true, null],
  ]);
});

test('the table of values ends at 1,048,575', () => {
  const [at, past] = [2 ** 20 - 1, 2 ** 20].map(
    (size) => solve([`split ${size}`], 280, '--outcome')[0],
  );
  expect(at.wins).toBe(true);
  expect(past).toMatchObject({ wins: null, reason: expect.stringContaining('1,048,576') });
});

test('1,000 winning moves are listed, and no more', () => {
  // Taking any one pin from any row wins, when the pins are odd in number.
  const [near, past] = solve(
    [999, 1001].map((pins) => `octal:0.7 ${pins}`),
    20,
  );
  expect([near.winningMoves.length, near.complete]).toEqual([999, undefined]);
  expect([past.winningMoves.length, past.complete]).toEqual([1000, false]);
});

for (const game of [
  'nim',
  'nim misere',
  'subtraction:1..1000',
  'subtraction:1..1000 misere',
  'kayles',
]) {
  test(`${game} with 999 piles of 100 digits has a winning move in each`, () => {
    const [{ wins, winningMoves }] = solve([`${game} ${times(999, nines(100))}`], 60);
    expect(wins).toBe(true);
    expect(winningMoves.length).toBeGreaterThanOrEqual(999);
  });
}

for (const [what, position] of Object.entries({
  'the general search, on the largest position': `multiheap ${times(1000, nines(100))}`,
  'the general search, on many small piles': `multiheap misere ${times(1000, 9)}`,
  'the general search, on a deep game': `multiheap ${nines(100)} 5 7`,
  'the search for values': `nim 1 + multiheap ${times(999, 4)}`,
  'the search of misère rows': `octal:4.${'7'.repeat(32)} misere 1500`,
  'the Hex solver': 'hex 11 b2 j10',
  'the Hex solver, on a wide board': 'hex 26 b2 y25',
})) {
  test(`${what} stops within its budget, and does not guess`, () => {
    const [{ wins, reason }] = solve([position], 8);
    expect(wins).toBeNull();
    expect(reason).toMatch(/ran out of time|memory limit of 256 MB/);
  });
}

test('128 KB of any shape is read, and one byte more is refused', () => {
  const shapes = Object.entries(LONG_POSITIONS);
  for (const bytes of [KB_128 - 1, KB_128, KB_128 + 1]) {
    const answers = solve(shapes.map(([, shape]) => filled(bytes, shape)));
    for (const [index, [what, [, , , fault]]] of shapes.entries()) {
      const expected = bytes > KB_128 ? 'The limit is 128 KB' : (fault ?? 'no error');
      expect(answers[index].error ?? 'no error', what).toContain(expected);
    }
  }
});

test('128 KB of different ranges of amounts is read', () => {
  const ranges = listOf(14_000, (index) => `${1 + (index % 28)}..${1000 - Math.floor(index / 28)}`);
  expect(solve([`subtraction:${ranges.join(',')} 1001`], 20)[0].wins).toBe(false);
});

test('a line of 200 MB is refused without being kept, and the next is answered', () => {
  const input = Buffer.concat([Buffer.alloc(2e8, '1'), Buffer.from('\n1 2')]);
  const { stdout, stderr, megabytes } = run(['solve'], input, 50);
  expect(stderr).toContain('The limit is 128 KB');
  expect(stdout).toContain('nim 1 2: the player to move wins');
  expect(megabytes).toBeLessThan(190);
});

for (const [what, shape] of Object.entries(LONG_RECORDS)) {
  test(`a record of 5 MB is read, and one byte more is refused: ${what}`, () => {
    const [, , , fault] = shape;
    const { status, stdout, stderr } = run(['record', '-'], filled(MB_5, shape), RECORD_HEAP_MB);
    expect(fault ? stderr : stdout).toContain(fault ?? '"chain":null');
    expect(status).toBe(fault ? 1 : 0);
    expect(run(['record', '-'], filled(MB_5 + 1, shape), 50).stderr).toContain('limit is 5 MB');
  });
}

test('variations nest 1,000 deep, and no deeper', () => {
  const nested = (depth) => `(;GM[11]${'(;B[])(;W[]'.repeat(depth)}${')'.repeat(depth + 1)}`;
  const [near, at, past] = [999, 1000, 1001].map((depth) => run(['record', '-'], nested(depth)));
  expect([near.status, at.status, past.status]).toEqual([0, 0, 1]);
  expect(past.stderr).toContain('The limit is 1,000');
});
