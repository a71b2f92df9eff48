import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { CLOSING_SLUG, routes } from '#platform/address.ts';
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  hurry,
  open,
  PHONE,
  PUBLISHED_LESSONS,
  test,
  WHOLE_COURSE,
} from '../support/browser.ts';
import { keyboard, mouse, touch } from '../support/hands.ts';
import { activitiesOn } from '../support/players.ts';

const MOST_JAVASCRIPT_BYTES = 75_000;

/** Takes about three minutes more, which CI does not have. */
const IS_THOROUGH = Boolean(process.env.THOROUGH);

const WAYS = {
  mouse: { hand: mouse, device: {}, isMain: true },
  'touch, at 320 px in the dark': {
    hand: touch,
    device: { ...PHONE, colorScheme: 'dark' },
    audit: true,
  },
  'keyboard alone': { hand: keyboard, device: {}, audit: false },
};

function firstOfEachKind(activities) {
  const isFirst = ({ kind }, index) =>
    activities.findIndex((other) => other.kind === kind) === index;
  return IS_THOROUGH ? activities : activities.filter(isFirst);
}

/** Each kind of figure in the lesson, and each kind of exercise where the course first has it. */
function newToAHand(slug, activities) {
  const earlier = WHOLE_COURSE.slice(0, WHOLE_COURSE.indexOf(slug))
    .map((lesson) =>
      readFileSync(new URL(`../../dist/lessons/${lesson}/index.html`, import.meta.url), 'utf8'),
    )
    .join();
  return firstOfEachKind(activities).filter(
    ({ kind, isExercise }) => IS_THOROUGH || !isExercise || !earlier.includes(`/assets/${kind}.`),
  );
}

function scriptsLoadedBy(page) {
  const scripts = [];
  page.on('response', (response) => {
    if (response.headers()['content-type']?.includes('javascript')) scripts.push(response);
  });
  return scripts;
}

async function expectWithinBudget(slug, page, scripts) {
  const loaded = await Promise.all(scripts.map((response) => response.body()));
  const inline = await page
    .locator('script:not([src])')
    .evaluateAll((all) => all.map(({ text }) => text));
  const bytes = [...loaded, ...inline].reduce((sum, code) => sum + gzipSync(code).length, 0);
  console.log(`${slug}: ${bytes} bytes of gzipped JavaScript`);
  expect(loaded.length).toBeGreaterThan(0);
  expect(bytes, 'JavaScript, in bytes').toBeLessThanOrEqual(MOST_JAVASCRIPT_BYTES);
}

/** Each figure's link must hold its whole state. */
async function expectSameAlone(activities, page) {
  const contents = async (scope) =>
    (await scope.locator('.card astro-island').textContent()).replace(/Open alone.*|\s+/gs, '');
  for (const { scope } of activities) {
    await page.goto(await scope.locator('a.alone').evaluate(({ href }) => href));
    await expect(page.locator('astro-island')).not.toHaveAttribute('ssr');
    await expect.poll(() => contents(page)).toBe(await contents(scope));
  }
}

for (const slug of new Set([...PUBLISHED_LESSONS, ...WHOLE_COURSE])) {
  const path = routes.lesson(slug);
  const isPublished = slug === CLOSING_SLUG || PUBLISHED_LESSONS.includes(slug);

  for (const [way, { hand, device, audit, isMain }] of Object.entries(WAYS)) {
    test.describe(() => {
      test.use({ ...device, contextOptions: { reducedMotion: 'reduce' } });
      test(`${slug}: is played by ${way}`, async ({ page, context }) => {
        await hurry(page);
        const scripts = scriptsLoadedBy(page);
        await open(page, path);
        if (isMain) {
          await expectWithinBudget(slug, page, scripts);
          await expectAccessible(page);
        }
        await expectNoSidewaysScroll(page);
        const activities = await activitiesOn(page);
        expect(activities.length).toBeGreaterThan(isPublished ? 10 : 0);
        for (const { id, scope, play } of isMain ? activities : newToAHand(slug, activities)) {
          // As a link to it would, which spares the keyboard whatever is left out.
          if (!isMain && !IS_THOROUGH)
            await page.evaluate((hash) => location.replace(hash), `#${id}`);
          await test.step(id, () => play(hand, scope));
        }
        await expectNoSidewaysScroll(page);
        if (audit) await expectAccessible(page);
        if (!isMain) return;
        // The prose was audited as the page opened, and play changes only the cards.
        await expectAccessible(page, '.card');
        await expectSameAlone(firstOfEachKind(activities), await context.newPage());
      });
    });
  }

  test.describe(() => {
    test.use({ javaScriptEnabled: false });
    test(`${slug}: reads and prints without JavaScript`, async ({ page }) => {
      await page.goto(path);
      for (const media of ['screen', 'print']) {
        await page.emulateMedia({ media });
        for (const card of await page.locator('.card').all()) {
          await expect(
            card
              .locator(
                '.pile, .spot, .binary, .tray, .tiles, .option, .question, textarea, .hex, .squares, .tree, .coin, .tally, .alley, .track, .chess, .golden, .thing',
              )
              .first(),
          ).toBeVisible();
        }
        await expect(page.locator('.button:visible:not(.skip)')).toHaveCount(0);
        if (PUBLISHED_LESSONS.includes(slug))
          await expect(page.locator('.statement').first()).toBeVisible();
        await expect(page.locator('.paper-only:not(:visible)')).toHaveCount(0);
      }
      expect((await page.pdf()).length).toBeGreaterThan(20_000);
      if (!isPublished) return;
      await expect(page.locator('#summary li').first()).toBeVisible();
      expect(await page.locator('#exercises .exercise').count()).toBeGreaterThanOrEqual(5);
    });
  });
}
