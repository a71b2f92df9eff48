<!-- What every cell has: a number, the keys, and tools that show while it is the chosen one. -->
<script lang="ts">
  import { capitalised } from '#engine/words.ts';
  import { arrowKeys } from '#ui/arrowKeys.ts';
  import { KINDS } from '#formats/notebook/notebook.ts';
  import { cellKeys, type Actions } from './actions.svelte.ts';
  import CodeCell from './CodeCell.svelte';
  import PositionCell from './PositionCell.svelte';
  import { CELLS_DRAWN_AT_ONCE, type LiveCell, type STALE } from './sheet.svelte.ts';
  import TextCell from './TextCell.svelte';

  interface Props {
    actions: Actions;
    cell: LiveCell;
    number: number;
    stale: keyof typeof STALE | undefined;
  }

  const { actions, cell, number, stale }: Props = $props();

  const ICONS = {
    up: 'M8 13V3M4 7l4-4 4 4',
    down: 'M8 3v10M4 9l4 4 4-4',
    bin: 'M2.5 4.5h11M6 4.5v-2h4v2M4 4.5l.7 9h6.6l.7-9',
  };

  const isActive = $derived(actions.active === cell);
  const isInLongNotebook = $derived(actions.sheet.cells.length > CELLS_DRAWN_AT_ONCE);
  const onkeydown = $derived(cellKeys(actions, cell));
</script>

{#snippet tool(label: string, icon: string, onclick: () => void, disabled = false)}
  <button
    type="button"
    class="quiet"
    tabindex="-1"
    title={label}
    aria-label={label}
    aria-disabled={disabled || undefined}
    {onclick}
  >
    <svg viewBox="0 0 16 16" aria-hidden="true"><path d={icon} /></svg>
  </button>
{/snippet}

<!-- svelte-ignore a11y_no_noninteractive_element_interactions, a11y_no_noninteractive_tabindex -->
<div
  id="cell-{cell.id}"
  class={[
    'notebook-cell',
    `of-${cell.kind}`,
    { active: isActive, far: isInLongNotebook && !isActive },
  ]}
  role="group"
  aria-label="Cell {number}, {cell.kind}"
  tabindex={cell.kind === 'text' && !cell.isEditing ? 0 : -1}
  onfocusin={() => (actions.active = cell)}
  {onkeydown}
>
  <span class="number label" aria-hidden="true">{number}</span>
  {#if cell.kind === 'text'}
    <TextCell {actions} {cell} {number} />
  {:else if cell.kind === 'position'}
    <PositionCell {actions} {cell} {number} />
  {:else}
    <CodeCell {actions} {cell} {number} {stale} />
  {/if}
  <div class="tools live-only" role="toolbar" aria-label="Cell {number}" {@attach arrowKeys()}>
    {#each KINDS as kind, index (kind)}
      <button
        type="button"
        class="quiet"
        tabindex={index === 0 ? 0 : -1}
        aria-label="Add {kind} below"
        onclick={() => actions.add(kind, number)}
      >
        +&#8239;{capitalised(kind)}
      </button>
    {/each}
    <span class="gap"></span>
    {#if cell.kind === 'text'}
      <button
        type="button"
        class="quiet"
        tabindex="-1"
        onclick={() => (cell.isEditing ? actions.run(cell) : actions.edit(cell))}
      >
        {cell.isEditing ? 'Done' : 'Edit'}
      </button>
    {/if}
    {@render tool('Move up', ICONS.up, () => actions.move(cell, -1), number === 1)}
    {@render tool(
      'Move down',
      ICONS.down,
      () => actions.move(cell, 1),
      number === actions.sheet.cells.length,
    )}
    {@render tool('Delete', ICONS.bin, () => actions.remove(cell))}
  </div>
</div>

<style>
  .notebook-cell {
    position: relative;
    border-radius: 2px;
  }
  .notebook-cell:focus-visible {
    outline-offset: 3px;
  }
  .notebook-cell::before {
    content: '';
    position: absolute;
    inset: 0 auto 1.9rem -0.75rem;
    width: 3px;
    border-radius: 2px;
  }
  .active::before {
    background: var(--accent);
  }
  .number {
    position: absolute;
    top: 0.35rem;
    right: calc(100% + 1rem);
    display: none;
    font-size: 0.75rem;
  }
  .tools {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    min-height: 1.9rem;
    visibility: hidden;
  }
  .active > .tools {
    visibility: visible;
  }
  @media (hover: hover) {
    .notebook-cell:hover > .tools {
      visibility: visible;
    }
  }
  .gap {
    flex: 1;
  }
  svg {
    display: block;
    width: 1rem;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.4;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  @media (max-width: 26rem) {
    .notebook-cell::before {
      left: -0.9rem;
    }
    .tools .quiet {
      padding-inline: 0.3rem;
    }
  }
  /* Otherwise each key lays out and paints the whole of a long notebook. */
  @media screen {
    .far {
      content-visibility: auto;
      contain-intrinsic-size: auto none auto 12rem;
      overflow-clip-margin: 3rem;
    }
  }
  @media screen and (min-width: 40rem) {
    .number {
      display: block;
    }
  }
  @media print {
    .notebook-cell {
      margin-bottom: var(--gap);
    }
    .notebook-cell::before {
      display: none;
    }
  }
</style>
