import type { Position } from '#engine/game.ts';
import { hexGame, hexSetUp, type HexRules, type HexState } from './rules.ts';
import { emptyBoard } from './board.ts';

export const PICKER_SIDES = { least: 2, most: 19 };
export const LAB_SIDES = { least: 2, most: 7 };
export const PAINT_SIDES = { least: 2, most: 9 };

export function emptyHex(side: number, rules: Partial<HexRules> = {}): Position<HexState> {
  const board = emptyBoard({ columns: side, rows: side });
  return { game: hexGame(rules), state: hexSetUp(board, 'first') };
}
