import {
  button,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  feedback,
  hurry,
  test,
} from '../support/browser.ts';
import { cell } from '../support/cellPlayers.ts';

const stageOn = (page) => page.locator('.stage:visible');
const side = (scope, name) => scope.locator(`[data-side="${name}"]`);
const started = (scope) => expect(scope.locator('astro-island')).not.toHaveAttribute('ssr');

async function openStage(page, id = '') {
  await page.goto(`steal/${id && `#${id}`}`);
  await started(stageOn(page));
  return stageOn(page);
}

async function playBlack(scope, cells) {
  for (const [turn, name] of cells.entries()) {
    const board = side(scope, 'ab'[turn % 2]);
    await expect(board).toContainText('Your move');
    await cell(board, name).click();
  }
}

for (const [width, height, leastShare] of [
  [360, 640, 0.2],
  [1280, 720, 0.5],
]) {
  test.describe(() => {
    test.use({ viewport: { width, height }, contextOptions: { reducedMotion: 'reduce' } });
    test(`one button leads through the proof, all in view at ${width}×${height}`, async ({
      page,
    }) => {
      await hurry(page);
      const stage = await openStage(page);
      await playBlack(stage, ['a2', 'a3', 'b2', 'c2', 'c2']);
      const said = [];
      while (await stage.locator('.theft').count()) {
        await started(stage);
        for (const part of await stage.locator('.feedback, .fitted, .book, .main').all())
          await expect(part).toBeInViewport({ ratio: 1 });
        const board = await stage.locator('.fitted').first().boundingBox();
        expect((2 * board.width * board.height) / (width * height)).toBeGreaterThan(leastShare);
        said.push(await feedback(stage).textContent());
        await stage.locator('.main button').click();
      }
      expect(said.join()).toMatch(
        /Has the theft failed.*but so did the book.*Suppose that Black.*Left over: c2.*A clash.*a contradiction.*It is White/s,
      );
      await expect(page).toHaveURL('steal/#sceptic');
      await expect(stage).toBeFocused();
      await expectNoSidewaysScroll(page);
      await expectAccessible(page);
    });
  });
}

test('a phone shows both boards and the sentence in the further stages too', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  for (const id of ['sceptic', 'be-the-thief', 'break-it']) {
    const stage = await openStage(page, id);
    const parts = stage.locator('.feedback, .speech, .fitted');
    expect(await parts.count()).toBeGreaterThan(2);
    for (const part of await parts.all()) await expect(part).toBeInViewport({ ratio: 1 });
  }
});

test('a copied stone travels to the other board before it lands', async ({ page }) => {
  await page.addInitScript(() => {
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...given) {
      window.flight = animate.apply(this, given);
      window.flight.pause();
      return window.flight;
    };
  });
  const stage = await openStage(page, 'suppose');
  for (let step = 0; step < 3; step++) await button(stage, 'Next').click();
  const middleOf = async (part) => {
    const { x, y, width, height } = await part.boundingBox();
    return [x + width / 2, y + height / 2];
  };
  const target = cell(side(stage, 'b'), 'b1');
  for (const [share, over] of [
    [0, cell(side(stage, 'a'), 'a2')],
    [0.5, cell(side(stage, 'a'), 'b1')],
    [0.9999, target],
  ]) {
    await page.evaluate((part) => {
      window.flight.currentTime = part * window.flight.effect.getTiming().duration;
    }, share);
    const [[x, y], [toX, toY]] = [
      await middleOf(stage.locator('.stone-in-flight')),
      await middleOf(over),
    ];
    expect(Math.hypot(x - toX, y - toY)).toBeLessThan(2);
  }
  await expect(target).toHaveAccessibleName(/empty/);
  await page.evaluate(() => window.flight.finish());
  await expect(target).toHaveAccessibleName(/white/);
});

test('every released link into the laboratory opens its stage', async ({ page }) => {
  const released = {
    'both-boards': 'win-both how-many-boards both-boards two-endings through-the-spare the-moral',
    thief: 'be-the-thief thief',
    folding: 'fold folding black-chain-on-b extra-stone add-a-stone',
    tally: 'any-strategy tally',
    breakages: 'break-it breakages',
    'assemble-the-proof': 'assemble assemble-the-proof',
    'play-chomp': 'chomp play-chomp',
    'steal-a-bite': 'chomp-proof chomp-theorem steal-a-bite chomp-stolen corner-always-wins',
  };
  for (const [shown, ids] of Object.entries(released)) {
    for (const id of ids.split(' ')) {
      const stage = await openStage(page, id);
      await expect(stage.locator(`#${shown}`)).toBeInViewport();
    }
    await expectAccessible(page);
  }
});

test('a run survives a reload, and travels by link', async ({ page }) => {
  await hurry(page);
  const stage = await openStage(page);
  await playBlack(stage, ['b2', 'a1']);
  await expect(feedback(stage)).toContainText('where the spare already stands');
  await page.reload();
  await expect(feedback(stage)).toContainText('where the spare already stands');

  await stage.getByText('More', { exact: true }).click();
  await stage.getByRole('link', { name: 'Link to this run' }).click();
  await expect(page).toHaveURL(/figures/);
  await expect(feedback(page)).toContainText('where the spare already stands');
  await button(page, 'Next').click();
  await button(page, 'Next').click();
  await expect(cell(side(page, 'a'), 'b1')).toHaveAccessibleName(/the spare/);
  await expect(side(page, 'a').locator(':focus')).toHaveCount(1);
  await page.getByText('More', { exact: true }).click();
  await button(page, 'Back').click();
  await expect(feedback(page)).toContainText('no longer a spare');
});

test('the home page plays the laboratory, and offers a returning student their place', async ({
  page,
}) => {
  await hurry(page);
  await page.goto('');
  const [laboratory, first] = [page.locator('#laboratory'), page.locator('main a').first()];
  await started(laboratory);
  await expect(first).toHaveText('Begin lesson 1');
  await playBlack(laboratory, ['a2', 'a3', 'b2', 'c2', 'c2']);
  await button(laboratory, 'Next').click();
  await button(laboratory, 'See why no book can').click();
  await expect(page).toHaveURL('steal/#suppose');
  await started(stageOn(page));
  await button(stageOn(page), 'Next').click();
  await expect(feedback(stageOn(page))).toContainText('spare');

  await page.goto('');
  await expect(first).toHaveText('Carry on');
  await first.click();
  await expect(page).toHaveURL('lessons/stealing-a-strategy/');
});
