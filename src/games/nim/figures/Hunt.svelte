<!-- A hunt for the losing positions of three different piles. -->
<script lang="ts">
  import * as v from 'valibot';
  import PilePicture from '#games/common/PilePicture.svelte';
  import PileSteppers from '#games/common/PileSteppers.svelte';
  import { after } from '#engine/game.ts';
  import { nim } from '../rules.ts';
  import { dashed } from '#games/common/piles.ts';
  import Button from '#ui/Button.svelte';
  import Feedback from '#ui/Feedback.svelte';
  import Words from '#ui/Words.svelte';
  import type { Place } from '#authoring/place.ts';
  import { sizesBetween } from '#figures/schemas.ts';
  import Stateful from '#figures/Stateful.svelte';

  interface Props {
    place: Place;
    most: number;
    /** The losing positions that there are to find, each in rising order. */
    quarry: string[];
  }

  const { place, most, quarry }: Props = $props();

  const schema = $derived(
    v.object({
      sizes: sizesBetween(3, 1, most),
      tested: v.boolean(),
      found: v.array(v.picklist(quarry)),
    }),
  );
  let now: v.InferOutput<typeof schema> = $derived({
    sizes: [1, 2, 4],
    tested: false,
    found: quarry.slice(0, 1),
  });

  const position = $derived({ game: nim, state: now.sizes.map(BigInt) });
  const name = $derived(dashed(position.state));
  const [winningMove] = $derived([...nim.theory.winningMoves(position.state)]);

  function test(): void {
    const sorted = now.sizes.toSorted((one, other) => one - other).join('-');
    const found = quarry.filter((target) => target === sorted || now.found.includes(target));
    now = { ...now, tested: true, found };
  }
</script>

<Stateful {place} positions={[`nim ${now.sizes.join(' ')}`]} bind:now {schema}>
  <PilePicture view={{ piles: position.state }} status="Is {name} losing?" goal={nim.goal} />
  <div class="controls centred">
    <PileSteppers
      sizes={now.sizes}
      least={1}
      {most}
      onchange={(sizes) => (now = { ...now, sizes, tested: false })}
    />
    <Button primary onclick={test}>Test</Button>
  </div>
  <div class="commentary live-only">
    <Feedback fromStart tone={now.tested && !winningMove ? 'right' : 'note'}>
      {#if !now.tested}
        Set three different piles, then test them.
      {:else if winningMove}
        {name} is winning: {nim.describe(position.state, winningMove)}, leaving
        <Words text={dashed(after(position, winningMove).state)} />, which is losing.
      {:else}
        {name} is losing. You have found {now.found.length} of the {quarry.length}.
      {/if}
    </Feedback>
  </div>
  <p class="label">The losing positions with three different piles, none of them empty:</p>
  <ul class="finds">
    {#each quarry as target (target)}
      {const isFound = $derived(now.found.includes(target))}
      <li class={{ loss: isFound }}>{isFound ? target : '?'}</li>
    {/each}
  </ul>
</Stateful>

<style>
  .finds {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.35rem;
    padding: 0;
    list-style: none;
  }
  li {
    min-width: 3.4rem;
    padding: 0.2rem 0;
    border: 1px dashed var(--edge);
    border-radius: 6px;
    font-weight: 600;
    text-align: center;
  }
  li.loss {
    border-style: solid;
  }
</style>
