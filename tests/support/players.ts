// How to play each kind of figure and exercise, and what must then be on the screen.
import { expertAnswer } from '#advice/experts.ts';
import { answerBySearch } from '#engine/answer.ts';
import { parseTake } from '#games/common/piles.ts';
import { button, expect, feedback, positionOn, sizes, stateOf } from './browser.ts';
import { cellPlayers, place, playCells, positionIn } from './cellPlayers.ts';
import { AMPLE, at } from './games.ts';
import { computersTurn, setStepper } from './hands.ts';
import { propsFrom } from './islands.ts';
import { impartialPlayers, makeMove, playImpartial } from './impartialPlayers.ts';
import { argue } from './scepticPlayers.ts';

const solve = async (scope) => answerBySearch(at(await positionOn(scope)), AMPLE);
const expectRight = (scope) => expect(feedback(scope).last()).toContainText('Yes.');

async function take(hand, scope, move) {
  const { pile, amount } = parseTake(move).value;
  const before = await sizes(scope).nth(pile).textContent();
  await hand.take(scope, pile, Number(amount));
  await expect(sizes(scope).nth(pile)).not.toHaveText(before);
}

/** Plays to the end against the computer: a winning move if there is one, else one match. */
export async function playOut(hand, scope) {
  for (;;) {
    await computersTurn(scope);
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
  await hand.type(scope.getByRole('textbox', { name: /^(The|Binary)/ }), text);
  await hand.press(button(scope, 'Check'));
  await expectRight(scope);
}

async function orderLines(hand, scope) {
  for (const line of await scope.locator('details li > span').allTextContents())
    await hand.press(scope.locator('.unused button', { hasText: line.trim() }));
  await hand.press(button(scope, 'Move line 2 up'));
  await hand.press(button(scope, 'Move line 1 down'));
  await hand.press(button(scope, 'Check'));
}

const numbersIn = async (element) => (await element.textContent()).match(/\d+/g).map(Number);

const isOnCells = ({ game }) => Boolean(game.grid) || game.name === 'chomp';
const isLost = (position) => expertAnswer(position, AMPLE).outcome === 'loss';

async function playGame(hand, scope, most) {
  return (isOnCells(await positionIn(scope)) ? playCells : playImpartial)(hand, scope, most);
}

const questionOf = async (scope) =>
  propsFrom(await scope.locator('astro-island').getAttribute('props')).question;

/** Nim is played to its end, and any other game for one turn. */
async function Board(hand, scope) {
  const start = await positionIn(scope);
  const { match } = await stateOf(scope);
  if (await button(scope, 'Mirror it').count()) {
    while ((await playGame(hand, scope, 0)) === 'Your move')
      await hand.press(button(scope, 'Mirror it'));
    return expect(scope.locator('.status')).toHaveText(
      start.game.isMisere ? 'The computer wins' : 'You win!',
    );
  }
  if (!start.game.name.startsWith('nim')) {
    for (const form of ['A queen', 'Chessboard'])
      if (await scope.getByLabel(form, { exact: true }).count())
        await hand.press(scope.getByLabel(form, { exact: true }));
    await playGame(hand, scope, 1);
    return expect((await stateOf(scope)).match.cursor).toBeGreaterThan(match.cursor);
  }
  const [winner, loser] =
    match.opponent === 'person'
      ? ['Player 1 wins', 'Player 2 wins']
      : ['You win!', 'The computer wins'];
  expect(await playOut(hand, scope)).toBe(isLost(start) ? loser : winner);
  await hand.press(button(scope, 'Restart'));
  return expect((await stateOf(scope)).match.position).toBe(match.position);
}

const players = {
  ...cellPlayers,
  ...impartialPlayers,
  Board,
  ValuedBoard: Board,

  async Worked(hand, scope) {
    const [, steps] = await numbersIn(feedback(scope));
    for (let step = 1; step < steps; step++) await hand.press(button(scope, 'Next'));
    await expect(feedback(scope)).toContainText(`${steps} of ${steps}.`);
    await hand.press(button(scope, 'Back'));
    await hand.press(button(scope, 'Play on from here'));
    await computersTurn(scope);
    const { outcome } = await solve(scope);
    expect(await playOut(hand, scope)).toBe(outcome === 'win' ? 'You win!' : 'The computer wins');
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

  async choice(hand, scope) {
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
    expect(await playGame(hand, scope)).toBe('You win!');
  },

  async 'who-wins'(hand, scope) {
    const seat = isLost(at((await stateOf(scope)).position)) ? 'second' : 'first';
    await hand.press(button(scope, `I would go ${seat}`));
    await expectRight(scope);
  },

  async 'find-move'(hand, scope) {
    const position = at((await stateOf(scope)).position);
    const move = expertAnswer(position, AMPLE).winningMoves.at(-1);
    if (!move) await hand.press(button(scope, 'No move wins'));
    else
      await (isOnCells(position)
        ? place(hand, scope, move)
        : makeMove(hand, scope, position, move));
    await expectRight(scope);
  },

  async value(hand, scope) {
    const [{ position, numbers }] = (await questionOf(scope)).rounds;
    const value = position
      ? expertAnswer(at(position), AMPLE).grundy
      : [0, 1, 2, 3, 4, 5].find((number) => !numbers.includes(number));
    await answerWith(hand, scope, String(value));
  },

  async 'give-number'(hand, scope) {
    const { label, numbers, wanted } = await questionOf(scope);
    await hand.type(
      scope.getByLabel(label).and(scope.getByRole('textbox')),
      wanted === 'one' ? numbers[0] : numbers.join(' '),
    );
    await hand.press(button(scope, 'Check'));
    await expectRight(scope);
  },

  async 'pick-moves'(hand, scope) {
    const { position, right, isSingle } = await questionOf(scope);
    for (const move of isSingle ? right.slice(0, 1) : right) {
      await (isOnCells(at(position))
        ? place(hand, scope, move)
        : makeMove(hand, scope, at(position), move));
      if (!isSingle)
        await expect(scope.locator('.chosen button')).toHaveCount(right.indexOf(move) + 1);
    }
    if (!isSingle) await hand.press(button(scope, 'Check'));
    await expectRight(scope);
  },

  async sort(hand, scope) {
    const { yes, items } = await questionOf(scope);
    const places = [true, false].map((fits) => items.findIndex(({ belongs }) => belongs === fits));
    for (const place of places) await hand.press(button(scope, yes).nth(place));
    const verdicts = [/^Yes/, /^Not quite/];
    await expect(feedback(scope)).toHaveText(places[0] < places[1] ? verdicts : verdicts.reverse());
  },

  async 'nim-sum'(hand, scope) {
    const numbers = await numbersIn(scope.locator('.question'));
    await answerWith(hand, scope, String(numbers.reduce((sum, number) => sum ^ number)));
  },

  async 'write-binary'(hand, scope) {
    const [number] = await numbersIn(scope.locator('.question'));
    await answerWith(hand, scope, number.toString(2));
  },

  async 'build-position'(hand, scope) {
    const [example] = /\d+(-\d+)+/.exec(await scope.locator('details').last().textContent());
    await setSteppers(hand, scope, example.split('-').map(Number));
    await hand.press(button(scope, 'Check'));
    await expectRight(scope);
  },

  async 'beat-computer'(hand, scope) {
    if (isLost(await positionIn(scope)))
      await hand.press(scope.getByRole('radio', { name: 'Computer starts' }));
    expect(await playGame(hand, scope)).toBe('You win!');
    await expect(feedback(scope)).toContainText('Yes. You beat a perfect player');
  },

  async 'order-proof'(hand, scope) {
    await orderLines(hand, scope);
    const facts = await scope.locator('details li > i').allTextContents();
    for (const [index, fact] of facts.entries())
      await hand.choose(scope.getByRole('combobox').nth(index), fact.slice(1, -1));
    await expect(feedback(scope)).toHaveText(
      facts.length > 0 ? [/^Yes/, /^Yes. Take away/] : [/^Yes/],
    );
  },

  async conjecture(hand, scope) {
    const { own, position, letters, answer } = await questionOf(scope);
    if (own) await hand.type(scope.getByLabel('A move may take'), /:(\S+)/.exec(position)[1]);
    await hand.press(button(scope, 'Build it from buttons'));
    for (const key of [letters[0], '=', '9', 'Rub out', '1']) await hand.press(button(scope, key));
    await expect(scope.locator('textarea')).toHaveValue(`${letters[0]} = 1`);
    await hand.press(button(scope, 'Check'));
    await expect(feedback(scope)).toContainText('No counter-example is smaller.');
    await expect(scope.locator(own ? 'td .mistaken' : '.board').first()).toBeVisible();
    await hand.type(scope.locator('textarea'), answer);
    await hand.press(button(scope, 'Check'));
    await expectRight(scope);
  },

  async sceptic(hand, scope) {
    await argue(hand, scope, await questionOf(scope));
    await expect(scope.locator('.speech')).toContainText('I am convinced.');
  },

  async explain(hand, scope) {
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
        island.closest('.exercise')?.dataset.kind ??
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
