import * as fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { unwrap } from '#engine/result.ts';
import { misereNim, nim } from '#games/nim/rules.ts';
import { parsePosition } from '#games/notation.ts';

export const at = (text) => unwrap(parsePosition(text));

/** The reference answers for impartial games, or for one game. */
export function referenceLines(game = '') {
  const file = new URL('../fixtures/impartial-reference.jsonl', import.meta.url);
  const lines = readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  return lines.filter(({ position }) => position.startsWith(game));
}

export const AMPLE = { seed: 1, nodes: 5_000_000 };

export const smallPiles = fc.array(fc.bigInt(0n, 7n), { minLength: 1, maxLength: 5 });

/** Half of these are mostly single matches, where misère play differs. */
export const smallPositions = fc.record({
  game: fc.constantFrom(nim, misereNim),
  state: fc.oneof(
    smallPiles,
    fc.array(fc.constantFrom(0n, 1n, 1n, 1n, 2n, 5n), { minLength: 1, maxLength: 6 }),
  ),
});

export const withoutTheory = ({ game, state }) => ({ game: { ...game, theory: undefined }, state });

/** Every position of three piles from 0 to `most`, under both rules. */
export function threePilePositions(most) {
  const sizes = Array.from({ length: most + 1 }, (_, size) => BigInt(size));
  const states = sizes.flatMap((a) => sizes.flatMap((b) => sizes.map((c) => [a, b, c])));
  return [nim, misereNim].flatMap((game) => states.map((state) => ({ game, state })));
}

/** A game given as a table: a state leads to a list of states, or names its ending. */
export function tableGame(table) {
  const moves = (state) => (Array.isArray(table[state]) ? table[state] : []);
  return {
    name: 'table',
    key: (state) => state,
    format: (state) => state,
    moves,
    countMoves: (state) => BigInt(moves(state).length),
    play: (_state, move) => ({ ok: true, value: move }),
    ending: (state) => (Array.isArray(table[state]) ? undefined : table[state]),
  };
}
