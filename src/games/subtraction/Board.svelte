<script lang="ts">
  import type { GameBoardProps } from '../common/board.ts';
  import TakeBoard from '../common/TakeBoard.svelte';
  import { amountsOf } from './rules.ts';

  const given: GameBoardProps = $props();
</script>

<TakeBoard {...given} amounts={amountsOf(given.start)} />
