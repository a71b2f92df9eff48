import {
  button,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  PHONE,
  test,
} from '../support/browser.ts';

const pagesIn = (pdf) => pdf.toString('latin1').match(/\/Type\s*\/Page\b/g).length;
const ready = (page) => expect(button(page, 'Print')).toBeEnabled();

async function expectFit(page) {
  await expectAccessible(page);
  await page.setViewportSize(PHONE.viewport);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expectNoSidewaysScroll(page);
  await page.setViewportSize({ width: 1280, height: 800 });
}

test('a teacher makes a worksheet, and a student’s link gives the same questions with no key', async ({
  page,
  context,
}) => {
  await page.goto('teach/');
  await expectFit(page);
  await page.getByRole('main').getByRole('link', { name: 'Worksheets' }).click();
  for (const topic of ['Sums of games', 'Bridges in Hex']) await page.getByLabel(topic).check();
  await page.getByRole('spinbutton', { name: 'Versions' }).press('ArrowUp');
  await expect(page.locator('.leaf h2')).toHaveText([
    'Nim and Hex, version A',
    'Nim and Hex, version B',
    'Answer key, version A',
    'Answer key, version B',
  ]);
  await expect(page.locator('.key .answer')).toHaveCount(16);
  await expect(page.getByText('Only the teacher’s opens the key')).toBeVisible();
  await expect(page.getByText('No other device can open this address')).toBeVisible();
  await expectFit(page);
  const versions = await page.locator('.questions').allTextContents();

  const student = await context.newPage();
  await student.goto(await page.getByRole('textbox', { name: 'Student’s link' }).inputValue());
  await expect(student.locator('.leaf')).toHaveText([versions[0]]);
  await student.getByRole('radio', { name: 'B' }).check();
  await expect(student.locator('.leaf')).toHaveText([versions[1]]);
  await expect(student.locator('.answer, .working, .binary')).toHaveCount(0);

  const link = student.url();
  await student.goto(`${link}&key=on`);
  await expect(student.locator('.leaf')).toHaveText([versions[0]]);

  await student.goto(link.slice(0, -14));
  await expect(student.getByRole('alert')).toContainText('may have been cut short');
  await expect(student.locator('.leaf')).toHaveCount(0);

  await expect(page).toHaveURL(/versions=2/);
  await page.reload();
  await expect(page.locator('.questions')).toHaveText(versions);
  await page.getByRole('radio', { name: 'Questions' }).check();
  await expect(page.locator('.key')).toHaveCount(0);
  await button(page, 'New questions').click();
  await ready(page);
  await expect(page.locator('.questions').first()).not.toHaveText(versions[0]);
});

test('a plan leads to its worksheet and to blank boards, which fill one page of A4 or Letter', async ({
  page,
}) => {
  await page.goto('teach/hex-and-stealing/');
  await expect(page.getByText('The timings are estimates')).toBeVisible();
  await expectFit(page);
  await page.getByRole('link', { name: 'with its key' }).click();
  await expect(page.locator('.key .answer')).toHaveCount(12);
  await page.goBack();

  await page.getByRole('link', { name: 'page of 5×5 boards' }).click();
  await expect(page.getByRole('img', { name: 'An empty Hex board, 5 by 5' })).toHaveCount(8);
  const size = page.getByLabel('Size, up to 26');
  await size.fill('27');
  await size.press('Enter');
  await expect(page.locator('.error')).toContainText('a side is from 1 to 26');
  await size.fill('13 x 9');
  await size.press('Enter');
  await expect(page.getByRole('img', { name: 'An empty Hex board, 13 by 9' })).toHaveCount(8);
  expect(pagesIn(await page.pdf({ format: 'A4' }))).toBe(1);
  await page.getByRole('radio', { name: 'Strokes for Nim' }).check();
  await expect(page.getByRole('img', { name: 'Rows of 1, 3, 5, 7 strokes' })).toHaveCount(12);
  expect(pagesIn(await page.pdf({ format: 'Letter' }))).toBe(1);
  await expectFit(page);
});

test('a lesson prints with its answers at the end, or left out', async ({ page }) => {
  await page.goto('lessons/the-nim-sum/');
  await page.getByRole('link', { name: 'Print', exact: true }).click();
  const solution = page.getByText('So any three different piles that all have that 1 will do');
  await expect(page.locator('.answers').filter({ has: solution })).toBeVisible();
  await expectFit(page);
  const withAnswers = pagesIn(await page.pdf({ format: 'A4' }));
  await page.getByLabel('Neither').check();
  await expect(solution).toBeHidden();
  expect(pagesIn(await page.pdf({ format: 'A4' }))).toBeLessThan(withAnswers);
});

test('the contents give the pages of the paper that is printed on', async ({ page }) => {
  await page.goto('book/take-the-last-match/');
  await page.getByLabel('Neither').check();
  const firstChapter = pagesIn(await page.pdf({ format: 'Letter' }));
  await page.goto('book/');
  await page.pdf({ format: 'Letter', pageRanges: '2' });
  const numbers = (await page.locator('[data-page-of]').allTextContents()).map(Number);
  expect(numbers[1] - numbers[0]).toBe(firstChapter);
  expect(numbers).toEqual(numbers.toSorted((one, other) => one - other));
  expect(numbers[0]).toBe(3);
});

test('nothing in the whole book is cut off at the edge of the paper', async ({ page }) => {
  // A4, less its margins.
  await page.setViewportSize({ width: 658, height: 900 });
  await page.emulateMedia({ media: 'print' });
  await page.goto('book/');
  await expectNoSidewaysScroll(page);
  const spilling = await page
    .locator('.leaf .card')
    .evaluateAll((cards) =>
      cards
        .filter((card) => card.scrollWidth > card.clientWidth + 1)
        .map((card) => card.parentElement.id),
    );
  expect(spilling).toEqual([]);
});
