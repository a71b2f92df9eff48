// Each formula and shortcut, against the searches that know only the rules.
import * as fc from 'fast-check';

import { describe, expect, test } from 'vitest';
import { answerBySearch, STANDARD_BUDGET } from '#engine/answer.ts';
import { expertAnswer, expertMove, isExpertPerfect } from '#advice/experts.ts';
import { runJob } from '#advice/jobs.ts';
import { after, asPart, formatPosition } from '#engine/game.ts';
import { seeded } from '#engine/random.ts';
import { createValueSearch } from '#engine/values.ts';
import { losingPair, partnerOf, timesPhi } from '#games/wythoff/pairs.ts';
import { AMPLE, at, referenceLines } from '../../support/games.ts';

const solve = (text, budget = AMPLE) => expertAnswer(at(text), budget);
const GOOGOL = 10n ** 99n;

function expectAgreement(text) {
  const position = at(text);
  const [quick, slow] = [expertAnswer(position, AMPLE), answerBySearch(position, AMPLE)];
  expect(slow.complete && quick.complete).toBe(true);
  expect(quick.outcome).toBe(slow.outcome);
  expect(quick.winningMoves.toSorted()).toEqual(slow.winningMoves.toSorted());
  const part = asPart(position);
  expect(quick.grundy).toBe(part && BigInt(createValueSearch(AMPLE)(part).value));
}

const piles = (most, maxLength, minLength = 1) =>
  fc.array(fc.nat(most), { minLength, maxLength }).map((sizes) => sizes.join(' '));
const written = (...pieces) =>
  fc
    .tuple(...pieces.map((piece) => (typeof piece === 'string' ? fc.constant(piece) : piece)))
    .map((all) => all.join(''));
const amounts = fc
  .array(fc.integer({ min: 1, max: 7 }), { minLength: 1, maxLength: 4 })
  .map(String);
const code = fc.stringMatching(/^[04]\.[0-7]{0,3}[1-7]$/);
const rule = fc.constantFrom(' ', ' misere ');
const counting = fc
  .tuple(fc.integer({ min: 2, max: 14 }), fc.integer({ min: 1, max: 5 }), fc.nat(13))
  .map(([target, step, said]) => `twentyone:${target},${step} ${said % target}`);

const GAMES = {
  subtraction: written('subtraction:', amounts, rule, piles(14, 3)),
  octal: written('octal:', code, rule, piles(8, 2)),
  'octal codes that only subtract': written(
    'octal:',
    fc.stringMatching(/^0\.[03]{0,3}3$/),
    rule,
    piles(10, 3),
  ),
  kayles: written('kayles', rule, piles(7, 3)),
  split: written('split', rule, piles(11, 2)),
  circle: written('circle', rule, fc.stringMatching(/^[oo.]{1,12}$/)),
  'full rings': written(
    fc.constantFrom('circle', 'circle:closing'),
    rule,
    fc.integer({ min: 1, max: 13 }),
  ),
  wythoff: written('wythoff', rule, piles(16, 2, 2)),
  multiheap: written(fc.constantFrom('multiheap', 'multiheap:all'), rule, piles(4, 4)),
  pocket: written('pocket', rule, piles(4, 3), ' pocket=', fc.nat(3)),
  twentyone: counting,
};

test.each(Object.keys(GAMES))('%s agrees with the general search', async (name) => {
  await fc.assert(fc.property(GAMES[name], expectAgreement), { numRuns: 120 });
});

test('a sum of different games agrees with a search of the whole table', async () => {
  const part = fc.oneof(
    written('nim ', piles(3, 2)),
    written('subtraction:', amounts, ' ', piles(8, 1)),
    written('octal:', code, ' ', piles(5, 1)),
    written('split ', piles(7, 1)),
    written('circle ', fc.stringMatching(/^[oo.]{1,5}$/)),
    written('wythoff ', piles(3, 2, 2)),
    written('multiheap ', piles(2, 3)),
    written('pocket ', piles(2, 1), ' pocket=', fc.nat(2)),
    fc.constantFrom('chomp 1', 'chomp 2 2', 'chomp 3 1', 'circle:closing 5', 'twentyone 20'),
    counting,
  );
  const sums = fc.array(part, { minLength: 2, maxLength: 3 }).map((parts) => parts.join(' + '));
  await fc.assert(fc.property(sums, expectAgreement), { numRuns: 150 });
});

