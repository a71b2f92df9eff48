<script lang="ts">
  import { withCommas } from '#engine/words.ts';
  import Plot from '#ui/plot/Plot.svelte';

  const { values }: { values: readonly number[] } = $props();

  const plotted = $derived(Uint32Array.from(values));
  let size = $state<number>();
</script>

<div class="stack">
  <Plot values={plotted} {size} onpick={(pile) => (size = pile)} />
  {#if size !== undefined}
    <p>A pile of {withCommas(size)} has the value <b>{values[size]}</b>.</p>
  {/if}
</div>
