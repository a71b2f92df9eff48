<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { kit } from '#gameplay/kits/cells.ts';
  import BeatOnBoard from './BeatOnBoard.svelte';

  const given: Omit<ComponentProps<typeof BeatOnBoard>, 'kit'> = $props();
</script>

<BeatOnBoard {...given} {kit} />
