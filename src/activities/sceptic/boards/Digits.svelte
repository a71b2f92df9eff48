<script lang="ts">
  import { rowId, type BoardProps } from '../argument.ts';
  import Target from '../Target.svelte';
  import { columnId, type Digits } from './digits.ts';

  const { scene }: BoardProps<Digits> = $props();
  const { columns, rows, odd, litColumn, litRow } = $derived(scene);

  const digitOf = ({ size, hidden = 0 }: Digits['rows'][number], power: number): string =>
    hidden & power ? '?' : size & power ? '1' : '0';
  const parityOf = (power: number): string =>
    odd === undefined ? '' : odd & power ? 'odd' : 'even';
</script>

<table class="binary">
  <thead>
    <tr>
      <td></td>
      {#each columns as power (power)}
        <th scope="col" class="power-{power}">
          <Target id={columnId(power)} label="Column {power} {parityOf(power)}">
            <span class="power">{power}</span>
          </Target>
        </th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each rows as row, index (index)}
      <tr class={{ lit: index === litRow, past: row.isPast }}>
        <th scope="row"><Target id={rowId(index)} label={row.name}>{row.name}</Target></th>
        {#each columns as power (power)}
          {const digit = $derived(digitOf(row, power))}
          {const flipped = $derived(((row.was ?? row.size) ^ row.size) & power)}
          <td class={[`power-${power}`, { one: digit === '1', picked: power === litColumn }]}>
            <span class={{ flipped, covered: digit === '?' }}>{digit}</span>
            {#if flipped}<span class="unseen">, flipped</span>{/if}
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
  {#if odd !== undefined}
    <tfoot>
      <tr>
        <td></td>
        {#each columns as power (power)}
          <td class={[`power-${power}`, { one: odd & power, picked: power === litColumn }]}>
            {parityOf(power)}
          </td>
        {/each}
      </tr>
    </tfoot>
  {/if}
</table>

<style>
  .binary:has(thead) th {
    height: 2.1rem;
    padding: 2px;
    white-space: nowrap;
  }
  .binary thead th {
    min-width: 2.1rem;
  }
  .binary thead :global(.aim),
  .binary tbody :global(.aim) {
    min-height: 1.9rem;
  }
  /* A tap anywhere in a column or a row is a tap on its heading. */
  table {
    position: relative;
  }
  table :global(button::after) {
    content: '';
    position: absolute;
  }
  thead :global(button::after) {
    inset-block: 0;
    width: 2.1rem;
  }
  tbody :global(button::after) {
    inset-inline: 0;
    height: 2.1rem;
  }
  tfoot {
    font-size: var(--small);
    line-height: 1.8;
  }
  .picked {
    background: color-mix(in srgb, var(--power) 12%, transparent);
    box-shadow:
      inset 2px 0 var(--power),
      inset -2px 0 var(--power);
  }
  .lit th {
    color: var(--accent);
    text-decoration-line: underline;
    text-decoration-thickness: 2px;
  }
  .past th {
    color: var(--ink-soft);
    font-style: italic;
    font-weight: 450;
  }
  .past td {
    font-style: italic;
  }
  td > span:first-child {
    display: inline-block;
    width: 1.5rem;
    border-radius: 5px;
  }
  .covered {
    background: var(--wash);
  }
  td > span.flipped {
    border-radius: 1em;
    outline: 2px solid var(--ink);
  }
</style>
