import { chomp } from '../chomp/rules.ts';
import type { Family } from '../family.ts';
import { hexGame } from '../hex/rules.ts';
import { readerOf } from '../reader.ts';
import { misereTicTacToe, ticTacToe } from '../tictactoe/rules.ts';

export const cellFamilies: readonly Family[] = [
  { word: 'hex', normal: hexGame(), misere: hexGame({ misere: true }), example: '3 b2' },
  {
    word: 'hex',
    option: 'swap',
    normal: hexGame({ swap: true }),
    misere: hexGame({ swap: true, misere: true }),
    example: '3',
  },
  { word: 'tictactoe', normal: ticTacToe, misere: misereTicTacToe, example: 'b2' },
  { word: 'chomp', normal: chomp, example: '4 4 2' },
];

export const parseCellGame = readerOf(cellFamilies);
