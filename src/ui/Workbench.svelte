<!-- A board on its table, with panels beside it where there is room and below it otherwise. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    table?: HTMLElement | undefined;
    /** Panels that come before the board on a narrow screen. */
    first?: Snippet;
    children: Snippet;
    side: Snippet;
  }

  let { label, table = $bindable(), first, children, side }: Props = $props();
</script>

<div class={['workbench', { split: first }]}>
  {#if first}<div class="side">{@render first()}</div>{/if}
  <section class="card stack table" aria-label={label} bind:this={table}>
    {@render children()}
  </section>
  <div class="side">{@render side()}</div>
</div>

<style>
  .workbench,
  .side {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 1.5rem var(--gap-l);
  }
  .side {
    font: 1rem/1.4 var(--sans);
  }
  .side > :global(* + *),
  .split > .table + .side {
    padding-top: var(--gap);
    border-top: 1px solid var(--rule);
  }
  .workbench :global(h2) {
    font: 600 1.25rem var(--serif);
  }
  @media screen and (min-width: 62rem) {
    .workbench {
      grid-template-columns: minmax(0, 1fr) 24rem;
    }
    .split {
      grid-template-rows: auto 1fr;
    }
    .table {
      --row: 3.8rem;
      --tallest: clamp(20rem, 100vh - 25rem, 34rem);
      position: sticky;
      top: var(--gap-s);
    }
    .split > .table {
      grid-area: 1 / 1 / span 2;
    }
  }
</style>
