// Rules for the prover's tests and its bench.
const letters = (piles) => [...'abcdefghij'.slice(0, piles)];
const nimSum = (piles) => letters(piles).join(' xor ');

export const bouton = (piles) => ({
  position: `nim ${letters(piles).join(' ')}`,
  about: 'losing',
  rule: `${nimSum(piles)} = 0`,
});

export function misere(piles) {
  const [largest, total] = [`max(${letters(piles).join(', ')})`, letters(piles).join(' + ')];
  return {
    position: `nim misere ${letters(piles).join(' ')}`,
    about: 'losing',
    rule: `(${largest} > 1 and ${nimSum(piles)} = 0) or (${largest} <= 1 and odd(${total}))`,
  };
}

export const losing = (position, rule) => ({ position, about: 'losing', rule });
export const value = (position, rule) => ({ position, about: 'value', rule });

/** What the course shows about piles, where the prover's language can say it. */
export const THEOREMS = [
  losing('nim a b', 'a = b'),
  ...[3, 4].map(bouton),
  ...[2, 3, 4].map(misere),
  value('nim a b c', 'a xor b xor c'),
  losing('subtraction:1,2,3 n', 'n mod 4 = 0'),
  losing('subtraction:1,2,3 misere n', 'n mod 4 = 1'),
  losing('subtraction:1..7 n', 'n mod 8 = 0'),
  losing('subtraction:2,5 n', 'n mod 7 < 2 or n mod 7 = 4'),
  losing('twentyone:101,9 n', 'n mod 10 = 0'),
  losing('subtraction:1..10 n', 'n mod 11 = 0'),
  losing('subtraction:1,3,4 n', 'n mod 7 = 0 or n mod 7 = 2'),
  value('subtraction:1,2,3 n', 'n mod 4'),
  losing('subtraction:1,2,3 a b c', 'a mod 4 xor b mod 4 xor c mod 4 = 0'),
  losing('twentyone n', 'n mod 4 = 0'),
  value('twentyone n', '(20 - n) mod 4'),
];

export const GOLDEN = losing('wythoff a b', 'min(a, b) = floor(phi * (max(a, b) - min(a, b)))');
