<script lang="ts">
  import type { GameBoardProps } from '../common/board.ts';
  import PinBoard from '../octal/Board.svelte';

  const given: GameBoardProps = $props();
</script>

<PinBoard {...given} />
