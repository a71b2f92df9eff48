import { capitalised } from '#engine/words.ts';
import { families } from '#games/list.ts';
import { parsePosition } from '#games/notation.ts';
import { TITLES, type GameWord } from '#games/titles.ts';

/** Every listed game by its word, so that a new one needs nothing here. */
export const MENU: Record<string, string> = {
  ...Object.fromEntries(
    families.map(({ word }) => [word, TITLES[word as GameWord] ?? capitalised(word)]),
  ),
  sum: 'A sum of games',
};

/** The lesson that explains each game. */
export const TAUGHT_IN: Record<string, string> = {
  nim: 'take-the-last-match',
  subtraction: 'limits-and-counting',
  twentyone: 'limits-and-counting',
  circle: 'rings-and-diagonals',
  multiheap: 'rings-and-diagonals',
  wythoff: 'rings-and-diagonals',
  pocket: 'grundy-numbers',
  kayles: 'grundy-numbers',
  octal: 'grundy-numbers',
  split: 'grundy-numbers',
  chomp: 'stealing-a-strategy',
  hex: 'hex',
  tictactoe: 'somebody-can-force-a-win',
  sum: 'the-sprague-grundy-theorem',
};

/** Where a game starts, if its example in the list is too small to be fun. */
const OPENINGS: Record<string, string> = {
  nim: 'nim 1 3 6 11',
  subtraction: 'subtraction:1,2,3 14',
  twentyone: 'twentyone 0',
  circle: 'circle misere 12',
  multiheap: 'multiheap 1 3 5 7',
  wythoff: 'wythoff 7 9',
  pocket: 'pocket 2 4 5 pocket=4',
  kayles: 'kayles 5 7',
  octal: 'octal:0.137 11',
  split: 'split 13',
  chomp: 'chomp 5x3',
  hex: 'hex 7',
  tictactoe: 'tictactoe',
  sum: 'kayles 7 + subtraction:1,3,4 6 + nim 3',
};

export function openingOf(item: string): string {
  return OPENINGS[item] ?? `${item} ${families.find(({ word }) => word === item)?.example}`;
}

/** What is added to a sum, if the game's opening is too large or is misère. */
const PARTS: Record<string, string> = {
  nim: 'nim 3',
  subtraction: 'subtraction:1,3,4 6',
  twentyone: 'twentyone 13',
  circle: 'circle oooo.oo.',
  multiheap: 'multiheap 1 2 4',
  wythoff: 'wythoff 2 4',
  pocket: 'pocket 1 2 pocket=2',
  kayles: 'kayles 5',
  octal: 'octal:0.137 7',
  split: 'split 8',
  chomp: 'chomp 3x2',
};

export const partOf = (item: string): string => PARTS[item] ?? openingOf(item);

/** The games that can be part of a sum. */
export const PART_MENU: Record<string, string> = Object.fromEntries(
  Object.entries(MENU).filter(
    ([item]) => item !== 'sum' && parsePosition(`nim 1 + ${partOf(item)}`).ok,
  ),
);
