// How work grows with its input. Each size is measured in the same run, in processor time.
import { expect, test } from '@playwright/test';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { readProgress, writeProgress } from '#formats/progress/file.ts';
import { openStore } from '#progress/store.ts';
import { USUAL_ORDER } from '#formats/worksheet/link.ts';
import { makeSheets } from '#apps/worksheet/sheets.ts';
import { expertAnswer, expertReview } from '#advice/experts.ts';
import { STANDARD_BUDGET } from '#engine/levels.ts';
import { replay } from '#engine/playthrough.ts';
import { unwrap } from '#engine/result.ts';
import { parsePosition } from '#games/notation.ts';
import { GRUNDYS_GAME } from '#games/split/rules.ts';
import { KAYLES } from '#games/kayles/rules.ts';
import { subtractionRule } from '#engine/sequences/rule.ts';
import { firstValues } from '#engine/sequences/sequence.ts';
import { newMatch } from '#gameplay/match.ts';
import { readMatchLink, writeMatchLink } from '#gameplay/matchLink.ts';
import { readFile, writeFile } from '#formats/notebook/file.ts';
import { readLink, writeLink } from '#apps/notebook/links.ts';
import { readRecords } from '#games/hex/records/read.ts';
import { writeSgf } from '#games/hex/records/sgf.ts';
import { button, open } from '../support/browser.ts';
import { cappedCli, RECORD_HEAP_MB } from '../support/cappedCli.ts';
import {
  filled,
  listOf,
  LONG_POSITIONS,
  LONG_RECORDS,
  nines,
  times,
} from '../support/largeInputs.ts';
import { meterOn } from '../support/pageMeter.ts';
import { ownMs } from '../support/processorTime.ts';
import { memoryStorage, siteOn } from '../support/storage.ts';

/** For ten times the input. Linear work gives 10, or somewhat more past the caches, and quadratic 100. */
const MOST_GROWTH = 30;
const SAMPLE_MS = 25;

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

function heldMegabytes() {
  // Buffers are freed only by the collection after the one that finds them dead.
  collectGarbage();
  collectGarbage();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 2 ** 20;
}

/** The least of three means, and the memory that the result holds. */
function measure(work) {
  const samples = listOf(3, () => {
    const started = ownMs();
    let runs = 0;
    for (; ownMs() - started < SAMPLE_MS; runs++) work();
    return (ownMs() - started) / runs;
  });
  const before = heldMegabytes();
  const result = work();
  return { ms: Math.min(...samples), megabytes: Math.max(0, heldMegabytes() - before), result };
}

function expectGrowth(what, sizes, costs, most = MOST_GROWTH) {
  const ratios = costs.slice(1).map(({ ms }, step) => ms / costs[step].ms);
  const figures = costs.map(
    ({ ms, megabytes }, step) =>
      `${sizes[step]}: ${ms.toPrecision(3)} ms, ${megabytes.toFixed(1)} MB`,
  );
  console.log(
    `${what}. ${figures.join('; ')}. Growth ${ratios.map((ratio) => ratio.toFixed(1)).join(', ')}`,
  );
  expect.soft(Math.max(...ratios), `${what}: time`).toBeLessThan(most);
  // Less than 1 MB is lost among the engine's own allocations.
  const [smaller, larger] = costs.slice(-2).map(({ megabytes }) => Math.max(1, megabytes));
  expect.soft(larger / smaller, `${what}: memory`).toBeLessThan(most);
}

const at = (text) => unwrap(parsePosition(text));
const solving = (text) => () => expertAnswer(at(text), STANDARD_BUDGET);
const varied = (count) => listOf(count, (index) => 1 + ((index * 37) % 97)).join(' ');
const bytesOf = (text) => new TextEncoder().encode(text);
const singles = (count) =>
  newMatch('nim 100000 7', { moves: Array(count).fill('p1-1'), opponent: 'person' });

function notebookOf(cells) {
  return {
    title: '',
    cells: listOf(cells, (index) => ({ kind: 'code', source: `nimSum(${index}, 7)` })),
  };
}

function importing(answers, earlier) {
  const attempt = (at) => ({
    outcome: 'tried',
    words: `Answer ${at}.`,
    at,
    state: {},
    opening: {},
  });
  const work = { latest: attempt(5000), others: listOf(earlier, attempt) };
  const progress = {
    work: new Map(listOf(answers, (index) => [`hex/q${index}`, work])),
    figures: new Map(),
    places: new Map(),
    notebooks: new Map(),
  };
  return () =>
    openStore(siteOn(memoryStorage())).import(
      unwrap(readProgress(bytesOf(writeProgress(progress, new Date(0))))),
    );
}

