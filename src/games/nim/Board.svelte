<!-- Nim, with the aid that its lesson allows: the piles in bundles, or their binary table. -->
<script lang="ts">
  import { largest } from '#engine/binary.ts';
  import { afterPaint } from '#ui/afterPaint.svelte.ts';
  import type { GameBoardProps } from '../common/board.ts';
  import type { Piles } from '../common/piles.ts';
  import TakeBoard from '../common/TakeBoard.svelte';
  import BinaryTable from './BinaryTable.svelte';
  import { BUNDLE_ROOM, fits, TABLE_ROOM } from './capacity.ts';

  const given: GameBoardProps = $props();

  const start = $derived(given.start.state as Piles);
  const wanted = $derived(given.look?.aid);
  const room = $derived(wanted === 'bundles' ? BUNDLE_ROOM : TABLE_ROOM);
  const aid = $derived(fits(start, room) ? wanted : 'none');
  const drawn = afterPaint(() => ({ piles: given.position.state as Piles, most: largest(start) }));
</script>

<div class={aid === 'table' ? 'stack with-table' : 'board-frame'}>
  <TakeBoard {...given} bundled={aid === 'bundles'} />
  {#if aid === 'table' && fits(drawn.value.piles, room)}
    <BinaryTable {...drawn.value} foot="nim-sum" />
  {:else if wanted && aid !== wanted}
    <p class="label">
      There is room to show the {wanted} for {room.piles} piles of up to {room.size}.
    </p>
  {/if}
</div>
