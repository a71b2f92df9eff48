<!-- The grid of spots, with a drawing on it. It reports which spot is pressed. -->
<script lang="ts">
  import { indices } from '#engine/iterables.ts';
  import { listed } from '#engine/words.ts';
  import { arrowKeys } from '#ui/arrowKeys.ts';
  import { arrowPath } from './arrowPaths.ts';
  import { COLUMNS, movesFrom, nameAt, ROWS, spotName, type Drawing } from './drawing.ts';

  interface Props {
    drawing: Drawing;
    valueOf: (name: string) => number;
    chosen: string | undefined;
    onpress: (spot: number) => void;
    onescape: () => void;
  }

  const { drawing, valueOf, chosen, onpress, onescape }: Props = $props();
  const id = $props.id();
  let cursor = $state(0);
</script>

<div class="board sheet" style:--columns={COLUMNS}>
  <svg viewBox="0 0 {COLUMNS} {ROWS}" aria-hidden="true">
    {#each ['plain', 'lit'] as look (look)}
      <marker
        id="{id}-{look}"
        class={look}
        viewBox="0 0 10 10"
        refX="8"
        refY="5"
        markerUnits="userSpaceOnUse"
        markerWidth="0.2"
        markerHeight="0.2"
        orient="auto"
      >
        <path d="M0 1 10 5 0 9 2 5z" />
      </marker>
    {/each}
    {#each drawing.arrows as arrow (arrow)}
      {const look = $derived(arrow[0] === chosen ? 'lit' : 'plain')}
      <path class={['arrow', look]} d={arrowPath(drawing, arrow)} marker-end="url(#{id}-{look})" />
    {/each}
  </svg>
  <div role="grid" aria-label="Your drawing" {@attach arrowKeys(COLUMNS)}>
    {#each indices(ROWS) as row (row)}
      <div role="row">
        {#each indices(COLUMNS) as column (column)}
          {const spot = $derived(row * COLUMNS + column)}
          {const name = $derived(nameAt(drawing, spot))}
          <div role="gridcell">
            <button
              type="button"
              tabindex={spot === cursor ? 0 : -1}
              aria-label={name ? undefined : `${spotName(spot)}, empty`}
              aria-pressed={name ? name === chosen : undefined}
              onfocus={() => (cursor = spot)}
              onclick={() => onpress(spot)}
              onkeydown={({ key }) => key === 'Escape' && onescape()}
            >
              {#if name}
                <span class={['position', valueOf(name) ? 'win' : 'loss']}>
                  <small>{name}</small> <span class="unseen">has value</span>
                  {valueOf(name)}
                  <span class="unseen">
                    and moves to {listed(movesFrom(drawing, name)) || 'nowhere'}
                  </span>
                </span>
              {:else}
                <span class="dot"></span>
              {/if}
            </button>
          </div>
        {/each}
      </div>
    {/each}
  </div>
</div>

<style>
  .sheet {
    width: min(100%, 28rem);
    margin-inline: auto;
    container-type: inline-size;
  }
  svg {
    position: absolute;
    inset: 0;
    overflow: visible;
    pointer-events: none;
  }
  .plain {
    color: var(--ink-soft);
  }
  .lit {
    color: var(--accent);
  }
  marker path {
    fill: currentColor;
  }
  .arrow {
    fill: none;
    stroke: currentColor;
    stroke-width: 0.025;
  }
  .arrow.lit {
    stroke-width: 0.045;
  }
  [role='row'] {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
  }
  button {
    position: relative;
    display: grid;
    place-items: center;
    width: 100%;
    aspect-ratio: 1;
    border-radius: var(--radius);
  }
  .dot {
    width: 4px;
    height: 4px;
    border-radius: 50%;
    background: var(--edge);
    transition: scale var(--motion);
  }
  button:hover .dot {
    scale: 3;
  }
  .position {
    display: grid;
    place-content: center;
    width: 70%;
    height: 70%;
    border-radius: 50%;
    font-size: 5cqw;
    font-weight: 700;
    line-height: 0.95;
  }
  .position.loss {
    width: 62%;
    height: 62%;
    border-radius: 16%;
  }
  small {
    font-size: max(0.7rem, 0.6em);
    font-weight: 550;
  }
  [aria-pressed='true'] .position {
    outline: 3px solid var(--accent);
    outline-offset: 2px;
  }
  @media (forced-colors: active) {
    .dot {
      background: GrayText;
    }
    .position {
      border: 2px solid;
    }
    .plain {
      color: CanvasText;
    }
    .lit {
      color: Highlight;
    }
  }
</style>
