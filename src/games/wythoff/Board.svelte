<script lang="ts">
  import type { GameBoardProps } from '../common/board.ts';
  import { largest } from '#engine/binary.ts';
  import type { Piles } from '../common/piles.ts';
  import PilesBoard from '../multiheap/Board.svelte';
  import QueenBoard from './QueenBoard.svelte';

  const given: GameBoardProps = $props();

  const LARGEST_QUEEN_BOARD = 25;
  const fits = $derived(largest(given.start.state as Piles) <= LARGEST_QUEEN_BOARD);
  const Board = $derived(fits && given.look?.form !== 'piles' ? QueenBoard : PilesBoard);
</script>

<Board {...given} />
