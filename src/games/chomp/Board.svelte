<script lang="ts">
  import type { ChompState } from './rules.ts';
  import CellTable from '../common/CellTable.svelte';
  import ChompBar from './ChompBar.svelte';
  import { isInSum, type GameBoardProps } from '../common/board.ts';

  const given: GameBoardProps = $props();

  /** A sum can hold many bars, and thousands of buttons would freeze the page. */
  const MOST_SQUARES_IN_A_SUM = 100;
  const isPart = isInSum();
  const rows = $derived(given.position.state as ChompState);
  const whole = $derived(given.start.state as ChompState);
  const isDrawn = $derived(!isPart || whole.length * (whole[0] ?? 0) <= MOST_SQUARES_IN_A_SUM);
</script>

<CellTable
  {...given}
  showTyping={given.showTyping || !isDrawn}
  howToMove={isDrawn
    ? 'Choose a square. You eat the whole block from it to the bottom right.'
    : 'Type the square to bite.'}
>
  {#snippet children(pick)}
    {#if isDrawn}
      <ChompBar
        {rows}
        {whole}
        label="Chocolate bar. {given.status}"
        shown={given.shown}
        onpick={pick}
      />
    {:else}
      <p>Rows of {rows.join(', ')}</p>
    {/if}
  {/snippet}
</CellTable>
