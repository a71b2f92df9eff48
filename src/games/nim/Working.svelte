<script lang="ts">
  import type { Position } from '#engine/game.ts';
  import type { Piles } from '../common/piles.ts';
  import BinaryTable from './BinaryTable.svelte';
  import { fits, TABLE_CAPACITY } from './capacity.ts';

  const { position }: { position: Position<Piles> } = $props();
</script>

{#if fits(position.state, TABLE_CAPACITY)}<BinaryTable piles={position.state} foot="nim-sum" />{/if}
