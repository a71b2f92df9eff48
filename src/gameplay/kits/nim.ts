import NimGameBoard from '#games/nim/Board.svelte';
import { parseNim } from '#games/lists/nim.ts';
import type { Kit } from './kit.ts';

export const kit: Kit = {
  read: parseNim,
  boardFor: () => NimGameBoard,
};
