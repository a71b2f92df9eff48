// The main journeys. Each takes a reader, and `at`, which gives the address of a route.
import { expect } from '@playwright/test';
import { Key } from 'selenium-webdriver';

const cell = (name, scope = '') => `${scope} [role=gridcell][aria-label^="${name},"]`;
const MY_TURN_OR_OVER = /Your move|win/;

async function homeGame({ open, click, sees, texts }, at) {
  await open(at(''));
  const piles = async () => (await texts('.pile .size')).map(Number);
  const total = (sizes) => sizes.reduce((sum, size) => sum + size);
  while (!(await texts('.status'))[0].includes('win')) {
    const before = await piles();
    await click('button.pile [data-match="0"]');
    // The reader's move, and then the computer's.
    await expect
      .poll(async () => total(await piles()))
      .toBeLessThan(total(before) - before.find(Boolean));
    await sees('.status', MY_TURN_OR_OVER);
  }
  await sees('.status', /The computer wins/);
  await sees('.feedback', /No first move wins 1-3-5-7/);
}

async function exerciseIsKept({ open, click, type, sees, inPage }, at) {
  await open(at('lessons/the-nim-sum/'));
  await type('#six-and-three input', String(6 ^ 3));
  await click('#six-and-three button', 'Check');
  await sees('#six-and-three .feedback', /Yes\./);
  await expect.poll(() => inPage(() => localStorage.length)).toBeGreaterThan(0);
  await open(at('lessons/the-nim-sum/'));
  await sees('#six-and-three.solved .feedback', /Yes\./);
}

async function hexGame({ open, point, sees, texts, all }, at) {
  const stones = async () => (await all('[role=gridcell]:not([aria-label*=empty])')).length;
  await open(at('play/', '#hex+4&seat=second'));
  for (let expected = 1; ; expected += 2) {
    await expect.poll(stones).toBe(expected);
    await sees('.status', MY_TURN_OR_OVER);
    if ((await texts('.status'))[0].includes('win')) break;
    await point('[role=gridcell]', 'empty');
  }
  await sees('.status', /The computer wins/);

  // A large board takes the other kernel, the one that estimates.
  await open(at('play/', '#hex+9'));
  await point(cell('e5'));
  await expect.poll(stones).toBe(2);
}

async function laboratory({ open, click, point, sees }, at) {
  await open(at('steal/'));
  await point(cell('b2', '#both-boards [data-side=a]'));
  await sees('#both-boards .feedback', /black b2 becomes white b2/);
  await click('nav a', 'Any strategy at all');
  await click('button', 'Play 300 pairs');
  await sees('#tally .feedback', /The book lost a game in 300 of 300/);
}

async function search({ open, click, type, inPage }, at) {
  await open(at('search/'));
  await type('input[type=search]', 'adding without carrying');
  await click('main li a', 'Adding without carrying');
  await expect
    .poll(() => inPage(() => location.href))
    .toBe(at('lessons/the-nim-sum/', '#no-carrying'));
}

async function explorer({ open, sees, click }, at) {
  await open(at('explore/', '#subtraction:1,3,4'));
  await sees('.verdict', /Proved Period 7, from pile 0/);
  await open(at('explore/'));
  await click('button', 'Fold at 12');
  await click('button', 'Pile 113, value 4');
  await sees('h3', /A pile of 113 has value 4/);
}

async function notebook({ open, click, sees, driver }, at) {
  await open(at('notebook/'));
  await click('[aria-label="Code of cell 4"]');
  const held = process.platform === 'darwin' ? Key.COMMAND : Key.CONTROL;
  const withKey = (key) => driver.actions().keyDown(held).sendKeys(key).keyUp(held).perform();
  await withKey('a');
  await driver.actions().sendKeys('50 - 8').perform();
  await withKey(Key.RETURN);
  await sees('.outputs .value', /^42$/m);
}

async function worksheet({ open, click, sees, all }, at) {
  await open(at('worksheet/'));
  await click('label', 'Bridges in Hex');
  await sees('.leaf h2', /Answer key/);
  await sees('.questions', /bridge|White|Black/);
  expect((await all('.key .answer')).length).toBeGreaterThan(3);
}

async function definition({ open, click, inPage }, at) {
  await open(at('lessons/hex/'));
  await click('.term', 'bridge');
  const seen = await inPage(() => {
    const gloss = document.querySelector(':popover-open');
    const { top, bottom } = gloss.getBoundingClientRect();
    const { textDecorationStyle } = getComputedStyle(gloss.previousElementSibling);
    return { top, bottom, screen: innerHeight, textDecorationStyle };
  });
  expect(seen.textDecorationStyle).toBe('dotted');
  expect(seen.top).toBeGreaterThan(0);
  expect(seen.bottom).toBeLessThan(seen.screen);
  expect(seen.bottom - seen.top).toBeLessThan(seen.screen / 3);
}

async function presentation({ open, click, inPage }, at) {
  await open(at('present/hex/'));
  await click('[data-action=next]');
  await click('.term', 'impartial');
  // The definition is still open when its slide goes.
  const reachedTheEnd = await inPage(() => {
    const next = document.querySelector('[data-action=next]');
    for (let presses = 0; presses < 500 && next.ariaDisabled !== 'true'; presses++) next.click();
    return location.hash;
  });
  expect(reachedTheEnd).toBe('#--end');

  const matchHeight = () =>
    inPage(
      () => document.querySelector('#misere-drill [data-match]').getBoundingClientRect().height,
    );
  await open(at('lessons/dont-take-the-last-match/'));
  const inTheLesson = await matchHeight();
  await open(at('present/dont-take-the-last-match/', '#misere-drill'));
  await expect.poll(matchHeight).toBeGreaterThan(1.3 * inTheLesson);
}

export const JOURNEYS = {
  'the home game': homeGame,
  'an exercise, kept after a reload': exerciseIsKept,
  'a definition': definition,
  'a presentation': presentation,
  'Hex against the computer': hexGame,
  'the stealing laboratory': laboratory,
  search,
  'the explorer': explorer,
  'a notebook cell': notebook,
  'a worksheet': worksheet,
};
