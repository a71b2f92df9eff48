<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { kit } from '#gameplay/kits/impartial.ts';
  import BeatOnBoard from './BeatOnBoard.svelte';

  const given: Omit<ComponentProps<typeof BeatOnBoard>, 'kit'> = $props();
</script>

<BeatOnBoard {...given} {kit} />
