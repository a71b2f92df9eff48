// The limits again, through each page that takes the input.
import { writeFileSync } from 'node:fs';
import { deflateRawSync } from 'node:zlib';
import { button, expect, hurry, open, sizes, test as base } from '../support/browser.ts';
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
import { meterOn } from '../support/pageMeter.ts';

/** Only nets. A phone is several times slower, so the figures that are printed matter more. */
const MOST_SECONDS_A_STEP = 5;
const MOST_HEAP_MB = 400;

const test = base.extend({
  /** Does one step, and holds the page's own thread to its share of processor time and memory. */
  async capped({ page }, use) {
    const meter = await meterOn(page);
    await use(async (what, step) => {
      const { seconds, megabytes } = await meter(step);
      console.log(`${what}: ${seconds.toFixed(2)} s, ${Math.round(megabytes)} MB`);
      expect.soft(seconds, what).toBeLessThan(MOST_SECONDS_A_STEP);
      expect.soft(megabytes, what).toBeLessThan(MOST_HEAP_MB);
    });
  },
});

const error = (page) => page.locator('.error').first();
const status = (page) => page.locator('.status').first();
const follow = (page, link) => page.evaluate((hash) => void (location.hash = hash), link);

/** From disk, since Playwright decodes a buffer on the very thread that is being measured. */
async function choose(page, text) {
  const path = test.info().outputPath('large');
  writeFileSync(path, text);
  await page.locator('[type="file"]').setInputFiles(path);
}

async function enter(page, label, text) {
  const box = page.getByLabel(label).last();
  await box.fill(text);
  await box.press('Enter');
}

/** The position at a size, the limit, a move there, and the refusal of one more. */
const GAMES = {
  'piles of Nim': [(count) => times(count, nines(100)), 1000, '1 from 1', '1,000'],
  'piles, with every amount': [
    (count) => `subtraction:1..1000 ${times(count, nines(100))}`,
    1000,
    '1 from 1',
    '1,000',
  ],
  'multiple heaps': [(count) => `multiheap ${times(count, nines(100))}`, 1000, '1 from 1', '1,000'],
  'piles with a pocket': [
    (count) => `pocket ${times(count, 9)} pocket=9`,
    1000,
    '1 from 1',
    '1,000',
  ],
  'rows of Kayles': [(count) => `kayles ${times(count, 30)}`, 1000, '1-2 from row 1', '1,000'],
  'digits of Wythoff’s game': [(digits) => `wythoff ${nines(digits)} 7`, 100, '1 from both', '100'],
  'digits of Grundy’s game': [
    (digits) => `split ${nines(digits)}`,
    100,
    `1 and ${nines(99)}8`,
    '100',
  ],
  'digits of the 21 game': [
    (digits) => `twentyone:${nines(digits)},${nines(99)} 0`,
    100,
    '1',
    '100',
  ],
  'digits of a closing ring': [
    (digits) => `circle:closing ${nines(digits)}`,
    100,
    '2 coins',
    '100',
  ],
  'digits of a code': [
    (digits) => `octal:4.${'7'.repeat(digits)} misere 1500`,
    32,
    '1-2 from row 1',
    '32',
  ],
  coins: [(count) => `circle misere ${count}`, 200, '1 to 2', '200'],
  parts: [(count) => times(count, 'chomp 26x26', ' + '), 26, 'A: z26', '26'],
  'a side of Hex': [(side) => `hex ${side}`, 26, 'a1', '26'],
};

