import {
  button,
  expect,
  feedback,
  open,
  PHONE,
  positionOn,
  sizes,
  test,
} from '../support/browser.ts';
import { computersTurn, mouse, skipPauses, touch } from '../support/hands.ts';
import { ISLANDS } from '../support/islands.ts';
import { playOut } from '../support/players.ts';
import savedStates from '../fixtures/links/figures-v1.json' with { type: 'json' };

async function openAlone(page, path) {
  await skipPauses(page);
  await open(page, `figures/${path}/`);
  return page.locator('.figure, .exercise');
}

test('1-3-6-11 steps forward to “take 7”, and back', async ({ page }) => {
  const figure = await openAlone(page, 'piles-as-powers-of-two/one-three-six-eleven');
  for (let step = 0; step < 8; step++) await button(figure, 'Next').click();
  await expect(feedback(figure)).toContainText('11 − 4 = 7, so take 7 from pile 4.');
  await expect(figure.locator('.unpaired')).toHaveText(['4', '8', '2', '1']);
  await button(figure, 'Next').click();
  await expect(sizes(figure)).toHaveText(['1', '3', '6', '4']);
  await expect(figure.locator('.unpaired')).toHaveCount(0);
  await button(figure, 'Back').click();
  await expect(sizes(figure)).toHaveText(['1', '3', '6', '11']);
});

test('a worked example takes the reader’s own piles, and refuses bad ones without a change', async ({
  page,
}) => {
  const figure = await openAlone(page, 'dont-take-the-last-match/one-three-five-six');
  const box = figure.getByLabel('Try your own piles');
  await box.fill('(2, 9, 14)');
  await box.press('Enter');
  for (const [text, message] of [
    ['2.5', 'not a whole number'],
    ['99 1', 'up to 31'],
  ]) {
    await box.fill(text);
    await box.press('Enter');
    await expect(figure.locator('.error')).toContainText(message);
    await expect(box).toHaveValue(text);
    expect(await positionOn(figure)).toBe('nim misere 2 9 14');
  }
});

test('a move is dropped if its board goes before the move is drawn', async ({ page }) => {
  const figure = await openAlone(page, 'the-nim-sum/mending');
  await button(figure, 'Play on from here').click();
  await figure.locator('.pile').first().press('Enter');
  await figure.evaluate(async (element) => {
    element.querySelector('.pile').click();
    [...element.querySelectorAll('button')]
      .find((each) => /Back to/.test(each.textContent))
      .click();
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  });
  await expect(button(figure, 'Play on from here')).toBeVisible();
});

test('a game that is still loading is dropped if the reader changes the answer', async ({
  page,
}) => {
  const exercise = await openAlone(page, 'rings-and-diagonals/gap-of-one-hundred');
  const { promise: changed, resolve } = Promise.withResolvers();
  await page.route('**/wythoff.*.js', (route) => changed.then(() => route.continue()));
  const box = exercise.getByRole('textbox');
  await box.fill('100-200');
  await box.press('Enter');
  await exercise.getByRole('button', { name: 'Play it out' }).click();
  await box.fill('161-261');
  await box.press('Enter');
  const arrival = page.waitForResponse('**/wythoff.*.js');
  resolve();
  await page.evaluate(
    (script) => import(script).then(() => new Promise((done) => setTimeout(done))),
    (await arrival).url(),
  );
  expect(decodeURIComponent(page.url())).toContain('"match":null');
});

test('a verdict goes with its answer, and an answer is read as it was meant', async ({ page }) => {
  const exercise = await openAlone(page, 'piles-as-powers-of-two/twelve-in-binary');
  const box = exercise.getByRole('textbox');
  await box.fill('1010');
  await box.press('Enter');
  await expect(feedback(exercise)).toContainText('That reads as 8 + 2 = 10');
  await box.fill('8+4');
  await expect(feedback(exercise)).toHaveCount(0);
  await box.press('Enter');
  await expect(exercise.locator('.error')).toContainText('is not binary');
  await expect(feedback(exercise)).toHaveCount(0);
  await box.fill('1100 base 2');
  await box.press('Enter');
  await expect(feedback(exercise)).toContainText('Yes.');
});

