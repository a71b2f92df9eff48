import { expect, test } from '@playwright/test';
import { STANDARD_BUDGET } from '#engine/answer.ts';
import { expertAnswer, expertMove } from '#advice/experts.ts';
import { indices } from '#engine/iterables.ts';
import { at } from '../support/games.ts';
import { againstRandom, winnerBetween } from '../support/hexGames.ts';
import { ownMs } from '../support/processorTime.ts';

const GAMES = 100;
const LEVEL_GAMES = 20;
const SMALL_BUDGET = STANDARD_BUDGET.nodes / 20;
const MOST_MS = 1000;

function timed(work) {
  const started = ownMs();
  const result = work();
  return { result, ms: Math.round(ownMs() - started) };
}

for (const side of [7, 12]) {
  test(`the Hex player beats random play in 99 of 100 games at ${side}×${side}`, () => {
    const games = indices(GAMES).map((seed) => againstRandom(`hex ${side}`, seed, SMALL_BUDGET));
    const won = games.filter((game) => game.won).length;
    const length = games.reduce((sum, game) => sum + game.length, 0) / GAMES;
    console.log(
      `${side}×${side}: won ${won} of ${GAMES} on ${SMALL_BUDGET} nodes a move, in ${length} moves a game`,
    );
    expect(won).toBeGreaterThanOrEqual(99);
  });
}

for (const [stronger, weaker] of [
  ['gentle', 'random'],
  ['steady', 'gentle'],
  ['perfect', 'steady'],
]) {
  test(`the ${stronger} Hex player beats the ${weaker} one in most games at 9×9`, () => {
    const won = indices(LEVEL_GAMES).filter((seed) => {
      const levels = seed % 2 === 0 ? [stronger, weaker] : [weaker, stronger];
      return winnerBetween(levels, 'hex 9', seed, SMALL_BUDGET * 2) === stronger;
    }).length;
    console.log(`${stronger} against ${weaker}: won ${won} of ${LEVEL_GAMES}`);
    expect(won).toBeGreaterThan(LEVEL_GAMES / 2);
  });
}

for (const text of ['hex 7 d4', 'hex 11 a3 f6', 'hex 12 f7', 'hex 26 m14', 'hex misere 12']) {
  test(`a move on the full budget takes under a second: ${text}`, () => {
    const { ms } = timed(() => expertMove(at(text), 'perfect', STANDARD_BUDGET));
    console.log(`${text}: a move in ${ms} ms`);
    expect(ms).toBeLessThan(MOST_MS);
  });
}

for (const text of ['hex 4', 'hex misere 4', 'hex:swap 4 a1', 'hex:swap misere 4 b2', 'hex 8x2']) {
  test(`every winning move is listed in under a second: ${text}`, () => {
    const { result, ms } = timed(() => expertAnswer(at(text), STANDARD_BUDGET));
    console.log(`${text}: solved in ${ms} ms`);
    expect(result.complete).toBe(true);
    expect(ms).toBeLessThan(MOST_MS);
  });
}
