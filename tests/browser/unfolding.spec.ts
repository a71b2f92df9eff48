// A lesson unfolds, and its proof is made. Other tests see whole lessons.
import { button, expect, expectAccessible, feedback, PHONE, test } from '../support/browser.ts';

const LESSON = 'lessons/take-the-last-match/';
const titles = (page) => page.locator('.step h2:visible');
const skip = (page) => button(page, 'Skip').click();

async function started(page, id) {
  const scope = page.locator(`#${id}`);
  await scope.scrollIntoViewIfNeeded();
  await expect(scope.locator('astro-island')).not.toHaveAttribute('ssr');
  return scope;
}

test('a lesson unfolds as it is answered or skipped, and stays open that far', async ({ page }) => {
  await page.goto(LESSON);
  await expect(titles(page)).toHaveCount(2);
  await expect(page.locator('#longest-game ~ p')).toBeHidden();
  await expectAccessible(page, '#lesson-fold');

  const box = (await started(page, 'longest-game')).getByRole('textbox', { name: 'Moves' });
  await box.fill('3');
  await box.press('Enter');
  await expect(page.locator('#announcer')).toContainText(/shortest game.*goes on below/);
  await expect(box).toBeFocused();
  await page.reload();
  await expect(titles(page)).toHaveCount(4);

  await skip(page);
  await expect(page.locator('#copying h2')).toBeFocused();
  await page.reload();
  await expect(titles(page)).toHaveCount(6);

  await skip(page);
  await expect(titles(page)).toHaveCount(7);
  await expect(page.locator('#prove-two-piles')).toBeHidden();
  await skip(page);
  const proof = await started(page, 'prove-two-piles');
  await proof.locator('.unused button').first().click();
  await button(proof, 'Check').click();
  await expect(feedback(proof)).toBeVisible();
  await expect(titles(page)).toHaveCount(7);
  await button(proof, 'Clear').click();
  for (const line of await proof.locator('details li > span').allTextContents())
    await proof.locator('.unused button', { hasText: line.trim() }).click();
  await button(proof, 'Check').click();
  await expect(page.locator('#sources')).toBeVisible();
  await expect(button(page, 'Skip')).toBeHidden();
});

test('nothing is locked: paper, a link, search and the switch all open it', async ({ page }) => {
  await page.goto(LESSON);
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('.formal p').first()).toBeVisible();
  await page.emulateMedia({ media: 'screen' });

  await page.goto(`${LESSON}#four-and-four`);
  await expect(page.locator('#four-and-four')).toBeInViewport();
  await expect(page.locator('#copying')).toBeHidden();

  for (const [query, found] of [
    ['strong induction heaps smaller total', '#two-piles-formally p'],
    ['each turn offers only so many moves', '#longest-game ~ p'],
  ]) {
    await page.goto('search/');
    await page.getByRole('searchbox').fill(query);
    await page.locator('li h2 a[href*="take-the-last-match"]').first().click();
    await expect(page.locator(found).first()).toBeInViewport();
  }

  await button(page, 'Show the whole lesson').click();
  await page.goto('lessons/winning-and-losing-positions/');
  await expect(page.locator('#sources')).toBeVisible();
  await page.getByLabel('Show the whole lesson').uncheck();
  await expect(page.locator('#sources')).toBeHidden();
});

test('an answer to a multiple choice outlives its change of kind', async ({ page }) => {
  const latest = { outcome: 'tried', words: 'Yes, if they take very little.', at: 1 };
  const [state, opening] = [0, null].map((picked) => ({ version: 2, picked, match: null }));
  const record = JSON.stringify({
    version: 1,
    value: { latest: { ...latest, state, opening }, others: [] },
  });
  const key = 'nim-and-hex / work take-the-last-match/longest-game';
  await page.addInitScript(([name, text]) => (localStorage[name] ??= text), [key, record]);
  await page.goto(LESSON);
  await expect(titles(page)).toHaveCount(4);
  const exercise = await started(page, 'longest-game');
  await expect(exercise.locator('.kept q')).toHaveText(latest.words);
  await exercise.getByRole('textbox', { name: 'Moves' }).fill('12');
  await button(exercise, 'Check').click();
  await expect(feedback(exercise)).toContainText('Yes.');
  expect(await page.evaluate((name) => localStorage[name], key)).toContain(latest.words);

  await page.goto(`figures/take-the-last-match/longest-game/#state={"picked":1,"match":null}&v=1`);
  await started(page, 'longest-game');
  await expect(page.locator('.former:visible q')).toHaveText('No. It ends within 3 moves.');
  await expect(page.locator('.error')).toHaveCount(0);
});

const PROOF = 'figures/take-the-last-match/prove-two-piles/';
const lineOf = (scope, hasText) => scope.locator('.option', { hasText });

async function dragLines(page, drag) {
  const proof = await started(page, 'prove-two-piles');
  const placed = proof.locator('.proof-so-far .option');
  async function move(from, to, share) {
    const [grip, goal] = [await from.locator('.marker').boundingBox(), await to.boundingBox()];
    await drag(
      { x: grip.x + 9, y: grip.y + 9 },
      { x: goal.x + 20, y: goal.y + goal.height * share },
    );
  }
  await move(lineOf(proof, 'never come back'), proof.locator('.next'), 0.5);
  await move(lineOf(proof, 'matches is even'), placed.first(), 0.2);
  await expect(placed).toHaveText([/matches is even/, /never come back/]);
  await move(placed.first(), placed.last(), 0.9);
  await expect(placed).toHaveText([/never come back/, /matches is even/]);
  await move(placed.first(), proof.locator('.unused li').nth(1), 0.5);
  await expect(placed).toHaveText([/matches is even/]);
  return proof;
}

test('lines are dragged by the mouse, and a false one is refuted on a board', async ({ page }) => {
  await page.goto(PROOF);
  const proof = await dragLines(page, async (from, to) => {
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 3 });
    await page.mouse.up();
  });
  await button(proof, 'Check').click();
  await expect(feedback(proof)).toContainText('Line 1 is false.');
  await expect(proof.locator('.pile .size')).toHaveText(['2', '4']);
  await expectAccessible(page);
  await button(proof, 'Play it out: you go second').click();
  await expect(proof.locator('.pile .size')).toHaveText(['2', '2']);
  await page.reload();
  await expect(proof.locator('.pile .size')).toHaveText(['2', '2']);
});

test.describe(() => {
  test.use({ ...PHONE, viewport: { width: 320, height: 1400 } });
  test('lines are dragged by a finger', async ({ page, context }) => {
    await page.goto(PROOF);
    const screen = await context.newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      screen.send('Input.dispatchTouchEvent', { type, touchPoints });
    await dragLines(page, async (from, to) => {
      await touch('touchStart', from);
      await touch('touchMove', to);
      await touch('touchEnd');
    });
  });
});

test('a side road holds back only its own step, and has its own Skip', async ({ page }) => {
  await page.goto('lessons/rings-and-diagonals/#why-golden');
  const sideRoad = page.locator('#why-golden');
  await expect(page.locator('#sources')).toBeVisible();
  await expect(page.locator('#prove-golden')).toBeHidden();

  await skip(sideRoad);
  await expect(page.locator('#prove-golden')).toBeFocused();
  await expect(page.locator('#golden-proof')).toBeHidden();
  await skip(sideRoad);
  await expect(page.locator('#golden-proof')).toBeVisible();
  await expect(button(page, 'Skip')).toBeHidden();
});