test('a game that needs no move is no win over the computer', async ({ page }) => {
  const exercise = await openAlone(page, 'the-nim-sum/your-own-piles');
  const box = exercise.getByLabel('Try your own piles');
  await box.fill('0');
  await box.press('Enter');
  await expect(exercise.locator('.error')).toContainText('over before it starts');
  await box.fill('misere 1');
  await box.press('Enter');
  await expect(sizes(exercise)).toHaveText(['1']);
  await exercise.getByLabel('Computer starts').check();
  await computersTurn(exercise);
  await expect(feedback(exercise)).toHaveText(/^\s*The game ended before you made a move/);
});

test('a full stop stays on the line of the term before it', async ({ page }) => {
  await open(page, 'lessons/so-how-do-you-win/');
  const term = page.locator('.unbroken:has(> .term)', { hasText: /^edge template/ }).first();
  await expect(term).toHaveText(/^edge template\.$/, { useInnerText: true });
  await term.getByRole('button').click();
  await expect(term.locator('.gloss')).toHaveCSS('white-space', 'normal');
});

test('following the pairing rule to the end loses misère Nim', async ({ page }) => {
  const figure = await openAlone(page, 'dont-take-the-last-match/pairing-to-the-end');
  while ((await figure.locator('.status').textContent()) === 'Your move') {
    await button(figure, 'Pair everything').click();
    await computersTurn(figure);
  }
  await expect(figure.locator('.status')).toHaveText('The computer wins');
});

test('a colour that is wrong, or too early, is explained and not applied', async ({ page }) => {
  const figure = await openAlone(page, 'winning-and-losing-positions/graph');
  for (const [name, words] of [
    ['2-2', 'Too soon'],
    ['0-0', 'losing'],
    ['0-1', 'Not quite. 0-1 is winning'],
  ]) {
    await figure.getByRole('button', { name: `${name}, not` }).click();
    await expect(feedback(figure)).toContainText(words);
  }
  await expect(figure.locator('.spot.win, .spot.loss')).toHaveCount(1);
});

test('a phrase sets its figure’s position, or lights a pile', async ({ page }) => {
  await open(page, 'lessons/take-the-last-match/');
  await page.getByRole('link', { name: '2-6' }).click();
  await expect(sizes(page.locator('#three-and-five'))).toHaveText(['2', '6']);
  await open(page, 'lessons/piles-as-powers-of-two/');
  await page.getByRole('link', { name: 'pile 3' }).click();
  await expect(page.locator('#one-three-six-eleven .lit .size')).toHaveText('6');
});

test('a reader who wrongly says “losing” takes the other seat, and is beaten', async ({ page }) => {
  const exercise = await openAlone(page, 'winning-and-losing-positions/two-two-three');
  await button(exercise, 'I would go second').click();
  await expect(feedback(exercise)).toContainText('Not quite. Two equal piles');
  await button(exercise, 'Play it out: you go second').click();
  expect(await playOut(mouse, exercise)).toBe('The computer wins');
});

test('taking as many as the nim-sum is named, and can be played out', async ({ page }) => {
  const exercise = await openAlone(page, 'the-nim-sum/use-the-recipe');
  await mouse.take(exercise, 2, 3);
  await expect(feedback(exercise)).toContainText('You took as many as the nim-sum');
  await button(exercise, 'Play it out').click();
  expect(await playOut(mouse, exercise)).toBe('The computer wins');
});

test('a drill gives a fresh position each time', async ({ page }) => {
  const exercise = await openAlone(page, 'the-nim-sum/move-drill');
  for (let round = 0; round < 5; round++) {
    const before = await positionOn(exercise);
    await button(exercise, 'Another').click();
    await expect.poll(() => positionOn(exercise)).not.toBe(before);
  }
});

test('formulas are set in answer choices and in hints', async ({ page }) => {
  await open(page, 'lessons/the-nim-sum/');
  await expect(page.locator('#take-the-nim-sum .option .katex').first()).toBeVisible();
  await page.locator('#move-drill').getByText('Hint').click();
  await expect(page.locator('#move-drill details .katex').first()).toBeVisible();
});

