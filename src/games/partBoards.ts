import type { Position } from '#engine/game.ts';

import { isClosingRing, isRing } from './circle/rules.ts';
import { isMultiheap } from './multiheap/rules.ts';
import { isPocket } from './pocket/rules.ts';
import { isRowGame } from './octal/rules.ts';
import { isTwentyOne } from './twentyone/rules.ts';

import type { GameBoard } from './common/gameBoard.ts';
import NimGameBoard from './nim/Board.svelte';
import CountingBoard from './twentyone/Board.svelte';
import MultiheapBoard from './multiheap/Board.svelte';
import PinBoard from './octal/PinBoard.svelte';
import PocketBoard from './pocket/Board.svelte';
import RingBoard from './circle/Board.svelte';
import SplitBoard from './octal/SplitBoard.svelte';

/** The board of one impartial game. Any game of taking from one pile can use Nim's. */
export function partBoardFor(position: Position): GameBoard {
  if (isRowGame(position)) return position.game.pileRule.unequal ? SplitBoard : PinBoard;
  if (isRing(position) || isClosingRing(position)) return RingBoard;
  if (isMultiheap(position)) return MultiheapBoard;
  if (isTwentyOne(position)) return CountingBoard;
  return isPocket(position) ? PocketBoard : NimGameBoard;
}
