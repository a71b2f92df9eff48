<!-- Nim, with the aid that its lesson allows: the piles in bundles, or their binary table. -->
<script lang="ts">
  import { largest } from '#engine/binary.ts';
  import { afterPaint } from '#ui/afterPaint.svelte.ts';
  import type { GameBoardProps } from '../common/board.ts';
  import type { Piles } from '../common/piles.ts';
  import TakeBoard from '../common/TakeBoard.svelte';
  import BinaryTable from './BinaryTable.svelte';
  import { BUNDLE_CAPACITY, fits, TABLE_CAPACITY } from './capacity.ts';

  const given: GameBoardProps = $props();

  const start = $derived(given.start.state as Piles);
  const wanted = $derived(given.look?.aid);
  const capacity = $derived(wanted === 'bundles' ? BUNDLE_CAPACITY : TABLE_CAPACITY);
  const aid = $derived(fits(start, capacity) ? wanted : 'none');
  const drawn = afterPaint(() => ({ piles: given.position.state as Piles, most: largest(start) }));
</script>

<div class={aid === 'table' ? 'stack with-table' : 'board-frame'}>
  <TakeBoard {...given} bundled={aid === 'bundles'} />
  {#if aid === 'table' && fits(drawn.value.piles, capacity)}
    <BinaryTable {...drawn.value} foot="nim-sum" />
  {:else if wanted && aid !== wanted}
    <p class="label">
      There is room to show the {wanted} for {capacity.piles} piles of up to {capacity.size}.
    </p>
  {/if}
</div>
