<!-- The laboratory's first stage, for the home page. -->
<script lang="ts">
  import { openingAt } from '#games/hex/figures/stealing/run.ts';
  import Theft from '#games/hex/figures/stealing/Theft.svelte';
  import { address, routes } from '#platform/address.ts';

  let now = $state.raw(openingAt({ side: 3, black: [], spares: [], cursor: 1 }));
  const onward = { words: 'See why no book can', address: address(routes.laboratory, 'suppose') };
</script>

<Theft bind:now mode="play" sizes {onward} />
