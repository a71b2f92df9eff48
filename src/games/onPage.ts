// The games of one page. Each game's rules and board are fetched only if the page shows that game.
import type { Component } from 'svelte';
import type { Position } from '#engine/game.ts';
import { fail, type Result } from '#engine/result.ts';
import type { GameBoard } from './common/board.ts';
import { wordOf, type GameDefinition } from './definition.ts';
import { readBeside, readerOf } from './reader.ts';

/** The help beside a question, such as Nim's binary table. */
type Aid = Component<Record<string, unknown>>;

const RULES = import.meta.glob<GameDefinition>('./*/rules.ts', { import: 'definition' });
const BOARDS = import.meta.glob<GameBoard>('./*/Board.svelte', { import: 'default' });
const AIDS = import.meta.glob<Aid>('./*/Aid.svelte', { import: 'default' });

const definitions: GameDefinition[] = [];
const boards = new Map<string, GameBoard>();
const aids = new Map<string, Aid | undefined>();

async function load(word: string): Promise<void> {
  const [definition, board, aid] = await Promise.all([
    RULES[`./${word}/rules.ts`]?.(),
    BOARDS[`./${word}/Board.svelte`]?.(),
    AIDS[`./${word}/Aid.svelte`]?.(),
  ]);
  if (!definition || !board || boards.has(word)) return;
  definitions.push(definition);
  definitions.sort((one, other) => (one.order ?? 1000) - (other.order ?? 1000));
  boards.set(word, board);
  aids.set(word, aid);
}

/** Loads each game that the text names. An island's own are loaded before it starts: see `data-games`. */
export async function loadGames(text: string): Promise<void> {
  const words = new Set(text.replaceAll('+', ' sum ').match(/[a-z]+/g));
  await Promise.all([...words].map(load));
}

export const loadEveryGame = (): Promise<void> => loadGames(Object.keys(RULES).join());

export const COULD_NOT_LOAD = 'That game could not be loaded. Reload the page to try again.';

/** Reads a position of the games that are loaded. */
export const readPosition = readerOf(definitions);

/** Reads what a reader types beside a game, which may name any other. */
export async function readTyped(current: Position, typed: string): Promise<Result<Position>> {
  const read = (): Result<Position> => readBeside(current, typed, readPosition);
  const known = read();
  if (known.ok || !/[\p{L}+]/u.test(typed)) return known;
  return loadEveryGame().then(read, () => fail(COULD_NOT_LOAD));
}

export function loadedDefinition({ game }: Position): GameDefinition | undefined {
  return definitions.find(({ word }) => word === wordOf(game));
}

export function boardOf({ game }: Position): GameBoard {
  const board = boards.get(wordOf(game));
  if (!board) throw new Error(`The page has not loaded ${wordOf(game)}.`);
  return board;
}

export const aidOf = ({ game }: Position): Aid | undefined => aids.get(wordOf(game));