test('every line of the reference holds', () => {
  const lines = referenceLines();
  const keysOf = (positions) =>
    new Set(
      positions.map((position) =>
        /^(kayles|octal|split|chomp)/.test(position.game.name)
          ? position.game.key(position.state)
          : formatPosition(position),
      ),
    );
  expect(lines).toHaveLength(498);
  for (const { position: text, wins, grundy, winningPositions } of lines) {
    const found = solve(text);
    expect(found.outcome, text).toBe(wins ? 'win' : 'loss');
    if (grundy !== undefined) expect(found.grundy, text).toBe(BigInt(grundy));
    if (text.includes('misere')) expect(found.grundy, text).toBeUndefined();
    const left = found.winningMoves.map((move) => after(at(text), move));
    expect(keysOf(left), text).toEqual(keysOf(winningPositions.map(at)));
  }
});

test.each([
  ['subtraction:1,2,3', '1', 'win', 'loss'],
  ['kayles', '1 1', 'loss', 'win'],
  ['circle', '4', 'loss', 'win'],
  ['wythoff', '1 2', 'loss', 'win'],
  ['multiheap', '1 0 0', 'win', 'loss'],
  ['split', '3', 'win', 'loss'],
])('%s %s has its own answer under each rule, in either order', (game, state, normal, misere) => {
  const outcomes = ['', 'misere', 'misere', ''].map(
    (word) => solve(`${game} ${word} ${state}`).outcome,
  );
  expect(outcomes).toEqual([normal, misere, misere, normal]);
});

test('for values, the losing move of Chomp and of the 21 game is forbidden', () => {
  expect(['chomp 1', 'twentyone 20', 'twentyone 21'].map((text) => solve(text).grundy)).toEqual([
    0n,
    0n,
    undefined,
  ]);
  expect(solve('chomp 1 + twentyone 20')).toMatchObject({ outcome: 'loss', winningMoves: [] });
});

describe('Wythoff’s game', () => {
  const huge = fc.bigInt(1n, GOOGOL);

  test('n times φ is rounded down exactly', async () => {
    // x is below nφ just when x² − nx − n² is negative.
    const excess = (x, n) => x * x - n * x - n * n;
    await fc.assert(
      fc.property(huge, (n) => excess(timesPhi(n), n) < 0n && excess(timesPhi(n) + 1n, n) > 0n),
    );
    expect(timesPhi(102334155n)).toBe(165580140n);
  });

  test('each size is the partner of its partner, in the pair with their gap', async () => {
    await fc.assert(
      fc.property(fc.oneof(huge, fc.bigInt(0n, 50n)), fc.boolean(), (size, misere) => {
        const pair = [size, partnerOf(size, misere)].sort((a, b) => (a < b ? -1 : 1));
        expect(losingPair(pair[1] - pair[0], misere)).toEqual(pair);
      }),
    );
  });

  test('on 100 digits, winning moves leave losing pairs, and the value is out of reach', async () => {
    await fc.assert(
      fc.property(fc.bigInt(GOOGOL, 2n * GOOGOL), (gap) => {
        const [a, b] = losingPair(gap);
        expect(solve(`wythoff ${b} ${a}`)).toMatchObject({ outcome: 'loss', grundy: 0n });
        const found = solve(`wythoff ${a + 7n} ${b + 7n}`);
        expect(found).toMatchObject({ outcome: 'win', grundy: null, complete: true });
        expect(found.winningMoves).toContain('all-7');
      }),
      { numRuns: 20 },
    );
  });
});

describe('with a proved period', () => {
  test.each([
    'kayles',
    'octal:0.137',
    'octal:0.07',
    'subtraction:2,4,7',
    'subtraction:1,3,4 misere',
  ])('%s answers 100 digits as it does a small pile a whole number of periods away', (game) => {
    const everyPeriod = 12n * 17n * 7n;
    for (const size of [200n, 211n, 305n]) {
      const large = at(`${game} ${size + everyPeriod * 10n ** 96n} 5`);
      const [found, small] = [expertAnswer(large, STANDARD_BUDGET), solve(`${game} ${size} 5`)];
      expect([found.outcome, found.grundy]).toEqual([small.outcome, small.grundy]);
      expect(found.winningMoves.length > 0).toBe(found.outcome === 'win');
      for (const move of [found.winningMoves[0], found.winningMoves.at(-1)].filter(Boolean)) {
        expect(expertAnswer(after(large, move), STANDARD_BUDGET).outcome).toBe('loss');
      }
      expect(isExpertPerfect(large)).toBe(true);
    }
  });

  test('skipping through a long row misses no winning move', () => {
    for (const text of [
      'kayles 300 11',
      'kayles 257 15',
      'octal:0.137 290 13',
      'octal:0.07 333 16',
    ]) {
      const position = at(text);
      const [rule, ...sizes] = text.split(' ');
      const values = Array.from({ length: Number(sizes[0]) + 1 }, (_, size) => size);
      const valueOf = new Map(
        values.map((size) => [BigInt(size), solve(`${rule} ${size}`).grundy]),
      );
      const wins = [...position.game.moves(position.state)].filter(
        (move) =>
          after(position, move).state.reduce((sum, size) => sum ^ valueOf.get(size), 0n) === 0n,
      );
      expect(solve(text).winningMoves).toEqual(wins);
    }
  });
});

