<script lang="ts" generics="Spot extends { name: string }">
  import type { Snippet } from 'svelte';

  import { arrowKeys } from '#ui/arrowKeys.ts';
  import type { GraphLayout } from './graphLayout.ts';

  interface Props {
    spots: readonly Spot[];
    layout: GraphLayout;
    /** The position whose moves stand out. */
    source: string | undefined;
    tile: Snippet<[Spot, string]>;
  }

  const { spots, layout, source, tile }: Props = $props();
  const id = $props.id();
  const { width, height, nodeWidth, nodeHeight } = $derived(layout);

  const placed = $derived(
    spots
      .map((spot) => ({ spot, x: 0, y: 0, ...layout.centres[spot.name] }))
      .sort((one, other) => one.y - other.y || one.x - other.x),
  );
  const percent = (length: number, whole: number): string => `${(100 * length) / whole}%`;
</script>

<div
  class="graph"
  role="toolbar"
  aria-label="Game graph"
  style:max-width="calc({width / 16}rem * max(0.7, var(--picture, 1)))"
  {@attach arrowKeys()}
>
  <svg viewBox="0 0 {width} {height}" aria-hidden="true">
    <marker
      {id}
      viewBox="0 0 10 10"
      refX="9"
      refY="5"
      markerWidth="9"
      markerHeight="9"
      markerUnits="userSpaceOnUse"
      orient="auto"
    >
      <polygon points="0,1 10,5 0,9" fill="var(--ink-soft)" />
    </marker>
    {#each layout.arrows as { from, path } (path)}
      <path d={path} class={{ leaving: from === source }} marker-end="url(#{id})" />
    {/each}
  </svg>
  {#each placed as { spot, x, y } (spot.name)}
    <div
      class="node"
      style:left={percent(x - nodeWidth / 2, width)}
      style:top={percent(y - nodeHeight / 2, height)}
      style:width={percent(nodeWidth, width)}
      style:height={percent(nodeHeight, height)}
    >
      {@render tile(spot, spot.name)}
    </div>
  {/each}
</div>

<style>
  .graph {
    position: relative;
    width: 100%;
    margin-inline: auto;
  }
  svg {
    display: block;
  }
  path {
    fill: none;
    stroke: var(--edge);
    stroke-width: 1.3;
  }
  .leaving {
    stroke: var(--accent);
    stroke-width: 2.5;
  }
  .node {
    position: absolute;
  }
</style>
