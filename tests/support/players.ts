// How to play each kind of figure and exercise, and what must then be on the screen.
import { answerBySearch } from '#engine/answer.ts';
import { parseTake } from '#games/common/piles.ts';
import { button, expect, feedback, positionOn, sizes, stateOf } from './browser.ts';
import { cellPlayers, playCells } from './cellPlayers.ts';
import { AMPLE, at } from './games.ts';
import { setStepper } from './hands.ts';
import { impartialPlayers, playImpartial } from './impartialPlayers.ts';

const solve = async (scope) => answerBySearch(at(await positionOn(scope)), AMPLE);
const expectRight = (scope) => expect(feedback(scope).last()).toContainText('Yes.');

export async function take(hand, scope, move) {
  const { pile, amount } = parseTake(move).value;
  const before = await sizes(scope).nth(pile).textContent();
  await hand.take(scope, pile, Number(amount));
  await expect(sizes(scope).nth(pile)).not.toHaveText(before);
}

/** Plays to the end against the computer: a winning move if there is one, else one match. */
export async function playOut(hand, scope) {
  for (;;) {
    await expect(scope.locator('.status')).not.toHaveText('Computer’s move');
    const status = await scope.locator('.status').textContent();
    if (!status.includes('move')) return status;
    const { game, state } = at(await positionOn(scope));
    await take(hand, scope, (await solve(scope)).winningMoves[0] ?? [...game.moves(state)].at(-1));
  }
}

async function setSteppers(hand, scope, values) {
  for (const [index, value] of values.entries())
    await setStepper(hand, scope.getByRole('spinbutton').nth(index), value);
}

async function answerWith(hand, scope, text) {
  await hand.type(scope.getByRole('textbox'), text);
  await hand.press(button(scope, 'Check'));
  await expectRight(scope);
}

async function orderLines(hand, scope) {
  for (const line of await scope.locator('details li > span').allTextContents())
    await hand.press(scope.locator('.unused button', { hasText: line.trim() }));
}

const numbersIn = async (element) => (await element.textContent()).match(/\d+/g).map(Number);