for (const [what, [position, limit, move, digits]] of Object.entries(GAMES)) {
  test(`the Play page plays, stops and refuses at the limit of ${what}`, async ({
    page,
    capped,
  }) => {
    await hurry(page);
    await open(page, 'play/');
    await capped(`${what}, opened`, async () => {
      await enter(page, 'Position, such as', position(limit));
      await expect(page).toHaveURL(/#./);
    });
    await capped(`${what}, a hint and the reason`, async () => {
      for (const name of ['Hint', 'Why?', 'Why?']) await button(page, name).click();
    });
    await capped(`${what}, a move and its reply`, async () => {
      await enter(page, 'Type a move', move);
      await expect(page).toHaveURL(/moves=[^&]+,/);
    });
    await capped(`${what}, refused`, async () => {
      await enter(page, 'Position, such as', position(limit + 1));
      await expect(error(page)).toContainText(new RegExp(`(limit is|1 to) ${digits}`));
    });
    await expect(status(page)).toHaveText('Your move');
    await expect(page.locator('progress')).toHaveCount(0);
  });
}

test('the Play page takes 128 KB of text, and no more', async ({ page, capped }) => {
  await open(page, 'play/');
  for (const name of ['ranges of amounts', 'digits of a Hex board', 'Hex moves']) {
    const [, , , fault] = LONG_POSITIONS[name];
    await capped(name, async () => {
      await enter(page, 'Position, such as', filled(KB_128, LONG_POSITIONS[name]));
      if (fault) await expect(error(page)).toContainText(fault);
      else await expect(sizes(page)).toHaveText(['5']);
    });
  }
  await enter(page, 'Position, such as', filled(KB_128 + 1, LONG_POSITIONS.spaces));
  await expect(error(page)).toContainText('128 KB');
});

for (const [what, start, move] of [
  ['one pile', '100000', 'p1-1'],
  ['1,000 piles', `100000+${times(999, 1, '+')}`, 'p1-1'],
]) {
  test(`a link holds 128 KB of moves on ${what}, and no more`, async ({ page, capped }) => {
    const link = (bytes) =>
      filled(bytes, [`${start}&opponent=person&moves=`, `${move},`]).replaceAll(' ', ',');
    await open(page, 'play/');
    await follow(page, link(KB_128 + 1));
    await expect(error(page)).toContainText('128 KB');
    await capped(`${what}, opened`, async () => {
      await follow(page, link(KB_128));
      await expect(status(page)).toContainText('Player');
    });
    const left = await sizes(page).first().textContent();
    await capped(`${what}, undone`, async () => {
      await button(page, 'Undo').click();
      await expect(sizes(page).first()).toHaveText(String(Number(left) + 1));
    });
  });
}

for (const [what, shape] of Object.entries(LONG_RECORDS)) {
  test(`the records page takes 5 MB of ${what}`, async ({ page, capped }) => {
    const [, , , fault] = shape;
    await open(page, 'records/');
    await choose(page, filled(MB_5 + 1, shape));
    await expect(error(page)).toContainText('5 MB');
    await capped(`a record of ${what}`, async () => {
      await choose(page, filled(MB_5, shape));
      if (fault) await expect(error(page)).toContainText(fault);
      else
        await expect(page.getByRole('region', { name: 'Open' }).locator('.error')).toHaveText([]);
      await expect(page.getByRole('grid')).toBeVisible();
    });
  });
}

const notebook = (cells) =>
  JSON.stringify({ format: 'nim-and-hex-notebook', version: 1, title: 'Large', cells });

for (const [what, cells] of Object.entries({
  '1,000 cells of code': listOf(1000, (index) => ({ kind: 'code', source: `nimSum(${index}, 1)` })),
  '1,000 cells of text': listOf(1000, () => ({ kind: 'text', source: times(200, '*a* $x$') })),
  '1,000 boards': listOf(1000, () => ({ kind: 'position', source: 'hex 26' })),
  'one long text': [{ kind: 'text', source: times(1e6, '*a*') }],
  'one long line of code': [{ kind: 'code', source: times(1e6, '1 +') }],
})) {
  test(`the notebook opens a file of 5 MB with ${what}`, async ({ page, capped }) => {
    await open(page, 'notebook/');
    await choose(page, notebook(cells).padEnd(MB_5 + 1));
    await expect(page.locator('.notices')).toContainText('5 MB');
    await capped(`a notebook of ${what}`, async () => {
      await choose(page, notebook(cells).padEnd(MB_5));
      await expect(page.getByLabel('Title')).toHaveValue('Large');
    });
  });
}

test('the notebook refuses a cell too many, and a short link that unpacks past 5 MB', async ({
  page,
}) => {
  await open(page, 'notebook/');
  await choose(page, notebook(listOf(1001, () => ({ kind: 'text', source: '' }))));
  await expect(page.locator('.notices')).toContainText('The limit is 1,000');
  const packed = deflateRawSync(notebook([]).padEnd(10 * MB_5)).toString('base64url');
  await follow(page, `notebook=${packed}&v=1`);
  await expect(page.locator('.notices')).toContainText('5 MB');
});

test('the progress page takes 5,000 answers and 20 MB, and no more', async ({ page, capped }) => {
  const latest = { outcome: 'tried', words: 'No.', at: 1, state: {}, opening: {} };
  const file = (count) =>
    JSON.stringify({
      format: 'nim-and-hex-progress',
      version: 1,
      work: Object.fromEntries(listOf(count, (index) => [`hex/q${index}`, { latest, others: [] }])),
      places: {},
    });
  await open(page, 'progress/');
  await choose(page, file(5001));
  await expect(error(page)).toContainText('5,000');
  await choose(page, file(1).padEnd(20 * 2 ** 20 + 1));
  await expect(error(page)).toContainText('20 MB');
  await capped('5,000 answers', async () => {
    await choose(page, file(5000).padEnd(20 * 2 ** 20));
    await expect(page.getByText('Not in this copy')).toBeVisible();
  });
});

test('the explorer stays in hand while it finds 1,048,576 values', async ({ page, capped }) => {
  await open(page, 'explore/#split&values=1048577');
  await expect(error(page)).toContainText('1,048,576');
  await capped('1,048,576 values, stopped', async () => {
    await follow(page, 'split&values=1048576');
    await button(page, 'Stop').click();
    await expect(page.getByRole('progressbar', { name: 'Stopped at' })).toBeVisible();
  });
});
