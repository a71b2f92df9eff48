<script lang="ts">
  import { columnsFor, holds, largest, nimSum } from '#engine/binary.ts';
  import type { Piles } from '../common/piles.ts';
  import { powerClass } from '../common/pileLayout.ts';
  import PowerHeadings from './PowerHeadings.svelte';

  interface Props {
    piles: Piles;
    /** The piles before a move: they fix the columns, and changed digits are marked. */
    before?: Piles;
    /** The largest number to leave room for. */
    most?: bigint;
    /** The last row: the nim-sum, or only how many 1s each column holds. */
    foot: 'nim-sum' | 'count' | 'none';
    litPile?: number | undefined;
    litPower?: bigint | undefined;
  }

  const {
    piles,
    before = piles,
    most = largest(before),
    foot,
    litPile,
    litPower,
  }: Props = $props();

  const columns = $derived(columnsFor(most));
  const sum = $derived(nimSum(piles));
  const isOdd = (power: bigint): boolean => foot === 'nim-sum' && holds(sum, power);
</script>

<table class="binary">
  <caption class="unseen">The piles in binary</caption>
  <PowerHeadings {columns} />
  <tbody>
    {#each piles as size, pile (pile)}
      {const earlier = $derived(before[pile] ?? size)}
      <tr class={{ lit: pile === litPile }}>
        <th scope="row">
          {#if earlier !== size}<span class="was">{earlier} →</span>{/if}
          {size}
        </th>
        {#each columns as power (power)}
          {const one = $derived(holds(size, power))}
          {const flipped = $derived(holds(size ^ earlier, power))}
          <td class={[powerClass(power), { one, odd: isOdd(power), picked: power === litPower }]}>
            <span class={{ flipped }}>{one ? 1 : 0}</span>
            {#if flipped}<span class="unseen">, changed</span>{/if}
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
  {#if foot !== 'none'}
    <tfoot>
      <tr>
        <th scope="row">
          {#if foot === 'nim-sum'}<span class="was">nim-sum</span> {sum}{:else}<span class="was">
              count
            </span>{/if}
        </th>
        {#each columns as power (power)}
          {const odd = $derived(isOdd(power))}
          <td class={[powerClass(power), { odd, one: odd, picked: power === litPower }]}>
            {#if foot === 'nim-sum'}
              {odd ? 1 : 0}
              <span class="parity">{odd ? 'odd' : 'even'}</span>
            {:else}
              <b>{piles.filter((size) => holds(size, power)).length}</b>
            {/if}
          </td>
        {/each}
      </tr>
    </tfoot>
  {/if}
</table>

<style>
  .was {
    color: var(--ink-soft);
    font-size: var(--small);
    font-weight: 450;
  }
  .odd {
    background: color-mix(in srgb, var(--power) 12%, transparent);
  }
  .picked {
    box-shadow:
      inset 2px 0 var(--power),
      inset -2px 0 var(--power);
  }
  .lit th {
    color: var(--accent);
    text-decoration-line: underline;
    text-decoration-thickness: 2px;
    text-underline-offset: 3px;
  }
  .flipped {
    padding: 0 0.4em;
    border-radius: 1em;
    outline: 2px solid var(--ink);
  }
  .parity {
    display: block;
    font-size: var(--tiny);
    line-height: 1.2;
  }
</style>