export const players = {
  ...cellPlayers,
  ...impartialPlayers,

  async Board(hand, scope) {
    const [start, { outcome }] = [await positionOn(scope), await solve(scope)];
    const status = await playOut(hand, scope);
    expect(status).toMatch(
      outcome === 'win' ? /You win|Player 1 wins/ : /computer wins|Player 2 wins/,
    );
    await hand.press(button(scope, 'Restart'));
    expect(await positionOn(scope)).toBe(start);
  },

  async Worked(hand, scope) {
    const [, steps] = await numbersIn(feedback(scope));
    for (let step = 1; step < steps; step++) await hand.press(button(scope, 'Next'));
    await expect(feedback(scope)).toContainText(`${steps} of ${steps}.`);
    await hand.press(button(scope, 'Back'));
    await hand.press(button(scope, 'Play on from here'));
    expect(await playOut(hand, scope)).toMatch(/win/);
  },

  async Bundles(hand, scope) {
    const size = Number(await scope.getByRole('spinbutton').textContent());
    for (const power of [8, 4, 2, 1])
      if (size & power) await hand.press(button(scope, `Bundle of ${power}`));
    await expect(feedback(scope)).toContainText('with none left over');
  },

  async NimSumTable(hand, scope) {
    const piles = await scope.getByRole('spinbutton').count();
    await setSteppers(hand, scope, [4, ...Array(piles - 1).fill(0)]);
    await expect(scope.locator('tfoot td')).toHaveText([/0/, /1/, /0/, /0/]);
  },

  async EveryMove(hand, scope) {
    await hand.press(scope.getByRole('button', { name: /^Take 2 from pile 2/ }));
    await expect(feedback(scope)).toContainText('Take 2 from pile 2, leaving');
  },

  async Colouring(hand, scope) {
    const isMisere = (await scope.locator('.goal').textContent()).includes('loses');
    const isLine = (await scope.getByRole('spinbutton').count()) > 0;
    const spot = (start) => scope.getByRole('button', { name: new RegExp(`^${start}`) });
    for (const [name, wins] of [
      [isLine ? '0' : '0-0', isMisere],
      [isLine ? '1' : '0-1', !isMisere],
    ]) {
      await hand.press(scope.getByRole('radio', { name: wins ? 'winning' : 'losing' }));
      await hand.press(spot(`${name}, `));
      await expect(spot(`${name}, ${wins ? 'winning' : 'losing'}`)).toBeVisible();
    }
    await hand.press(button(scope, 'Finish'));
    if (isLine) await setStepper(hand, scope.getByRole('spinbutton'), 4);
    const isQueen = (await scope.textContent()).includes('both piles');
    await expect(spot(`${isLine ? '16' : isQueen ? '3-5' : '2-2'}, losing`)).toBeVisible();
  },

  async Hunt(hand, scope) {
    await setSteppers(hand, scope, [1, 4, 5]);
    await hand.press(button(scope, 'Test'));
    await expect(scope.locator('.finds .loss')).toHaveText(['1-2-3', '1-4-5']);
  },

  async Choice(hand, scope) {
    const marker = /\d|[A-Z](?=\.)/.exec(await scope.locator('details b').first().textContent())[0];
    await hand.press(
      scope
        .locator('.option')
        .filter({ has: scope.page().locator('.marker', { hasText: marker }) }),
    );
    await expectRight(scope);
    if (!/\d/.test(marker)) return;
    await hand.press(scope.getByRole('button', { name: 'Refute it' }));
    await expect(scope.locator('.status')).toBeVisible();
    const { position } = (await stateOf(scope)).match;
    const kit = /^nim[^+]*$/.test(position)
      ? 'nim'
      : /^(hex|tic|chomp)/.test(position)
        ? 'cells'
        : 'impartial';
    const play = { nim: playOut, cells: playCells, impartial: playImpartial }[kit];
    expect(await play(hand, scope)).toBe('You win!');
  },

  async WhoWins(hand, scope) {
    const seat = (await solve(scope)).outcome === 'win' ? 'first' : 'second';
    await hand.press(button(scope, `I would go ${seat}`));
    await expectRight(scope);
  },

  async FindMove(hand, scope) {
    const move = (await solve(scope)).winningMoves.at(-1);
    await (move ? take(hand, scope, move) : hand.press(button(scope, 'No move wins')));
    await expectRight(scope);
  },

  async NimSum(hand, scope) {
    const numbers = await numbersIn(scope.locator('.question'));
    await answerWith(hand, scope, String(numbers.reduce((sum, number) => sum ^ number)));
  },

  async WriteBinary(hand, scope) {
    const [number] = await numbersIn(scope.locator('.question'));
    await answerWith(hand, scope, number.toString(2));
  },

  async BuildPosition(hand, scope) {
    const [example] = /\d+(-\d+)+/.exec(await scope.locator('details').last().textContent());
    await setSteppers(hand, scope, example.split('-').map(Number));
    await hand.press(button(scope, 'Check'));
    await expectRight(scope);
  },

  async BeatComputer(hand, scope) {
    if ((await solve(scope)).outcome === 'loss')
      await hand.press(scope.getByRole('radio', { name: 'Computer starts' }));
    await playOut(hand, scope);
    await expectRight(scope);
  },

  async OrderProof(hand, scope) {
    await orderLines(hand, scope);
    await expectRight(scope);
  },

  async OrderAndMatch(hand, scope) {
    await orderLines(hand, scope);
    const facts = await scope.locator('details li > i').allTextContents();
    for (const [index, fact] of facts.entries())
      await hand.choose(scope.getByRole('combobox').nth(index), fact.slice(1, -1));
    await expect(feedback(scope).last()).toContainText('Yes. Take away any one of these facts');
  },

  async Explain(hand, scope) {
    await hand.type(scope.getByRole('textbox'), '<b>Mine</b>');
    await hand.press(scope.getByText('Compare with a model answer'));
    await expect(scope.getByRole('checkbox').first()).toBeVisible();
    await expect(scope.getByRole('textbox')).toHaveValue('<b>Mine</b>');
  },
};

/** Each figure and exercise on the page, with the player for its kind. */
export async function activitiesOn(page) {
  const found = await page
    .locator('astro-island')
    .evaluateAll((islands) =>
      islands.map((island) => [
        island.closest('[id]').id,
        island.closest('.exercise') !== null,
        /(\w+)\.[\w-]+\.js$/.exec(island.getAttribute('component-url'))[1],
      ]),
    );
  return found.map(([id, isExercise, kind]) => ({
    id,
    isExercise,
    kind,
    scope: page.locator(`#${id}`),
    play: players[kind],
  }));
}
