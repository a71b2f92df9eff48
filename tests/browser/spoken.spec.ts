// What a screen reader is given, where a figure says something by colour or by shape.
import { button, expect, expectAccessible, feedback, open, test } from '../support/browser.ts';

const spoken = (page) => page.locator('#announcer');

test('a bundle with no twin is named', async ({ page }) => {
  await open(page, 'figures/piles-as-powers-of-two/keep-it-paired/');
  await expect(page.getByRole('button', { name: /^Pile 4/ })).toHaveAccessibleName(
    'Pile 4: 11 matches, bundled as 8 (no twin) + 2 (no twin) + 1 (no twin)',
  );
});

test('a fresh question is said', async ({ page }) => {
  await open(page, 'figures/the-nim-sum/move-drill/');
  await button(page, 'Another').click();
  await expect(spoken(page)).toContainText('New question');
  const piles = await page.locator('.pile .size').allTextContents();
  await expect(spoken(page)).toHaveText(`New question: nim ${piles.join(', ')}`);
});

test('a formula is part of an option’s name', async ({ page }) => {
  await open(page, 'figures/the-nim-sum/take-the-nim-sum/');
  await expect(page.locator('.option').first()).toHaveAccessibleName(/Yes, because 15−15=0/);
});

test('a move in a sum says what it has left, and so does undoing it', async ({ page }) => {
  await open(page, 'play/#nim+3+%2B+nim+2&opponent=person');
  await page
    .getByRole('button', { name: /^Pile 1/ })
    .first()
    .press('Enter');
  await page.keyboard.press('Enter');
  await expect(spoken(page)).toContainText('Now nim 2 + nim 2.');
  await button(page, 'Undo').click();
  await expect(spoken(page)).toContainText('Gone back. Now nim 3 + nim 2.');
});

test('the fold says how the two boards then lie', async ({ page }) => {
  await open(page, 'figures/stealing-a-strategy/folding/');
  await button(page, 'Turn it over').click();
  await button(page, 'Exchange its colours').click();
  await expect(feedback(page)).toContainText(
    /imagined game is now .*c1.*a2.* real game is .*c1.*a2/,
  );
});

test('a stepper takes typed digits', async ({ page }) => {
  await open(page, 'figures/limits-and-counting/one-pile/');
  const matches = page.getByRole('spinbutton', { name: 'Matches' });
  await matches.pressSequentially('27');
  await expect(matches).toHaveText('27');
  await matches.press('5');
  await expect(matches).toHaveText('5');
});

test('a press made before the figure’s script arrives is kept, once', async ({ page }) => {
  const { promise: pressed, resolve } = Promise.withResolvers();
  await page.route('**/Worked.*.js', (route) => pressed.then(() => route.continue()));
  await page.goto('figures/piles-as-powers-of-two/one-three-six-eleven/');
  await button(page, 'Next').dblclick();
  await expect(page.locator('astro-island')).toHaveAttribute('ssr');
  resolve();
  await button(page, 'Back').click();
  await expect(button(page, 'Back')).toBeDisabled();
});

test('the audit that every page passes does find a fault', async ({ page }) => {
  await open(page, 'glossary/');
  await page.locator('main').evaluate((main) => main.append(document.createElement('button')));
  await expect(expectAccessible(page)).rejects.toThrow('button-name');
});
