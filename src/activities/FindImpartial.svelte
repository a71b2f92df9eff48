<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { kit } from '#gameplay/kits/impartial.ts';
  import FindOnBoard from './FindOnBoard.svelte';

  const given: Omit<ComponentProps<typeof FindOnBoard>, 'kit'> = $props();
</script>

<FindOnBoard {...given} {kit} mayBeLost />
