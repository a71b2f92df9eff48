<script lang="ts">
  import type { GameBoardProps } from '../common/gameBoard.ts';
  import { enterSum } from '../common/inSum.ts';
  import { partBoardFor } from '../partBoards.ts';

  const given: GameBoardProps = $props();
  const Board = $derived((given.look?.boardFor ?? partBoardFor)(given.start));

  enterSum();
</script>

<Board {...given} />
