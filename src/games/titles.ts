import type { Game } from '#engine/game.ts';

/** What people call each game, by its word in the notation. */
export const TITLES = {
  nim: 'Nim',
  subtraction: 'Subtraction game',
  twentyone: 'The 21 game',
  circle: 'Circular Nim',
  multiheap: 'Multiple-heap Nim',
  wythoff: 'Wythoff’s game',
  pocket: 'Nim with a pocket',
  kayles: 'Kayles',
  octal: 'Octal game',
  split: 'Grundy’s game',
  chomp: 'Chomp',
  hex: 'Hex',
  tictactoe: 'Tic-tac-toe',
};

export type GameWord = keyof typeof TITLES;

/** Undefined for a sum. */
export function wordOf({ name }: Game): GameWord | undefined {
  return /^[a-z]+/.exec(name)?.[0] as GameWord | undefined;
}

export function titleOf(game: Game): string {
  const word = wordOf(game);
  // A board shows its rule in words, and lessons never name the code behind it.
  if (word === 'octal') return 'A game of pins';
  return word ? (TITLES[word] ?? word) : game.name || 'A sum of games';
}
