// Plays every figure and exercise on its slide, and looks at the slide after each change.
import { expect, test, WHOLE_COURSE } from '../support/browser.ts';
import { mouse, skipPauses } from '../support/hands.ts';
import { activitiesOn } from '../support/players.ts';
import { watchSlides } from '../support/slides.ts';

test.use({ viewport: { width: 1280, height: 720 }, contextOptions: { reducedMotion: 'reduce' } });

for (const slug of WHOLE_COURSE) {
  test(`${slug}: a slide still fits as it is played, and with its answer shown`, async ({
    page,
  }) => {
    await skipPauses(page);
    await page.addInitScript(watchSlides);
    await page.goto(`present/${slug}/`);
    const faults = new Set();
    async function look() {
      // A slide is fitted in the frame after it has grown.
      const found = await page.evaluate(async () => {
        for (let frames = 0; frames < 3 || (frames < 12 && window.faultsOnSlide()[0]); frames++)
          await new Promise(requestAnimationFrame);
        return window.faultsOnSlide();
      });
      for (const fault of found) faults.add(fault);
    }
    const watched = { ...mouse, press: (target) => mouse.press(target).then(look) };
    for (const { id, scope, play } of await activitiesOn(page)) {
      await page.evaluate((hash) => location.replace(hash), `#${id}`);
      await expect(scope.locator('astro-island')).not.toHaveAttribute('ssr');
      await test.step(id, () => play(watched, scope));
      await look();
      const reveal = page.getByRole('button', { name: 'Reveal the answer' });
      if (await reveal.isVisible()) await watched.press(reveal);
    }
    expect([...faults]).toEqual([]);
  });
}
