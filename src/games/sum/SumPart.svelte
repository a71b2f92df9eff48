<script lang="ts">
  import { enterSum, type GameBoardProps } from '../common/board.ts';
  import GameBoard from '../GameBoard.svelte';

  const given: GameBoardProps = $props();

  enterSum();
</script>

<GameBoard {...given} />
