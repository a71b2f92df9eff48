<!-- The sizes of one pile, in lines of a length that the reader chooses. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Spot } from './colouring.ts';
  import { arrowKeys } from '#ui/arrowKeys.ts';

  const {
    spots,
    columns,
    tile,
  }: { spots: readonly Spot[]; columns: number; tile: Snippet<[Spot, string]> } = $props();
</script>

<div
  role="toolbar"
  aria-label="Sizes of the pile"
  style:--columns={columns}
  {@attach arrowKeys(columns)}
>
  {#each spots as spot (spot.name)}{@render tile(spot, spot.name)}{/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 3.4rem));
    grid-auto-rows: 2.4rem;
    justify-content: center;
    gap: 5px;
    font-size: min(1rem, 4.2vw);
  }
</style>
