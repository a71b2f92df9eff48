// The multiple-heap rule on two piles, which is also a queen that moves towards a corner.
import type { Piles } from '../common/piles.ts';
import type { GameDefinition } from '../definition.ts';
import { multiheapGame } from '../multiheap/rules.ts';

export const definition: GameDefinition<Piles> = {
  word: 'wythoff',
  title: 'Wythoff’s game',
  order: 6,
  lesson: 'rings-and-diagonals',
  opening: 'wythoff 7 9',
  inSum: 'wythoff 2 4',
  variants: [{ ...multiheapGame('wythoff', false), example: '4 6' }],
  forms: { queen: 'A queen', piles: 'Two piles' },
  morphFrom: 'piles',
};
