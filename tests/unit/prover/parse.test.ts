import { expect, test } from 'vitest';
import { evaluate } from '#engine/prover/formula.ts';
import { parseRule } from '#engine/prover/parse.ts';
import { between, seeded } from '#engine/random.ts';
import { readConjecture, readLettered } from '#games/lettered.ts';

const read = (text, about = 'losing') => parseRule(text, ['a', 'b', 'c'], about);

test.each([
  ['A ⊕ B ^ c == 0', '((a xor b) xor c) = 0'],
  ['a%4≠1 && b≤2 || !(c≥3)', '((a mod 4) != 1 and b <= 2) or (not c >= 3)'],
  ['2a + 3(b − 1) = 2max(a, c)', '2 * a + 3 * (b - 1) = 2 * max(a, c)'],
  ['a + 1 xor b = c', '((a + 1) xor b) = c'],
  ['2a mod 3 = a - b - c', '((2 * a) mod 3) = ((a - b) - c)'],
  ['not a = b and b = c', '(not (a = b)) and (b = c)'],
  ['a ≡ b + 1 (mod 4)', 'a mod 4 = (b + 1) mod 4'],
  ['a ≡ 1 (mod 4)', 'a mod 4 = 1 mod 4'],
  ['a + b IS EVEN.', 'even(a + b)'],
  ['ａ＝［ｂ］', 'a = b'],
  ['a = ⌊φb⌋', 'a = floor(phi * b)'],
  ['a = floor((b - c) * phi)', 'a = floor(phi * (b - c))'],
  ['a ^ 1 = b', 'a xor 1 = b'],
])('%s is read as %s', (typed, plain) => {
  expect(read(plain).ok).toBe(true);
  expect(read(typed)).toEqual(read(plain));
});

test.each([
  ['a = b = c', false],
  ['a < b < c', true],
  ['(a - c) mod 3 = 2', true],
  ['-a mod 4 = 1', true],
  ['odd(a - b - c)', true],
  ['min(a - b, c) = -2 and max(a, b, c) = 7', true],
  ['a xor b = 6', true],
  ['c mod (b - a - 2) = 7', true],
  ['floor(phi * b) = 8 and floor(phi * -b) = -9', true],
])('at 3-5-7, %s is %s', (typed, truth) => {
  expect(evaluate(read(typed).value, [3n, 5n, 7n])).toBe(truth);
});

test('the golden ratio is exact on Fibonacci numbers of 100 digits, where it is nearest to whole', () => {
  const rule = read('floor(phi * a)', 'value').value;
  for (let [at, one, next] = [1, 1n, 1n]; at < 480; [at, one, next] = [at + 1, next, one + next])
    expect(evaluate(rule, [one])).toBe(at % 2 === 1 ? next : next - 1n);
});

test.each([
  ['', '', 'Expected a number or a pile.'],
  ['a = ', '', 'Expected a number or a pile at the end.'],
  ['a + * b = 0', '*', 'Expected a number or a pile, but found “*”.'],
  ['(a = b', '', 'Expected “)”'],
  ['a = b)', ')', 'closes no bracket'],
  ['a = D', 'D', 'The piles are a, b and c.'],
  ['ab = 1', 'ab', 'Put a sign between the piles'],
  ['a = b c', 'c', '“and”, “or” or the end'],
  ['a xor b', 'a xor b', 'Compare it with something'],
  ['a = 1 or 2', '2', 'Compare it with something'],
  ['(a = b) + 1 = c', '(a = b)', 'a number is needed'],
  ['a < 2^10', '2^10', 'could be a power or a nim-sum'],
  ['a² = b', '²', 'no powers'],
  ['a / 2 = b', '/', 'no division'],
  ['a = 1.5', '1.5', 'not a whole number'],
  ['a mod (1 - 1) = 0', '(1 - 1)', 'Divide by 1 or more'],
  ['a mod 2b = 0', 'b', 'Expected'],
  ['a = phi * b', 'phi', 'floor(phi * x)'],
  ['a = floor(phi * b + 1)', '+', 'floor(phi * x)'],
  ['a = 😀', '😀', 'Expected a number or a pile'],
  ['constructor(a) = 0', 'constructor', 'not a word that a rule can use'],
  [`a = ${'9'.repeat(101)}`, '9'.repeat(101), 'The limit is 100'],
])('in %s, the slip is at “%s”', (typed, underlined, cause) => {
  const { from, to, error } = read(typed);
  expect([typed.slice(from, to), error]).toEqual([underlined, expect.stringContaining(cause)]);
});

test('length and depth have limits', () => {
  expect(read(`a = ${'1+'.repeat(1000)}1`).error).toContain('2,000 characters');
  for (const opening of ['(', '-', 'not ', 'min(', '⌊φ'])
    expect(read(`${opening.repeat(400)}a`).error).toContain('nested too deeply');
});

test('any jumble is read or refused, and a slip lies within it', () => {
  const pieces = 'a b 2 0 ( ) , + - * ^ mod = < not and or is odd min floor phi ⌊ ⌋'.split(' ');
  const random = seeded(1);
  const piece = () => pieces[between(0, pieces.length - 1, random)];
  for (let round = 0; round < 5000; round++) {
    const typed = Array.from({ length: between(1, 6, random) }, piece).join(' ');
    const { ok, value, from, to } = read(typed, 'value');
    if (ok) expect(typeof evaluate(value, [1n, 0n, 2n])).toBe('bigint');
    else expect(from >= 0 && from <= to && to <= typed.length, typed).toBe(true);
  }
});

test.each([
  ['NIM Misère (X, Y)', 'nim misere x y'],
  ['a-b-c', 'nim a b c'],
  ['subtraction:1..3 n', 'subtraction:1,2,3 n'],
  ['multiheap:all a b c', 'multiheap:all a b c'],
  ['twenty one n', 'twentyone n'],
  ['twentyone:31,4 n', 'twentyone:31,4 n'],
])('the position %s prints as %s', (typed, notation) => {
  expect(readLettered(typed).value.notation).toBe(notation);
});

test.each([
  ['', 'a letter of its own'],
  ['nim 1 2', 'a letter of its own'],
  ['nim a 0', 'a letter of its own'],
  ['nim a a', '“a” names two piles'],
  ['nim a b c d e f g h i j k', 'limit is 10'],
  ['kayles n', '“kayles” is not a game that the prover knows'],
  ['subtraction:1..k 5', 'Only a pile can be a letter'],
  ['wythoff a b c', 'wythoff takes two'],
  ['twentyone a b', 'twentyone n'],
  ['twentyone misere n', 'takes no “misere”'],
])('the position “%s” is refused', (typed, cause) => {
  expect(readLettered(typed).error).toContain(cause);
});

test('a misère game has no values', () => {
  expect(readConjecture({ position: 'nim misere a', about: 'value', rule: 'a' }).error).toContain(
    'no Grundy values',
  );
});
