<!-- The board of whichever game it is given. -->
<script lang="ts">
  import type { GameBoardProps } from './common/board.ts';
  import { boardOf } from './onPage.ts';

  const given: GameBoardProps = $props();
  const Board = $derived(given.look?.boardFor?.(given.start) ?? boardOf(given.start));
</script>

<Board {...given} />
