import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import {
  button,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  feedback,
  open,
  sizes,
  test,
  WHOLE_COURSE,
} from '../support/browser.ts';
import { startServer } from '../support/cli.ts';
import { faultsOfPresentation, watchSlides } from '../support/slides.ts';
import { readPrintedCode, scan } from '../support/codes.ts';

const savedFile = (name) => fileURLToPath(new URL(`../fixtures/shared/${name}`, import.meta.url));
const shareGame = (page) => page.getByRole('button', { name: /^Share/ }).click();

test.use({ viewport: { width: 1024, height: 768 }, contextOptions: { reducedMotion: 'reduce' } });

test('a teacher presents a lesson by arrows and clicker, and a board keeps its own keys', async ({
  page,
}) => {
  await page.goto('lessons/the-nim-sum/');
  await page.getByRole('link', { name: 'Present', exact: true }).click();
  await expect(page.locator('.title').first()).toBeVisible();
  await page.keyboard.press('ArrowRight');
  await expect(page).toHaveURL(/present\/the-nim-sum\/#no-carrying$/);
  await expect(page.locator('.step:visible')).toHaveCount(1);

  await page.getByLabel('Step', { exact: true }).selectOption('proof-the-end');
  const board = page.locator('#down-to-zero');
  await expect(board.locator('astro-island')).not.toHaveAttribute('ssr');
  expect((await board.boundingBox()).width).toBeGreaterThan(900);
  await board.locator('button.pile').first().focus();
  for (const key of ['ArrowDown', 'ArrowRight', 'ArrowLeft', '1', 'Enter'])
    await page.keyboard.press(key);
  await expect(sizes(board)).toHaveText(['1', '1', '3']);
  await expect(page).toHaveURL(/#proof-the-end$/);

  // The figure stays as it was left, and a proof comes a paragraph at a time.
  await page.keyboard.press('PageDown');
  await expect(page).toHaveURL(/#proof-the-end\/2$/);
  await expect(sizes(board)).toHaveText(['1', '1', '3']);
  const conclusion = page.locator('#step-one > p').last();
  await expect(conclusion).toBeHidden();
  await page.keyboard.press('ArrowRight');
  await page.reload();
  await expect(conclusion).toBeVisible();
  await expectAccessible(page);

  await page.goto('present/the-nim-sum/#take-the-nim-sum');
  const answer = page.locator('details').getByText('which columns to change');
  await expect(button(page, 'Reveal the answer')).toBeVisible();
  await expect(answer).toBeHidden();
  await page.keyboard.press('r');
  await expect(answer).toBeInViewport();

  // The class is handed the question, and not the teacher's answer.
  const question = page.locator('#take-the-nim-sum');
  await expect(question.locator('astro-island')).not.toHaveAttribute('ssr');
  const asked = await question.locator('a.alone').getAttribute('href');
  await question.getByText('No, it can fail').click();
  await expect(question.locator('a.alone')).not.toHaveAttribute('href', asked);
  await button(page, 'Share').click();
  await expect(page.getByLabel('Link, for this computer only')).toHaveValue(asked);
  await page.keyboard.press('Escape');
  await page.setViewportSize({ width: 320, height: 640 });
  await expectNoSidewaysScroll(page);
  await page.getByRole('link', { name: 'Exit' }).click();
  await expect(page).toHaveURL('lessons/the-nim-sum/#a-trap');
});

test.describe(() => {
  test.use({ viewport: { width: 1280, height: 720 } });
  test.beforeEach(({ page }) => page.addInitScript(watchSlides));

  test('every part of every lesson is presented, and fits 1280×720 in type of 20 px', async ({
    page,
  }) => {
    for (const slug of WHOLE_COURSE) {
      await page.goto(`present/${slug}/`);
      expect.soft(await page.evaluate(faultsOfPresentation), slug).toEqual([]);
    }
  });

  test('a plan is one deck of its own steps, in which the clicker moves a figure with its proof', async ({
    page,
  }) => {
    await page.goto('teach/nim/');
    const planned = await page.locator('section[id^=phase] li a:first-child').allTextContents();
    await page.getByRole('link', { name: 'Present this plan' }).click();
    const menu = page.getByLabel('Step', { exact: true });
    await expect(menu.locator('option')).toHaveCount(planned.length + 2);
    const titles = (texts) =>
      texts.map((text) => text.replace(/^\s*(Lesson )?\d+[.:] /, '').trim());
    expect(titles((await menu.locator('option').allTextContents()).slice(1, -1))).toEqual(
      titles(planned),
    );
    const ids = await page.locator('[id]').evaluateAll((all) => all.map(({ id }) => id));
    expect(ids.filter((id, place) => ids.indexOf(id) < place)).toEqual([]);

    await menu.selectOption('the-nim-sum--proof-mending');
    const counts = new Set();
    while (!page.url().endsWith('/whole')) {
      const figure = page.locator('#mending:visible astro-island');
      if (await figure.count()) {
        await expect(figure).not.toHaveAttribute('ssr');
        counts.add(await figure.locator('.count').textContent());
      }
      await page.keyboard.press('PageDown');
    }
    expect(counts.size).toBeGreaterThan(3);
    const whole = page.locator('.step:visible');
    await expect(whole).toContainText('When the game ends');
    await expect(whole.getByRole('img', { name: 'End of proof' })).toBeInViewport();
  });
});

test('under --host, a code on the projector opens the same state on a phone, over plain HTTP', async ({
  page,
  context,
}) => {
  const server = await startServer(['--host', '--port', '0']);
  try {
    const [, room] = /this network: (\S+)/.exec(server.printed) ?? [];
    test.skip(!room, 'This machine is on no network.');
    expect(readPrintedCode(server.printed)).toBe(room);

    await page.goto(`${server.address}present/the-nim-sum/#add-them`);
    await expect(page.locator('#add-them astro-island')).not.toHaveAttribute('ssr');
    await button(page, 'Pile 1: one more').click();
    await button(page, 'Share').click();
    const link = await scan(page.getByRole('img', { name: 'QR code' }));
    expect(link).toContain(`${room}figures/the-nim-sum/add-them/#`);
    await expect(page.getByLabel('Link', { exact: true })).toHaveValue(link);
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    await expect(button(page, 'Share')).toBeFocused();

    const phone = await context.newPage();
    await phone.setViewportSize({ width: 320, height: 640 });
    await phone.goto(link);
    await expect(feedback(phone)).toContainText('6 ⊕ 3 = 5');
    expect(await phone.evaluate(() => [navigator.clipboard, navigator.serviceWorker])).toEqual([
      undefined,
      undefined,
    ]);
    await button(phone, 'Share').click();
    await button(phone, 'Copy the snippet').click();
    await expect(phone.getByText(/The snippet is (copied|selected)/)).toBeVisible();
    const snippet = await phone.getByLabel('Embed it').inputValue();

    // A sandboxed frame has no origin, so any use of storage throws.
    const coursePage = createServer((_request, response) => {
      response.setHeader('Content-Type', 'text/html');
      response.end(
        `<link rel="icon" href="data:,">${snippet.replace('<iframe', '$& sandbox="allow-scripts"')}`,
      );
    }).listen(0, '127.0.0.1');
    await once(coursePage, 'listening');
    await page.goto(`http://127.0.0.1:${coursePage.address().port}/`);
    coursePage.close();
    const embed = page.frameLocator('iframe');
    await expect(feedback(embed)).toContainText('6 ⊕ 3 = 5');
    await button(embed, 'Pile 2: one more').click();
    await expect(feedback(embed)).toContainText('6 ⊕ 4 = 2');
    await expect(embed.getByRole('banner')).toBeHidden();

    await open(page, `${server.address}play/#nim+${Array(400).fill(123).join('+')}`);
    await expect(page.getByLabel('Link to this game')).toHaveValue(new RegExp(`^${room}play/#nim`));
    await shareGame(page);
    await expect(page.getByText('too large for a QR code')).toBeVisible();
    await page.goto(`${server.address}worksheet/`);
    await expect(page.getByRole('textbox', { name: 'Student’s link' })).toHaveValue(
      new RegExp(`^${room}worksheet/#`),
    );
  } finally {
    server.stop();
  }
});

test('with no address to give, a position is shown to type, and goes by file', async ({ page }) => {
  await open(page, 'play/#nim+3+5+7&moves=p3-1&opponent=person');
  await shareGame(page);
  await expect(page.getByText('No other device can open this address.')).toBeVisible();
  await expect(page.locator('.poster')).toHaveText('nim 3 5 6');
  await expect(page.getByRole('img', { name: 'QR code' })).toHaveCount(0);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Save as a file').click(),
  ]);
  const saved = readFileSync(await download.path());

  const picker = page.locator('dialog input[type=file]');
  await picker.setInputFiles({
    name: 'cut.json',
    mimeType: 'application/json',
    buffer: saved.subarray(0, -9),
  });
  await expect(page.getByRole('alert')).toContainText('cut off');
  await picker.setInputFiles(savedFile('game-v1.json'));
  await expect(sizes(page)).toHaveText(['1', '3', '6', '4']);

  await shareGame(page);
  await picker.setInputFiles(savedFile('figure-v1.json'));
  await expect(feedback(page)).toContainText('9 ⊕ 12 = 5');
  await button(page, 'Pile 1: one more').click();
  await expect(feedback(page)).toContainText('10 ⊕ 12');
  await button(page, 'Share').click();
  await picker.setInputFiles(savedFile('figure-v1.json'));
  await expect(feedback(page)).toContainText('9 ⊕ 12 = 5');

  await button(page, 'Share').click();
  await picker.setInputFiles({ name: 'game.json', mimeType: 'application/json', buffer: saved });
  await expect(sizes(page)).toHaveText(['3', '5', '6']);
});
