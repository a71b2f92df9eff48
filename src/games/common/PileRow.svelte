<script lang="ts">
  import { largest, powersIn } from '#engine/binary.ts';
  import { indices } from '#engine/iterables.ts';
  import { matches } from './piles.ts';
  import Matches from './Matches.svelte';
  import {
    bundleSlots,
    frameFor,
    isDrawable,
    isUnpaired,
    looseSlot,
    type PileView,
  } from './pileLayout.ts';

  const { view, pile }: { view: PileView; pile: number } = $props();

  const piles = $derived(view.piles);
  const size = $derived(piles[pile] ?? 0n);
  const start = $derived(view.start ?? piles);
  const isTied = $derived(pile < (view.bundled ?? 0));
  const powers = $derived(isTied ? powersIn(size) : []);
  const bands = $derived(
    powers.map((power) => ({
      power: Number(power),
      line: 0,
      unpaired: view.bundled === piles.length && isUnpaired(piles, pile, power),
    })),
  );
  const inWords = $derived(
    bands.map(({ power, unpaired }) => `${power}${unpaired ? ' (no twin)' : ''}`).join(' + '),
  );
  const gone = $derived(view.gone?.pile === pile ? view.gone.amount : 0n);
  const going = $derived(
    view.going?.pile === pile ? view.going.amount : (view.goingFromEvery ?? 0n),
  );
</script>

<span class="unseen">
  Pile {pile + 1}: {matches(size)}{inWords && `, bundled as ${inWords}`}
</span>
<span class="tag" aria-hidden="true">
  <span class="name">Pile {pile + 1}</span>
  <span class="size">{size}</span>
</span>
{#if isDrawable(start)}
  {const frame = $derived(frameFor(Number(largest(start))))}
  {const count = $derived(Number(start[pile]))}
  {const tied = $derived(powers.flatMap((power) => bundleSlots(Number(power), frame)))}
  <Matches
    {frame}
    lines={isTied ? 1 : Math.max(1, Math.ceil(count / frame.perLine))}
    slots={isTied ? tied : indices(count).map((index) => looseSlot(index, frame))}
    skin={view.skin}
    takenFrom={Number(size - gone)}
    goingFrom={Number(size - going)}
    {bands}
  />
{/if}

<style>
  .tag {
    display: grid;
    flex: 0 1 auto;
    min-width: 2.6rem;
    line-height: 1.1;
    text-align: left;
  }
  .name {
    color: var(--ink-soft);
    font-size: var(--tiny);
  }
  .size {
    font-size: 1.25rem;
    font-weight: 650;
    overflow-wrap: anywhere;
  }
</style>
