import { expect } from 'vitest';

/**
 * Checks a composed text against claims: a pattern, and the condition under which it is true. The
 * condition is given the case and the pattern's groups. Every word must belong to some claim.
 */
export function truthChecker(claims) {
  const used = new Set();
  function check(text, about) {
    let rest = text;
    for (const [pattern, isTrue = () => true] of claims) {
      rest = rest.replace(new RegExp(pattern, 'g'), (said, ...groups) => {
        used.add(pattern);
        const values = groups
          .slice(0, -2)
          .map((group) => (/^\d+$/.test(group) ? Number(group) : group));
        if (!isTrue(about, ...values)) expect.fail(`“${said}” is false of ${about.name}: ${text}`);
        return '';
      });
    }
    if (rest.trim()) expect.fail(`Nothing checks “${rest.trim()}” in: ${text}`);
  }
  check.unused = () => claims.map(([pattern]) => pattern).filter((pattern) => !used.has(pattern));
  return check;
}

export const numbersIn = (text) => (String(text).match(/\d+/g) ?? []).map(Number);
export const xor = (numbers) => numbers.reduce((sum, number) => sum ^ number, 0);
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
export const same = (one, other) => String(one) === String(other);
