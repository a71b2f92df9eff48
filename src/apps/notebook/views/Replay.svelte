<script lang="ts">
  import StillBoard from '#games/StillBoard.svelte';
  import { unwrap } from '#engine/result.ts';
  import type { OutputOf } from '../outputs.ts';
  import { readSetup } from '../own/setup.ts';
  import { boardFor } from './boards.ts';
  import Steps from './Steps.svelte';

  const { steps }: Pick<OutputOf<'replay'>, 'steps'> = $props();

  let cursor = $state(0);
  const step = $derived(steps[cursor] as (typeof steps)[number]);
  const position = $derived(unwrap(readSetup(step.setup)));
</script>

<div class="stack replay">
  <StillBoard {position} status={step.status} look={{ boardFor }} />
  {#if steps.length > 1}
    <div class="stack live-only">
      <Steps {cursor} last={steps.length - 1} words={step.words} onchange={(to) => (cursor = to)} />
    </div>
    <ol class="paper-only">
      {#each steps.slice(1) as { words }, index (index)}<li>{words}</li>{/each}
    </ol>
  {/if}
</div>

<style>
  .replay {
    --row: 2.7rem;
    --tallest: 16rem;
  }
</style>
