<!-- Matching pennies, with the first coin shown or hidden. -->
<script lang="ts">
  import * as v from 'valibot';
  import BoardHead from '#games/common/BoardHead.svelte';
  import { wholeNumber } from '#gameplay/match.ts';
  import { nextSeed, seeded } from '#engine/random.ts';
  import Button from '#ui/Button.svelte';
  import Feedback from '#ui/Feedback.svelte';
  import Segmented from '#ui/Segmented.svelte';
  import type { Place } from '#authoring/place.ts';
  import Stateful from '../Stateful.svelte';

  const { place }: { place: Place } = $props();

  const FACES = ['Heads', 'Tails'] as const;
  const schema = v.object({
    coin: v.picklist(['shown', 'hidden']),
    seed: wholeNumber,
    picks: v.array(v.picklist(FACES)),
  });
  let now: v.InferOutput<typeof schema> = $state.raw({ coin: 'shown', seed: 1, picks: [] });

  // Each coin is fixed by the seed before the reader chooses, so the computer cannot cheat.
  const coinOf = (round: number): string => FACES[seeded(now.seed, round)() < 0.5 ? 0 : 1];
  const rounds = $derived(now.picks.length);
  const wins = $derived(now.picks.filter((pick, round) => pick === coinOf(round)).length);
</script>

<Stateful {place} bind:now {schema}>
  <BoardHead status="Your move" goal="Matching the coin wins" />
  <div class="controls settings">
    <Segmented
      legend="The first coin is"
      options={{ shown: 'Coin shown', hidden: 'Coin hidden' }}
      value={now.coin}
      onchange={(coin) => (now = { coin, seed: nextSeed(now.seed), picks: [] })}
    />
  </div>
  <p class={['coin', now.coin]}>{now.coin === 'shown' ? coinOf(rounds) : '?'}</p>
  <div class="controls centred">
    {#each FACES as face (face)}
      <Button onclick={() => (now = { ...now, picks: [...now.picks, face] })}>{face}</Button>
    {/each}
  </div>
  <div class="commentary lengthy live-only">
    <Feedback fromStart>
      {#if rounds > 0}
        {const last = $derived(coinOf(rounds - 1))}
        It was {last.toLowerCase()}, so you {now.picks.at(-1) === last ? 'won' : 'lost'}. That makes {wins}
        of {rounds}.
      {/if}
      The computer has put down {rounds > 0 ? 'a new' : 'its'} coin{now.coin === 'shown'
        ? `, ${coinOf(rounds).toLowerCase()} up`
        : ', under its hand'}.
    </Feedback>
  </div>
</Stateful>

<style>
  .coin {
    display: grid;
    place-items: center;
    width: 5.5rem;
    height: 5.5rem;
    margin-inline: auto;
    border: 6px double var(--cell-line);
    border-radius: 50%;
    background: var(--cell);
    color: var(--black);
    font: 600 1.2rem var(--serif);
  }
  .hidden {
    border: 2px dashed var(--edge);
    background: var(--wash);
    color: var(--ink);
  }
</style>
