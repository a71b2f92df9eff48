<!-- A game of Nim, with the aid that its lesson allows. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import BinaryTable from '#games/nim/BinaryTable.svelte';

  import type { Skin } from '#games/common/pileLayout.ts';
  import { largest } from '#engine/binary.ts';
  import type { Piles } from '#games/common/piles.ts';
  import { BUNDLE_ROOM, fits, pilePosition, TABLE_ROOM, type Aid } from '#games/nim/capacity.ts';
  import { kit } from './kits/nim.ts';
  import Playout from './Playout.svelte';

  interface Props extends Omit<ComponentProps<typeof Playout>, 'kit'> {
    skin?: Skin;
    aid?: Aid;
    lit?: number | undefined;
  }

  const { skin, aid, lit, ...rest }: Props = $props();

  const start = $derived(pilePosition(rest.match.position).state);
  const hasTable = $derived(aid === 'table' && fits(start, TABLE_ROOM));
</script>

<div class={{ 'with-table': hasTable }}>
  <Playout
    {...rest}
    {kit}
    look={{ skin, lit, bundled: aid === 'bundles' && fits(start, BUNDLE_ROOM) }}
  >
    {#snippet below({ position })}
      {#if hasTable}<BinaryTable
          piles={position.state as Piles}
          most={largest(start)}
          foot="nim-sum"
        />{/if}
    {/snippet}
  </Playout>
</div>