test('every version 1 state link still opens', async ({ page }) => {
  // Those to exercises are all opened in Node, so one of each kind of view is enough here.
  const kindOf = ({ link }) => {
    const island = ISLANDS.find(({ lesson, id }) => link.startsWith(`figures/${lesson}/${id}/`));
    return island.isExercise ? island.kind : link;
  };
  for (const [{ link, shows }] of Map.groupBy(savedStates, kindOf).values()) {
    await open(page, link);
    await expect(page.locator('.card'), link).toContainText(shows);
    await expect(page.locator('.error')).toHaveCount(0);
  }
});

for (const state of [
  '{"position":"nim 99","step":0,"match":null}',
  '{"posi',
  '"<img src=x>"',
  '{}&v=2',
]) {
  test(`the bad state ${state} gets a message, and the figure stays as it was`, async ({
    page,
  }) => {
    await open(page, `figures/the-nim-sum/mending/#state=${state}`);
    await expect(page.locator('.error')).toContainText('This link could not be opened.');
    await expect(sizes(page)).toHaveText(['1', '3', '6', '11']);
  });
}

test.describe(() => {
  test.use(PHONE);
  test('a verdict comes into view, unless it is only being restored', async ({ page }) => {
    await open(page, 'lessons/piles-as-powers-of-two/');
    const exercise = page.locator('#mend-by-yourself');
    await exercise.evaluate((element) => element.scrollIntoView());
    await touch.take(exercise, 0, 1);
    await expect(feedback(exercise)).toBeInViewport({ ratio: 1 });
    await page.goto('about:blank');
    await page.goto('lessons/piles-as-powers-of-two/#mend-by-yourself');
    await expect(feedback(exercise)).toContainText('Not quite.');
    await expect(exercise.locator('.kicker')).toBeInViewport();
  });

  test('on touch, a first tap only previews, and the amount can be mended', async ({ page }) => {
    const figure = await openAlone(page, 'take-the-last-match/both-hands');
    await figure.locator('button.pile').first().locator('[data-match="2"]').tap();
    await expect(figure.locator('.going')).toHaveCount(2);
    await expect(sizes(figure)).toHaveText(['4', '4']);
    await button(figure, 'Take more').tap();
    await button(figure, 'Take').tap();
    await expect(sizes(figure)).toHaveText(['1', '4']);
  });
});

/** The paint that tells two elements apart, as the browser resolves it. */
const paintOf = (element) =>
  element.first().evaluate((one) => {
    const { backgroundColor, borderTopColor, fill } = getComputedStyle(one);
    // A reader's palette keeps a colour's opacity, which alone shows nothing on its own ground.
    return [backgroundColor, borderTopColor, fill].map(
      (colour) => colour.match(/\d+, \d+, \d+/)?.[0],
    );
  });

test('in forced colours, what colour tells apart is still apart', async ({ page }) => {
  await page.emulateMedia({ forcedColors: 'active', colorScheme: 'dark' });
  async function expectApart(one, other) {
    const [first, second] = [one, other].map((selector) => paintOf(page.locator(selector)));
    expect(await first, `${one} and ${other}`).not.toEqual(await second);
  }
  await openAlone(page, 'piles-as-powers-of-two/keep-it-paired');
  await expectApart('.unpaired', '.bundle:not(.unpaired)');
  await page.locator('[data-match]').last().hover();
  await expectApart('.going', '.match:not(.going)');
  await page.goto('figures/rings-and-diagonals/reach-a-pair/');
  await expectApart('.chess .dark', '.chess button:not(.dark)');
  await page.goto('figures/limits-and-counting/numbers-and-matches/');
  await expectApart('.said', '.fatal');
});

test('matches slide, unless the reader asks for less motion', async ({ page }) => {
  async function slides(reducedMotion) {
    await page.emulateMedia({ reducedMotion });
    const figure = await openAlone(page, 'piles-as-powers-of-two/bundle-a-pile');
    return button(figure, 'Bundle of 8').evaluate(async (bundle) => {
      bundle.click();
      await Promise.resolve();
      return document.getAnimations().length;
    });
  }
  expect(await slides('no-preference')).toBeGreaterThan(0);
  await page.goto('about:blank');
  expect(await slides('reduce')).toBe(0);
});
