import { expect, test } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { GRUNDYS_GAME } from '#games/split/rules.ts';
import { firstValues, MOST_VALUES } from '#engine/sequences/sequence.ts';
import { plainValues } from '../support/plainValues.ts';

/** In processor time, which other work on the machine disturbs least. */
function timed(find) {
  const started = process.cpuUsage();
  const values = find(GRUNDYS_GAME, 2 ** 18);
  return { values, ms: Math.round(process.cpuUsage(started).user / 1000) };
}

test('2^18 values of Grundy’s game come 8 times as fast as by the plain mex loop', () => {
  const [sparse, plain] = [timed(firstValues), timed(plainValues)];
  const ratio = plain.ms / sparse.ms;
  console.log(`2^18 values: sparse ${sparse.ms} ms, plain ${plain.ms} ms, ${ratio.toFixed(1)}×`);
  expect(sparse.values).toHaveLength(2 ** 18);
  expect(plain.values.findIndex((value, size) => value !== sparse.values[size])).toBe(-1);
  expect(ratio).toBeGreaterThanOrEqual(8);
});

test('2^20 values of Grundy’s game fit in 64 MB', () => {
  const source = (name) =>
    JSON.stringify(new URL(`../../src/engine/sequences/${name}`, import.meta.url));
  // The peak of a fresh process, less what Node itself held before the first value.
  const script = `
    import { GRUNDYS_GAME } from ${source('rule.ts')};
    import { firstValues, MOST_VALUES } from ${source('sequence.ts')};
    const [before, started] = [process.memoryUsage.rss(), process.cpuUsage()];
    const { length } = firstValues(GRUNDYS_GAME, MOST_VALUES);
    const bytes = 1024 * process.resourceUsage().maxRSS - before;
    console.log(JSON.stringify({ length, bytes, ms: Math.round(process.cpuUsage(started).user / 1000) }));`;
  const output = execFileSync(process.execPath, ['--input-type=module', '--eval', script]);
  const { length, bytes, ms } = JSON.parse(String(output));
  console.log(`2^20 values: ${(bytes / 1e6).toFixed(1)} MB at the peak, in ${ms} ms`);
  expect(length).toBe(MOST_VALUES);
  expect(bytes).toBeLessThan(64e6);
});
