<script lang="ts">
  import { untrack } from 'svelte';
  import type { Actions } from './actions.svelte.ts';
  import { drawMarkdown } from './markdown.ts';
  import { nearView, settled } from './deferred.svelte.ts';
  import { CELLS_DRAWN_AT_ONCE, type LiveCell } from './sheet.svelte.ts';

  const { actions, cell, number }: { actions: Actions; cell: LiveCell; number: number } = $props();

  const preview = settled(() => cell.source);
  const shown = $derived(cell.isEditing ? preview.value : cell.source);
  let hasBeenNear = $state(untrack(() => actions.sheet.cells.length <= CELLS_DRAWN_AT_ONCE));
</script>

{#if cell.isEditing}
  <div class="grows writing live-only" data-text={cell.source}>
    <textarea
      class="field source"
      rows="2"
      aria-label="Text of cell {number}"
      placeholder="Markdown, with mathematics between $ signs"
      value={cell.source}
      oninput={({ currentTarget }) => actions.write(cell, currentTarget.value)}></textarea>
  </div>
{/if}
{#if !hasBeenNear}
  <p class="prose" {@attach nearView(() => (hasBeenNear = true))}>{shown}</p>
{:else if shown.trim()}
  <!-- svelte-ignore a11y_no_static_element_interactions -->
  <div
    class="prose"
    ondblclick={() => actions.edit(cell)}
    {@attach (element) => element.replaceChildren(...drawMarkdown(shown))}
  ></div>
{:else if !cell.isEditing}
  <p class="label live-only" ondblclick={() => actions.edit(cell)}>
    Empty text. Choose Edit to write.
  </p>
{/if}

<style>
  .writing {
    margin-bottom: var(--gap-s);
    font: 1rem/1.5 var(--sans);
  }
  .writing::after,
  .writing textarea {
    padding: 0.5rem 0.65rem;
    border-width: 1px;
  }
  .writing textarea {
    background: var(--card);
  }
  .prose {
    /* Nothing that a formula draws can leave the cell, to pose as part of the page. */
    contain: paint;
    margin-inline: -4px;
    padding-inline: 4px;
    overflow-wrap: anywhere;
  }
  .prose > :global(*) {
    max-width: 40rem;
  }
  .prose > :global(* + *) {
    margin-top: var(--gap-m);
  }
  .prose > :global(* + :is(h2, h3)) {
    margin-top: 1.9rem;
  }
  .prose :global(li + li) {
    margin-top: 0.35rem;
  }
  .prose :global(h3) {
    font-size: 1.25rem;
  }
  .prose :global(:is(ul, ol)) {
    padding-left: 1.4rem;
  }
  .prose :global(blockquote) {
    margin-inline: 0;
    margin-bottom: 0;
    padding-left: var(--gap);
    border-left: 3px solid var(--edge);
  }
  .prose :global(:not(pre) > code) {
    padding: 0.1em 0.25em;
    border-radius: 4px;
    background: var(--wash);
  }
  .prose :global(.katex-display) {
    margin-block: 0.3rem;
  }
</style>
