<script lang="ts">
  import type { Snippet } from 'svelte';
  import { indices } from '#engine/iterables.ts';
  import type { Spot } from './colouring.ts';
  import { arrowKeys } from '#ui/arrowKeys.ts';

  const { spots, tile }: { spots: readonly Spot[]; tile: Snippet<[Spot, string]> } = $props();

  const [rows = [], columns = []] = $derived(
    spots.at(-1)?.piles.map((most) => indices(most + 1)) ?? [],
  );
</script>

<table role="grid" {@attach arrowKeys(columns.length)}>
  <caption class="label">Pile 1 down the side, pile 2 along the top</caption>
  <thead>
    <tr>
      <td></td>
      {#each columns as column (column)}<th scope="col">{column}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each rows as row (row)}
      <tr>
        <th scope="row">{row}</th>
        {#each columns as column (column)}
          {const spot = $derived(spots.find(({ name }) => name === `${row}-${column}`))}
          <td class="cell">
            {#if spot}{@render tile(spot, '')}{/if}
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    margin-inline: auto;
    border-spacing: 5px;
  }
  th {
    color: var(--ink-soft);
    font-weight: 550;
  }
  .cell {
    width: 2.5rem;
    height: 2.4rem;
    padding: 0;
  }
  .cell :global(.spot) {
    gap: 0;
  }
</style>
