import { partBoardFor } from '#games/partBoards.ts';
import SumBoard from '#games/sum/Board.svelte';
import { parseImpartial } from '#games/lists/impartial.ts';
import { isSum } from '#games/sum/rules.ts';
import type { Kit } from './kit.ts';

export const kit: Kit = {
  read: parseImpartial,
  boardFor: (start) => (isSum(start) ? SumBoard : partBoardFor(start)),
};
