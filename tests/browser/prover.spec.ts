import {
  button,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  feedback,
  open,
  PHONE,
  sizes,
  test,
} from '../support/browser.ts';
import { computersTurn, mouse } from '../support/hands.ts';

const verdict = (page) => page.getByRole('region', { name: 'The verdict' });

function proversFetchedBy(page) {
  const fetched = [];
  page.on('request', (request) => /prover\.worker/.test(request.url()) && fetched.push(request));
  return fetched;
}

test('a slip is underlined, a false rule refuted and a true one played, through reloads', async ({
  page,
}) => {
  const fetched = proversFetchedBy(page);
  await open(page, 'prove/');
  const box = page.getByLabel('losing exactly when');
  await box.fill('a = = b');
  await expect(page.locator('.box u')).toHaveText('=');
  await expect(box).toHaveAccessibleDescription(/Expected a number or a pile/);

  await box.fill('a=b && a<3');
  await expect(page.locator('math')).toHaveText([/a\s*=\s*b\s*and/, /a\s*<\s*3/]);
  await expect(page.locator('td .mistaken')).toHaveCount(5);
  expect(fetched).toEqual([]);
  await box.press('Enter');
  await expect(verdict(page)).toContainText('You call 3-3 winning: then find the winning move.');
  await mouse.take(verdict(page), 0, 1);
  await expect(page).toHaveURL(/try=p1-1/);
  await page.reload();
  await expect(verdict(page)).toContainText('That leaves 2-3, which you call winning.');
  await expectAccessible(page);

  await box.fill('a=b');
  await expect(verdict(page)).toHaveCount(0);
  await button(page, 'Prove it').click();
  await expect(verdict(page)).toContainText('true for two piles of any size');
  await page.getByLabel('Start from any').fill(`${10n ** 30n} 4`);
  await button(page, 'Set up').click();
  await page.getByRole('radio', { name: 'Computer starts' }).click();
  await computersTurn(verdict(page));
  await expect(page).toHaveURL(/moves=/);
  await page.reload();
  await expect(sizes(verdict(page))).toHaveText(['4', '4']);
});

test.describe(() => {
  test.use({ ...PHONE, colorScheme: 'dark' });
  test('a rule is built from buttons, and its automaton is fed', async ({ page }) => {
    await open(page, 'prove/');
    await page.getByLabel('Game').selectOption('Subtraction game');
    await page.getByLabel('Amounts').fill('1..3');
    await button(page, 'Set').tap();
    await page.getByLabel('A rule for').selectOption('Who loses, in misère play');
    for (const name of ['n', 'mod', '4', '=', '1', 'Prove it']) await button(page, name).tap();
    await expect(verdict(page)).toContainText('true for one pile of any size');
    await page.getByText('Why should I believe it?').tap();
    await page.getByText('The automaton as a table').tap();
    await button(page, 'Feed all').tap();
    await expect(feedback(page)).toContainText('says yes, so your rule calls this losing');
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
  });
});

test('a proof can be stopped', async ({ page }) => {
  // The worker never arrives, so the proof is still under way however quick the machine is.
  await page.route(/prover\.worker/, () => {});
  await open(page, 'prove/#nim+a+b&losing=a=b');
  await button(page, 'Prove it').click();
  await button(page, 'Stop').click();
  await expect(button(page, 'Prove it')).toBeFocused();
  await expect(page.locator('#announcer')).toContainText('Nothing was proved.');
});

test('a lesson fetches the prover on Check, and proves a stored rule again', async ({ page }) => {
  const fetched = proversFetchedBy(page);
  await open(page, 'lessons/the-nim-sum/#three-pile-rule');
  const exercise = page.locator('#three-pile-rule');
  await exercise.getByRole('textbox').fill('C == A ^ B');
  await expect(exercise.locator('.card math')).toBeVisible();
  expect(fetched).toEqual([]);
  await button(exercise, 'Check').click();
  await expect(exercise).toHaveClass(/solved/);
  await page.reload();
  await expect(feedback(exercise)).toContainText('Yes. Your rule is true for three piles');
  expect(fetched).toHaveLength(2);
});
