import { expect, test } from 'vitest';
import { claimsARule, faultIn, faultInRule } from '#authoring/claims.ts';
import { facts } from '#authoring/facts.ts';
import { AMPLE, at } from '../../support/games.ts';

test('a true claim holds', () => {
  const claim = { wins: true, only: at('1 3 6 4'), nimSum: 15n, moves: 21n, winningMoves: 1n };
  expect(faultIn(at('1 3 6 11'), claim, AMPLE)).toBeUndefined();
});

test.each([
  ['1 3 5 7', { wins: true }, 'does not win'],
  ['1 3 5 6', { loses: true }, 'does not lose'],
  ['1 3 5 6', { only: at('0 3 5 6') }, 'nim 0 3 5 6, nim 1 2 5 6 and nim 1 3 4 6'],
  ['1 3 5 6', { to: at('1 3 5 5') }, 'Winning moves leave'],
  ['1 3 5 6', { winningMoves: 0n }, 'Winning moves leave'],
  ['1 3 5 6', { nimSum: 0n }, 'The nim-sum is 1'],
  ['1 3 5 6', { moves: 16n }, 'legal moves is 15'],
  ['misere 2 2', { nimSum: 0n }, 'needs normal play'],
  ['hex 2', { draws: true }, 'not a draw'],
  ['1 3 5 6', {}, 'claims nothing'],
])('a false claim about %s fails (%#)', (text, claim, fault) => {
  expect(faultIn(at(text), claim, AMPLE)).toContain(fault);
});

const CROSSED = 'hex 2 first=a1,b2 second=b1,a2';

test.each([
  ['2 5', 'goodMove', 'take 3 from pile 2', 'take 1 from pile 2'],
  ['hex 3', 'badMove', 'a1', 'b2'],
  ['hex 3', 'badMove', 'b1', 'z9'],
  ['2 3', 'reaches', at('1 2'), at('1 1')],
  ['2 3', 'misses', at('1 1'), at('2 2')],
  ['kayles 4', 'reachesValue', 3n, 1n],
  ['kayles 4', 'missesValue', 1n, 2n],
  ['misere 1 1', 'nimSumOfSizes', 0n, 1n],
  ['kayles 4 + nim 4', 'nimSumOfSizes', 0n, 5n],
  ['5 2', 'bundles', '4+1 2', '3+2 2'],
  [CROSSED, 'chain', 'black', 'none'],
])('of %s, one %s holds and another fails', (text, name, truth, falsehood) => {
  expect(faultIn(at(text), { [name]: truth }, AMPLE)).toBeUndefined();
  expect(faultIn(at(text), { [name]: falsehood }, AMPLE)).toMatch(/\w/);
});

test('a painting with a chain on hexagons may have none on squares', () => {
  expect(faultIn(at(CROSSED), { chain: 'none', squares: true }, AMPLE)).toBeUndefined();
});

test('unknown fails a claim, even a true one', () => {
  expect(faultIn(at('30 30'), { loses: true, search: true }, { seed: 1, nodes: 10 })).toContain(
    'unknown',
  );
});

const INPUTS = {
  binary: '11',
  bundlings: '5 | 1 2 3 4',
  pairWithGap: '4',
  colourings: '3',
  drawsOnSquares: '3',
  value: 'kayles 7',
  values: 'kayles 1..5',
  winningSizes: 'subtraction:1,2,3 0..5',
  losingSizes: 'subtraction:1,2,3 0..9',
  period: 'kayles',
  periodFrom: 'kayles',
  valuesToProve: 'kayles',
  firstDifference: 'octal:0.161 | octal:0.36',
};

test('facts come from the engine', () => {
  const found = Object.entries(facts).map(([name, find]) => [
    name,
    find(INPUTS[name] ?? '1 3 6 11').value,
  ]);
  expect(Object.fromEntries(found)).toEqual({
    nimSum: '15',
    matches: '21',
    moves: '21',
    winningMoves: '1',
    winningMove: 'take 7 from pile 4',
    leaves: '1-3-6-4',
    winningPiles: '4',
    bundlings: '2',
    pairWithGap: '6-10',
    binary: '1011',
    colourings: '512',
    drawsOnSquares: '118',
    value: '2',
    values: '1, 2, 3, 1, 4',
    winningSizes: '1, 2, 3 and 5',
    losingSizes: '0, 4 and 8',
    period: '12',
    periodFrom: '71',
    valuesToProve: '168',
    firstDifference: '519',
  });
});

test('“the winning move” is refused where there are three', () => {
  expect(facts.winningMove('1 3 5 6').error).toContain('there are 3');
});

test('a claim with letters is about a rule, and holds only if it is proved', () => {
  const fault = (claim) => faultInRule({ position: 'nim a b', ...claim });
  expect(claimsARule({ position: 'nim a b | nim b a', value: 'a xor b' })).toBe(true);
  expect(claimsARule({ position: 'nim 1 2', value: '3' })).toBe(false);
  expect(fault({ losing: 'a = b' })).toBeUndefined();
  expect(fault({ value: 'a xor b' })).toBeUndefined();
  expect(fault({ losing: 'even(a + b)', refutedBy: at('0 2') })).toBeUndefined();
  expect(fault({ losing: 'even(a + b)', refutedBy: at('1 3') })).toContain('calls nim 0 2 losing');
  expect(fault({ losing: 'a = b', refutedBy: at('0 2') })).toContain('The rule is true');
  expect(fault({ value: 'a + b' })).toContain('gives nim 1 1 the value 2');
  expect(fault({ losing: 'a * a = b * b' })).toContain('not proved');
  expect(fault({ losing: 'a = c' })).toContain('“c” is not a pile');
  expect(fault({})).toContain('Give either');
});
