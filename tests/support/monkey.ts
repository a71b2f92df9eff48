// Clicks and types at random, from a seed, and then looks for what a reader would call broken.
import { expect } from '@playwright/test';
import { seeded } from '#engine/random.ts';
import { monkeyEyes } from './monkeyEyes.ts';
import { monkeyHands } from './monkeyHands.ts';

const KEYS = [
  ...'Enter|Enter|Enter| | |Escape|Backspace|Delete|Home|End|PageDown|0|1|2|9|-|+|a'.split('|'),
  ...'ArrowLeft|ArrowLeft|ArrowRight|ArrowRight|ArrowUp|ArrowDown'.split('|'),
];
const PLAUSIBLE = [
  ...'0|1|2|3|7|12|101|1 3 5 7|2-2|1,3,4|0.137|a1|b2|c3|swap|1 from 1|all from 2|nim'.split('|'),
  ...'nim misere 1 1 2|hex 4|hex:swap 3|hex misere 3|hex 1|chomp 3x2|tictactoe|split 9'.split('|'),
  ...'kayles 2 5|octal:0.07 6|circle misere 7|circle:closing 5|wythoff 3 5|twentyone 0'.split('|'),
  ...'subtraction:2,5 9 1|multiheap:all 1 2|pocket 0 2 pocket=2|nim 3 + chomp 2 2'.split('|'),
  '(;GM[11]SZ[3];B[a1](;W[b2])(;W[swap]))',
];
const BAD = [
  ...'| |-1|2.5|007|1e9|1,500|0 0 0|1,,3|z99|hex 27|hex 3 a1 a1|nim +|((|%|\\|٣|🙂'.split('|'),
  ...['constructor', '__proto__', '<img src=x onerror=alert(1)>', '{"version":1}'],
  ...['9'.repeat(100), '9'.repeat(101), '1 '.repeat(60), 'long'.repeat(100)],
];
const GESTURES = 'click click click click click tap tap doubleClick drag keys keys'.split(' ');

const ACTIONS_BETWEEN_LOOKS = 12;
const ACTIONS_BETWEEN_RELOADS = 60;

/** All the chance in one action. The page decides what it lands on, and so which part applies. */
function planAction(random) {
  const pick = (list) => list[Math.floor(random() * list.length)];
  return {
    dice: Array.from({ length: 5 }, random),
    gesture: pick(GESTURES),
    keys: [pick(KEYS), pick(KEYS)],
    shiftKey: random() < 0.2,
    text: pick(pick([PLAUSIBLE, PLAUSIBLE, BAD])),
    // The computer needs two pauses to move, so it is often interrupted in mid-thought.
    pauses: pick([0, 0, 0, 0, 1, 3]),
    goesBack: random() < 0.02,
  };
}

/** Once for each tab. */
export async function admitMonkey(page) {
  await page.addInitScript(monkeyHands);
  await page.addInitScript(monkeyEyes);
  page.on('dialog', (dialog) => dialog.accept());
}

/** `faults` is the list that the fixture of that name fills. */
export async function runMonkey(page, faults, { path, seed, actions }) {
  const stream = [...path].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
  const random = seeded(seed, stream);
  const log = [];

  async function expectNoFault() {
    expect(await page.evaluate(() => eyes.nonsense()), 'nonsense on the page').toEqual([]);
    expect(faults.splice(0), 'errors').toEqual([]);
  }

  async function expectNothingStuck() {
    expect(await page.evaluate(() => eyes.leftThinking()), 'left thinking').toEqual([]);
    expect(await page.evaluate(() => eyes.stuckBoards()), 'stuck boards').toEqual([]);
    expect(await page.evaluate(() => eyes.leftThinking()), 'left with no reply').toEqual([]);
    await expectNoFault();
  }

  try {
    await page.goto(path);
    for (let done = 0; done < actions; done += ACTIONS_BETWEEN_LOOKS) {
      if (done > 0 && done % ACTIONS_BETWEEN_RELOADS === 0) {
        await expectNothingStuck();
        log.push('move on each board, and reload');
        await page.reload();
      }
      const plans = Array.from({ length: ACTIONS_BETWEEN_LOOKS }, () => planAction(random));
      log.push(...(await page.evaluate((all) => hands.carryOut(all), plans)));
      await expectNoFault();
    }
    await expectNothingStuck();
  } catch (error) {
    const story = `On /${path} with seed ${seed}, after:\n  ${log.join('\n  ')}`;
    error.message = `${story}\nat ${page.url().slice(0, 500)}\n${error.message}`;
    throw error;
  }
}
