// docs/performance.md gives each method.
import { expect, LESSONS, open, PHONE, showWhole, test, wake } from '../support/browser.ts';

const MOST_MS_FOR_A_MOVE = 50;
const MOST_LAYOUT_SHIFT = 0.01;
const MOVES_TIMED = 15;
/** A hand rests on its target and holds the button, so the preview is drawn before the click. */
const POINTING_MS = 200;
const PRESSING_MS = 100;

async function timeMoves(page, board, target, reset, marked) {
  const times = [];
  for (let round = 0; round < MOVES_TIMED; round++) {
    if (marked) await board.locator(marked).first().click();
    await board.locator(target).first().hover();
    await board.evaluate((element) => {
      const pieces = () =>
        element.querySelectorAll('[data-match], .stone, .piece:not(.gone)').length;
      const before = pieces();
      window.drawn = new Promise((resolve) => {
        const time = ({ timeStamp }) =>
          requestAnimationFrame(function frame() {
            if (pieces() === before) return requestAnimationFrame(frame);
            // A message posted from a frame's callback is handled once that frame has been painted.
            const { port1, port2 } = new MessageChannel();
            port1.onmessage = () => resolve(performance.now() - timeStamp);
            port2.postMessage(null);
          });
        addEventListener('click', time, { once: true });
      });
    });
    await page.waitForTimeout(POINTING_MS);
    await page.mouse.down();
    await page.waitForTimeout(PRESSING_MS);
    await page.mouse.up();
    // Asking at once would put the test's own script between the click and the frame.
    await page.waitForTimeout(POINTING_MS);
    times.push(await page.evaluate(() => window.drawn));
    await board.getByRole('button', { name: reset }).click();
    await page.waitForFunction(() => document.getAnimations().length === 0);
  }
  return times;
}

const median = (times) => times.toSorted((one, other) => one - other)[Math.floor(times.length / 2)];

const MATCH = 'button.pile:last-child [data-match="1"]';
const TAKE = '.foot .primary';
const MID_GAME = 'f6 g7 g5 e8 d7 h3 c9 d9 j4 i5 b10 c10 k2 j3 e5 f4 h8 i8 g9 f10'.replaceAll(
  ' ',
  ',',
);

for (const [path, selector, target, reset = 'Restart', marked] of [
  ['', '#nim .card', MATCH],
  ['play/#nim+1+3+6+11', '.card', MATCH],
  ['lessons/piles-as-powers-of-two/', '#keep-it-paired', MATCH],
  ['lessons/the-nim-sum/', '#zero-and-back', MATCH],
  ['lessons/limits-and-counting/', '#one-pile', '[data-match="12"]'],
  ['lessons/rings-and-diagonals/', '#first-ring', TAKE, 'Restart', '.coin'],
  ['lessons/grundy-numbers/', '#bowling', TAKE, 'Restart', '.pin'],
  ['lessons/the-sprague-grundy-theorem/', '#first-sum', MATCH],
  [`play/#hex+12&opponent=person&moves=${MID_GAME}`, '.card', '[data-cell="0"]', 'Undo'],
  ['lessons/stealing-a-strategy/', '#both-boards', '[data-cell="4"]'],
]) {
  const name = `/${path.split('&')[0]}`;
  test(`a move is drawn within 50 ms at 4× CPU throttle: ${name}`, async ({ page, context }) => {
    await open(page, path);
    for (const more of await page.locator(`${selector} .theft summary`).all()) await more.click();
    const devtools = await context.newCDPSession(page);
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
    const throttled = await timeMoves(page, page.locator(selector), target, reset, marked);
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
    const plain = median(await timeMoves(page, page.locator(selector), target, reset, marked));

    const [middle, worst] = [median(throttled), Math.max(...throttled)];
    console.log(
      `${name}: median ${middle.toFixed(0)} ms, first ${throttled[0].toFixed(0)} ms, worst ${worst.toFixed(0)} ms; ` +
        `${(middle / plain).toFixed(1)}× unthrottled; ${(middle / MOST_MS_FOR_A_MOVE).toFixed(2)} of the budget`,
    );
    expect(middle).toBeLessThanOrEqual(MOST_MS_FOR_A_MOVE);
  });
}

for (const [name, device] of Object.entries({ laptop: {}, phone: PHONE })) {
  test.describe(() => {
    test.use(device);
    for (const path of [
      '',
      'play/',
      'steal/',
      'prove/',
      ...LESSONS.map((slug) => `lessons/${slug}/`),
    ]) {
      test(`layout shift is under 0.01 on a ${name}: /${path}`, async ({ page }) => {
        await page.addInitScript(() => {
          window.shift = 0;
          new PerformanceObserver((list) => {
            for (const { value } of list.getEntries()) window.shift += value;
          }).observe({ type: 'layout-shift', buffered: true });
        });
        const shiftSoFar = () =>
          page.waitForLoadState('networkidle').then(() => page.evaluate(() => window.shift));
        await page.goto(path);
        const folded = await shiftSoFar();
        // Unfolding moves the foot of the page on purpose, so the whole lesson is loaded afresh.
        await showWhole(page);
        await page.reload();
        await wake(page);
        const shift = Math.max(folded, await shiftSoFar());
        console.log(`/${path} on a ${name}: layout shift ${shift.toFixed(4)}`);
        expect(shift).toBeLessThan(MOST_LAYOUT_SHIFT);
      });
    }
  });
}
