<!-- The table beside a question: filled in, or blank for the reader's own working. -->
<script lang="ts">
  import type { Position } from '#engine/game.ts';
  import type { Piles } from '../common/piles.ts';
  import BinaryTable from './BinaryTable.svelte';
  import BlankTable from './BlankTable.svelte';

  interface Props {
    position: Position<Piles>;
    aid: string;
    working: readonly number[];
    onchange: (working: number[]) => void;
  }

  const { position, aid, working, onchange }: Props = $props();
</script>

{#if aid === 'table'}
  <BinaryTable piles={position.state} foot="none" />
{:else if aid === 'blank'}
  <BlankTable piles={position.state} rows={working} {onchange} />
{/if}
