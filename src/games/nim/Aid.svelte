<!-- The table beside a question: filled in, or blank for the reader's own working, which is not marked. -->
<script lang="ts">
  import { columnsFor, holds, largest } from '#engine/binary.ts';
  import type { Position } from '#engine/game.ts';
  import type { Piles } from '../common/piles.ts';
  import { arrowKeys } from '#ui/arrowKeys.ts';
  import { powerClass } from '../common/pileLayout.ts';
  import BinaryTable from './BinaryTable.svelte';
  import PowerHeadings from './PowerHeadings.svelte';

  interface Props {
    position: Position<Piles>;
    aid: string;
    /** What the reader has written in each row, as a number. The last row marks the odd columns. */
    rows: readonly number[];
    onchange: (rows: number[]) => void;
  }

  const { position, aid, rows, onchange }: Props = $props();
  const piles = $derived(position.state);
  let tabStop = $state(0);

  const columns = $derived(columnsFor(largest(piles)));
  const names = $derived([...piles.map(String), 'odd?']);

  function flip(row: number, power: bigint): void {
    onchange(names.map((_, index) => (rows[index] ?? 0) ^ (index === row ? Number(power) : 0)));
  }
</script>

{#if aid === 'table'}
  <BinaryTable {piles} foot="none" />
{:else if aid === 'blank'}
  <table class="binary" role="grid" {@attach arrowKeys(columns.length)}>
    <caption class="label live-only">Your working: choose a cell to write a 1</caption>
    <PowerHeadings {columns} />
    <tbody>
      {#each names as name, row (row)}
        <tr>
          <th scope="row">{name}</th>
          {#each columns as power, column (power)}
            {const one = $derived(holds(BigInt(rows[row] ?? 0), power))}
            {const index = $derived(row * columns.length + column)}
            <td class={[powerClass(power), { one }]}>
              <button
                type="button"
                aria-label="Row {name}, column {power}: {one ? 1 : 'blank'}"
                tabindex={index === tabStop % (names.length * columns.length) ? 0 : -1}
                onfocus={() => (tabStop = index)}
                onclick={() => flip(row, power)}
              >
                {one ? 1 : ''}
              </button>
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
{/if}

<style>
  button {
    display: block;
    width: 90%;
    height: 1.9rem;
    margin: 2px auto;
    border: 1px dashed var(--edge);
    border-radius: 5px;
  }
  tbody tr:last-child > * {
    border-top: 2px solid var(--ink);
  }
</style>