describe('the opponent', () => {
  test('is perfect on every misère ring up to 24, on the page’s budget', () => {
    for (let size = 1; size <= 24; size++) {
      let position = at(`circle misere ${size}`);
      const random = seeded(size);
      const seat = [2, 3, 4].includes(size) ? 0 : 1;
      expect(isExpertPerfect(position)).toBe(true);
      let turn = 0;
      for (; !position.game.ending(position.state); turn++) {
        const choice = turn % 2 === seat && expertMove(position, 'perfect', STANDARD_BUDGET);
        if (choice) expect(choice.proved).toBe(true);
        position = after(
          position,
          choice ? choice.move : position.game.randomMove(position.state, random),
        );
      }
      expect(turn % 2, `the last of ${size} coins`).toBe(seat);
    }
  });

  test.each([
    'circle misere 36',
    'kayles misere 20 16',
    'multiheap 5 7 9 11',
    'multiheap:all misere 6 7 8 9',
    'chomp 6x5 + wythoff 300 400 + split 5000',
    'octal:0.6 20000',
  ])('proves its move in %s, which the page calls perfect', (text) => {
    expect(isExpertPerfect(at(text))).toBe(true);
    expect(expertMove(at(text), 'perfect', STANDARD_BUDGET).proved).toBe(true);
  });

  test.each([
    ['multiheap 900 800 700', /limit of 2,000 positions/],
    [`split ${GOOGOL}`, /limit of work at [\d,]+ piles, with no period proved/],
    ['circle misere 150', /limit of 2,000 positions/],
    [`kayles misere ${GOOGOL}`, /searched only up to 1,500/],
    ['wythoff 5000 5001 + nim 3', /computed for piles up to 1,000/],
  ])('still moves in %s, which is unknown, and is not called perfect', (text, reason) => {
    const [position, budget] = [at(text), { seed: 1, nodes: 2000 }];
    expect(expertAnswer(position, budget)).toMatchObject({
      outcome: 'unknown',
      reason: expect.stringMatching(reason),
    });
    const { move, proved } = expertMove(position, 'perfect', budget);
    expect(position.game.play(position.state, move).ok).toBe(true);
    expect([proved, isExpertPerfect(position)]).toEqual([false, false]);
  });

  test('plays on when splitting has made more rows than can be typed', () => {
    const position = formatPosition(after(at(`kayles ${'3 '.repeat(1000)}`), 'r1-1at2'));
    const choice = runJob({ kind: 'move', level: 'perfect', position, ...STANDARD_BUDGET });
    expect(choice.proved).toBe(true);
  });
});

test('a part that is out of reach leaves the list of winning moves open', () => {
  const found = solve(`wythoff ${losingPair(GOOGOL).join(' ')} + nim 3`);
  expect(found).toMatchObject({
    outcome: 'win',
    grundy: 3n,
    winningMoves: ['b:p1-3'],
    complete: false,
  });
});

test('a multiple-heap position without its extra move is Nim, at any size', () => {
  expect(solve(`wythoff 0 ${GOOGOL} + nim 3`).grundy).toBe(GOOGOL ^ 3n);
  expect(solve(`wythoff 0 ${GOOGOL} + nim 3`).winningMoves).toHaveLength(1);
  for (const rule of ['', 'misere']) {
    const piles = `0 ${GOOGOL} ${GOOGOL} 5`;
    const [strict, plain] = ['multiheap:all', 'nim'].map((game) =>
      solve(`${game} ${rule} ${piles}`),
    );
    expect(strict.winningMoves).toEqual(plain.winningMoves);
    expect(isExpertPerfect(at(`multiheap:all ${rule} ${piles}`))).toBe(true);
  }
});

test('the clock stops a search for moves, and the list is not called complete', () => {
  let asked = 0;
  const whole = solve('kayles 5 9 40', { ...AMPLE, outOfTime: () => ++asked < 0 });
  const late = asked - 2;
  asked = 0;
  const cut = solve('kayles 5 9 40', { ...AMPLE, outOfTime: () => ++asked > late });
  expect([whole.complete, cut.complete]).toEqual([true, false]);
  expect(cut.outcome).toBe(whole.outcome);
});

test('the tables of a sum’s parts count together towards the reach', () => {
  const parts = ['0.007', '0.0007', '0.00007', '0.016', '0.06', '0.064'];
  const games = parts.map((code) => `octal:${code} 15000`);
  expect(games.map((game) => isExpertPerfect(at(game)))).not.toContain(false);
  expect(isExpertPerfect(at(games.join(' + ')))).toBe(false);
});
