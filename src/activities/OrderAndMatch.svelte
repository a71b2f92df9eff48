<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Assumptions from './Assumptions.svelte';
  import OrderProof from './OrderProof.svelte';

  const given: Omit<ComponentProps<typeof OrderProof>, 'Matching'> = $props();
</script>

<OrderProof {...given} Matching={Assumptions} />
