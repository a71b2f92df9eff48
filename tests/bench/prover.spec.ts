import { expect, test } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { bouton, GOLDEN, losing, THEOREMS, value } from '../support/rules.ts';

const MOST_MB = 200;

/** In a fresh process, as in a page's new worker: nothing is warm, and its peak is the prover's. */
function measured(question) {
  const script = `
    import { prove } from ${JSON.stringify(new URL('../../src/games/prove.ts', import.meta.url))};
    const started = process.threadCpuUsage();
    const { verdict } = prove(${JSON.stringify(question)}).value;
    const { user, system } = process.threadCpuUsage(started);
    const mb = Math.round(process.resourceUsage().maxRSS * 1024 / 1e6);
    console.log(JSON.stringify({ verdict, ms: Math.round((user + system) / 1000), mb }));`;
  return JSON.parse(
    String(execFileSync(process.execPath, ['--input-type=module', '--eval', script])),
  );
}

const LARGE = [
  bouton(8),
  losing('subtraction:1..100 n', 'n mod 101 = 0'),
  value('subtraction:1..100 n', 'n mod 101'),
];

for (const [questions, mostMs, verdict] of [
  [THEOREMS, 100, 'proved'],
  [[GOLDEN], 100, 'checked'],
  [LARGE, 1000, 'proved'],
]) {
  for (const question of questions) {
    const title = `${question.position}, ${question.about}`;
    test(`${title} is ${verdict} within ${mostMs} ms`, () => {
      const found = measured(question);
      const share = (used, budget) => `${(used / budget).toFixed(2)} of the budget`;
      console.log(
        `${title}: ${found.ms} ms, ${share(found.ms, mostMs)}; ${found.mb} MB, ${share(found.mb, MOST_MB)}`,
      );
      expect(found.verdict).toBe(verdict);
      expect(found.ms).toBeLessThanOrEqual(mostMs);
      expect(found.mb).toBeLessThan(MOST_MB);
    });
  }
}
