// What any listed game must satisfy. A new game is tested here as soon as it is listed.
import { existsSync, readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { answerBySearch } from '#engine/answer.ts';
import { expertAnswer } from '#advice/experts.ts';
import { after, asPart, formatPosition } from '#engine/game.ts';
import { seeded } from '#engine/random.ts';
import { definitions } from '#games/notation.ts';
import { AMPLE, at } from '../../support/games.ts';

const starts = definitions
  .flatMap(({ variants }) => variants)
  .flatMap(({ normal, misere, example }) =>
    [normal, misere].flatMap((game) => (game ? `${game.name} ${example}` : [])),
  );

const VARIANTS = [
  'hex 1',
  'hex 4x2',
  'hex misere 2x4',
  'hex:swap 2 a1 swap',
  'hex 3 first=a1,b2 second=c1 next=second',
  'hex 3 a1 pass',
  'chomp 4x3',
  'circle 1',
  'circle 2',
  'circle misere 3',
  'circle oo.oooo',
  'subtraction:2,5,7 misere 9 8',
  'twentyone:10,1 0',
  'octal:4.07 misere 7',
  'octal:0.3456 9',
  'kayles 0 3',
  'multiheap 0 2 4',
  'circle ooo. + twentyone 16 + chomp 2 2',
  'split 6 + wythoff 2 3 + pocket 1 pocket=1',
];

/** A game with a parameter is made afresh each time it is read, so games are compared by name. */
function plain(position) {
  return position.game.parts ? position.state.map(plain) : [position.game.name, position.state];
}

describe.each([...starts, ...VARIANTS])('random play from %s', (start) => {
  test.each([1, 2, 3, 4, 5, 6, 7, 8])('keeps every promise of Game, with seed %i', (seed) => {
    const random = seeded(seed);
    let position = at(start);
    const { game } = position;
    while (!game.ending(position.state)) {
      const { state } = position;
      const text = formatPosition(position);
      const moves = [...game.moves(state)];
      const move = game.randomMove(state, random);

      expect(plain(at(text))).toEqual(plain(position));
      expect(BigInt(new Set(moves).size)).toBe(game.countMoves(state));
      expect(moves).toContain(move);
      expect(move).not.toMatch(/[\s,&+]/);
      expect(game.readMove(state, game.describe(state, move)).value).toBe(move);
      expect(expertAnswer(position, AMPLE).outcome).toBe(answerBySearch(position, AMPLE).outcome);

      const next = after(position, move);
      expect(formatPosition(position)).toBe(text);
      position = next;
    }
    expect([...game.moves(position.state)]).toEqual([]);
  });
});

test('every folder with rules is listed', () => {
  const folders = readdirSync('src/games').filter((name) =>
    existsSync(`src/games/${name}/rules.ts`),
  );
  expect(definitions.map(({ word }) => word).sort()).toEqual(folders);
});

describe.each(definitions)('the definition of $word', (definition) => {
  const { word, lesson, opening, inSum, variants, settings, sizes } = definition;

  test('has a board, and any lesson that it names exists', () => {
    const slugs = readdirSync('content/lessons').map((name) => name.replace(/^\d+-|\.mdx$/g, ''));
    expect(existsSync(`src/games/${word}/Board.svelte`)).toBe(true);
    expect([undefined, ...slugs]).toContain(lesson);
  });

  test('opens a game that is not over, and offers a part for a sum just if it adds', () => {
    const { game, state } = at(opening);
    const adds = variants.some(({ normal, example }) => asPart(at(`${normal.name} ${example}`)));
    expect(game.ending(state)).toBeUndefined();
    expect(!!inSum).toBe(adds);
    if (inSum) expect(at(`nim 1 + ${inSum}`).state).toHaveLength(2);
  });

  test('has settings that take each value that they offer', () => {
    for (const offered of [settings, sizes].filter(Boolean)) {
      for (const [index, setting] of offered(at(opening)).entries()) {
        const values = {
          number: [setting.least, setting.most],
          switch: [true, false],
          choice: Object.keys(setting.options ?? {}),
          text: [setting.value],
        }[setting.kind];
        for (const value of values) {
          const notation = setting.set(value);
          expect(offered(at(notation.value ?? notation))[index].value).toBe(value);
        }
      }
    }
  });

  test('is never called perfect where the search could overrun', () => {
    for (const { normal, misere, example } of variants) {
      for (const game of [normal, misere].filter((one) => one?.searchCost && !one.theory)) {
        const start = at(`${game.name} ${example}`);
        const budget = { seed: 1, nodes: game.searchCost(start, false) || AMPLE.nodes };
        expect(expertAnswer(start, budget).complete).toBe(true);
      }
    }
  });
});
