<!-- The table beside a question: filled in, or blank for the reader's own working. -->
<script lang="ts">
  import BinaryTable from '#games/nim/BinaryTable.svelte';
  import BlankTable from '#games/nim/BlankTable.svelte';
  import type { Piles } from '#games/common/piles.ts';
  import type { QuestionAid } from './question.ts';

  interface Props {
    aid: QuestionAid;
    piles: Piles;
    working: readonly number[];
    onchange: (working: number[]) => void;
  }

  const { aid, piles, working, onchange }: Props = $props();
</script>

{#if aid === 'table'}
  <BinaryTable {piles} foot="none" />
{:else if aid === 'blank'}
  <BlankTable {piles} rows={working} {onchange} />
{/if}