/** The sizes, what to time at a size, and a wider bound where the job itself is more than linear. */
const JOBS = {
  ...Object.fromEntries(
    ['nim', 'nim misere', 'subtraction:1,3,4', 'subtraction:1,3,4 misere', 'kayles', 'split'].map(
      (game) => [
        `Solving piles of ${game}`,
        [[10, 100, 1000], (count) => solving(`${game} ${varied(count)}`)],
      ],
    ),
  ),
  'Solving digits of Nim': [[1, 10, 100], (digits) => solving(times(99, nines(digits)))],
  'Solving digits of Wythoff’s game': [
    [10, 100],
    (digits) => solving(`wythoff ${nines(digits)} 7`),
  ],
  'Solving parts of a sum': [
    [2, 20],
    (count) => solving(times(count, `kayles ${varied(30)}`, ' + ')),
  ],
  'Reading moves of Hex': [[13, 130, 1300], (count) => () => at(`hex 26 ${times(count, 'pass')}`)],
  'Moves in a link, written and read': [
    [200, 2000, 20_000],
    (count) => () => unwrap(readMatchLink(unwrap(writeMatchLink(singles(count))))),
  ],
  'Moves replayed and reviewed': [
    [200, 2000, 20_000],
    (count) => () =>
      expertReview(unwrap(replay(at('100000 7'), singles(count).moves)), STANDARD_BUDGET),
  ],
  'Answers in a progress file': [[50, 500, 5000], (count) => importing(count, 2)],
  // Each is compared with the others, since one may be the start of another.
  'Earlier attempts at one answer': [[10, 100, 1000], (count) => importing(1, count), 150],
  'Cells in a notebook’s file': [
    [10, 100, 1000],
    (count) => () => unwrap(readFile(bytesOf(writeFile(notebookOf(count))))),
  ],
  'Cells in a notebook’s link': [
    [10, 100, 1000],
    (count) => () => unwrap(readLink(unwrap(writeLink(notebookOf(count))), new Map())),
  ],
  'Questions on worksheets': [
    [18, 180],
    (count) => () =>
      makeSheets({
        withKey: true,
        order: {
          ...USUAL_ORDER,
          seed: 1,
          count: Math.min(30, count),
          versions: Math.ceil(count / 30),
        },
      }),
  ],
  'Values of a subtraction game': [
    [1e4, 1e5, 1e6],
    (count) => () => firstValues(subtractionRule([1, 3, 4]), count),
  ],
  'Values of Kayles': [[1e3, 1e4, 1e5], (count) => () => firstValues(KAYLES, count)],
  // Each pile has more splits than the one before.
  'Values of Grundy’s game': [[1e3, 1e4], (count) => () => firstValues(GRUNDYS_GAME, count), 150],
  'Moves in a record, read and saved': [
    [500, 5000, 50_000],
    (count) => () =>
      writeSgf(unwrap(unwrap(readRecords(`(;GM[11]${';B[]'.repeat(count)})`))[0].read())),
  ],
};

for (const [what, [sizes, workAt, most]] of Object.entries(JOBS)) {
  test(what, () =>
    expectGrowth(
      what,
      sizes,
      sizes.map((size) => measure(workAt(size))),
      most,
    ),
  );
}

function openRecord(text) {
  const games = readRecords(text);
  return games.ok && games.value[0].read();
}

for (const [what, shapes, sizes, read] of [
  ['Bytes of a position', LONG_POSITIONS, [13_000, 130_000], parsePosition],
  ['Bytes of a record', LONG_RECORDS, [50_000, 500_000], openRecord],
]) {
  test(what, () => {
    for (const [name, shape] of Object.entries(shapes)) {
      const texts = sizes.map((size) => filled(size, shape));
      expectGrowth(
        `${what}: ${name}`,
        sizes,
        texts.map((text) => measure(() => read(text))),
      );
    }
  });
}

test('Bytes of a record, through the command', () => {
  const sizes = [500_000, 5_000_000];
  const costs = sizes.map((size) => {
    const { status, seconds, megabytes } = cappedCli(
      ['record', '-'],
      filled(size, LONG_RECORDS.passes),
      RECORD_HEAP_MB,
    );
    expect(status).toBe(0);
    return { ms: 1000 * seconds, megabytes };
  });
  expectGrowth('Bytes of a record, through the command', sizes, costs);
});

test('Lines on standard input', () => {
  const sizes = [1000, 10_000, 100_000];
  const costs = sizes.map((count) => {
    const { stdout, seconds, megabytes } = cappedCli(
      ['solve', '--json'],
      times(count, '1 3 6 11', '\n'),
    );
    expect(stdout.split('"wins":true')).toHaveLength(count + 1);
    return { ms: 1000 * seconds, megabytes };
  });
  expectGrowth('Lines on standard input', sizes, costs);
  expect(costs[2].megabytes / costs[0].megabytes, 'no line is kept').toBeLessThan(2);
});

for (const [what, sizes, linkAt] of [
  ['Piles on the Play page', [100, 1000], (count) => `${times(count, 99, '+')}&moves=p1-1`],
  [
    'Moves on the Play page',
    [200, 2000, 20_000],
    (count) => `100000+7&moves=${times(count, 'p1-1', ',')}`,
  ],
]) {
  test(what, async ({ browser }) => {
    const costs = [];
    for (const size of sizes) {
      const page = await browser.newPage();
      const meter = await meterOn(page);
      await open(page, `${process.env.SITE_ADDRESS}play/#${linkAt(size)}&opponent=person`);
      const { seconds, megabytes } = await meter(async () => {
        for (const name of ['Undo', 'Redo', 'Undo', 'Redo']) await button(page, name).click();
        await expect(button(page, 'Redo')).toBeDisabled();
      });
      costs.push({ ms: (1000 * seconds) / 4, megabytes });
      await page.close();
    }
    expectGrowth(`${what}, for each undo or redo`, sizes, costs);
  });
}
