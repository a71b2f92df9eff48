<!-- Piles to look at. PileBoard is the one to play on. -->
<script lang="ts">
  import BoardHead from './BoardHead.svelte';
  import PileRow from './PileRow.svelte';
  import type { PileView } from './pileLayout.ts';

  const { view, status, goal }: { view: PileView; status: string; goal: string } = $props();
</script>

<div class="board">
  <BoardHead {status} {goal} />
  <div class="piles">
    {#each view.piles.keys() as pile (pile)}
      <div class={['pile', { lit: view.lit === pile }]}><PileRow {view} {pile} /></div>
    {/each}
  </div>
</div>
