<script lang="ts">
  import { newMatch } from '#gameplay/match.ts';
  import Playout from '#gameplay/Playout.svelte';
  import { address } from '#platform/address.ts';

  const { whyRoute }: { whyRoute: string } = $props();
  let match = $state.raw(newMatch('nim 1 3 5 7'));
</script>

<Playout {match} onchange={(next) => (match = next)} chooseSeat whyAddress={address(whyRoute)} />
