<script lang="ts">
  import * as v from 'valibot';
  import BinaryTable from '../BinaryTable.svelte';
  import PileSteppers from '#games/common/PileSteppers.svelte';
  import type { Cue } from '#platform/cues.ts';
  import { wholeNumber } from '#gameplay/match.ts';
  import { nimSum, total } from '#engine/binary.ts';
  import { MOVE_LIST_CAPACITY, pilePosition } from '../capacity.ts';
  import type { Voice } from '#games/definition.ts';
  import { asBundles } from '../wording.ts';
  import Feedback from '#ui/Feedback.svelte';
  import type { Place } from '#authoring/place.ts';
  import { numberBetween } from '#figures/schemas.ts';
  import Stateful from '#figures/Stateful.svelte';

  const { place, opening, voice }: { place: Place; opening: number[]; voice: Voice } = $props();

  const MOST = MOVE_LIST_CAPACITY.size;
  const schema = v.object({
    sizes: v.pipe(
      v.array(numberBetween(0, MOST)),
      v.minLength(1),
      v.maxLength(MOVE_LIST_CAPACITY.piles),
    ),
    lit: v.optional(wholeNumber),
  });
  let now: v.InferOutput<typeof schema> = $derived({ sizes: opening });
  const piles = $derived(now.sizes.map(BigInt));

  function oncue({ position, pile }: Cue): undefined {
    now = { sizes: position ? pilePosition(position).state.map(Number) : now.sizes, lit: pile };
  }
</script>

<Stateful {place} positions={[`nim ${now.sizes.join(' ')}`]} bind:now {schema} {oncue}>
  <BinaryTable
    {piles}
    most={BigInt(MOST)}
    foot={voice === 'nim-sum' ? 'nim-sum' : 'count'}
    litPile={now.lit}
  />
  <Feedback fromStart>
    {#if voice === 'nim-sum'}
      {piles.join(' ⊕ ')} = {nimSum(piles)}. The ordinary sum is {total(piles)}.
    {:else}
      In bundles: {piles.map((size) => `(${asBundles(size)})`).join(', ')}.
    {/if}
  </Feedback>
  <div class="live-only">
    <PileSteppers sizes={now.sizes} least={0} most={MOST} onchange={(sizes) => (now = { sizes })} />
  </div>
</Stateful>
