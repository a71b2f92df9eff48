import type { Position } from '#engine/game.ts';
import { isChomp, type ChompState } from '#games/chomp/rules.ts';
import { hexRules, isHex } from '#games/hex/rules.ts';
import { isTicTacToe } from '#games/tictactoe/rules.ts';
import { isWithinReach } from '#games/hex/reach.ts';
import { STANDARD_BUDGET } from '#engine/levels.ts';
import { countStaircases } from '#games/common/staircases.ts';

/** Whether the perfect level is sure to be exact from here to the end, on the standard budget. */
export function isPlayedPerfectly(position: Position): boolean {
  if (position.game.theory || isTicTacToe(position)) return true;
  if (isHex(position)) return isWithinReach(position.state.board, hexRules(position.game).misere);
  // An opponent has half of its budget for finding a win.
  return isChomp(position) && mostChompNodes(position.state) <= STANDARD_BUDGET.nodes / 2;
}

/** At worst, a search tries a bite at every square of every bar that fits inside this one. */
function mostChompNodes(rows: ChompState): number {
  const squares = rows.reduce((sum, length) => sum + length, 0);
  return countStaircases(rows) * squares;
}
