import { isPlayedPerfectly } from '#advice/perfection.ts';
import ChompGameBoard from '#games/chomp/Board.svelte';
import HexGameBoard from '#games/hex/Board.svelte';
import TicTacToeGameBoard from '#games/tictactoe/Board.svelte';
import { isChomp } from '#games/chomp/rules.ts';
import { isHex } from '#games/hex/rules.ts';
import { parseCellGame } from '#games/lists/cells.ts';
import type { Kit } from './kit.ts';

export const kit: Required<Kit> = {
  read: parseCellGame,
  boardFor: (start) =>
    isHex(start) ? HexGameBoard : isChomp(start) ? ChompGameBoard : TicTacToeGameBoard,
  strengthOf: (start) =>
    isPlayedPerfectly(start) ? 'perfect' : isHex(start) ? 'strong' : 'limited',
};
