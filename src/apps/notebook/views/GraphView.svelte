<script lang="ts">
  import { listed } from '#engine/words.ts';
  import SpotGraph from '#figures/graphs/SpotGraph.svelte';
  import type { OutputOf } from '../outputs.ts';

  const { spots, layout }: Pick<OutputOf<'graph'>, 'spots' | 'layout'> = $props();

  const VERDICTS = { win: 'winning', loss: 'losing', draw: 'drawn' };
  /** Below this share of its natural size, a graph's labels no longer fit, and it scrolls instead. */
  const LEAST_SCALE = 0.8;

  const named = $derived(spots.map((spot, place) => ({ ...spot, name: String(place) })));
  type Spot = (typeof named)[number];
  let chosen = $derived(named.at(-1));

  function inWords({ label, outcome, value, next }: Spot): string {
    const targets = next.map((place) => spots[place]?.label ?? '');
    return `${label} is ${VERDICTS[outcome]}${value ? `, with value ${value}` : ''}. ${targets.length > 0 ? `It moves to ${listed(targets, 'or')}.` : 'It has no move.'}`;
  }
</script>

{#snippet tile(spot: Spot)}
  <button
    type="button"
    class={[
      'spot',
      spot.outcome,
      { source: spot === chosen, target: chosen?.next.includes(Number(spot.name)) },
    ]}
    tabindex={spot === chosen ? 0 : -1}
    onfocus={() => (chosen = spot)}
    onclick={() => (chosen = spot)}
  >
    <span class="unseen">{inWords(spot)}</span>
    <span class="name" aria-hidden="true">{spot.label}</span>
    {#if spot.value}<b aria-hidden="true">{spot.value}</b>{/if}
  </button>
{/snippet}

<div class="stack">
  <div class="scrolls">
    <div class="room" style:min-width="{(LEAST_SCALE * layout.width) / 16}rem">
      <SpotGraph
        spots={named}
        layout={{ ...layout, centres: Object.fromEntries(layout.centres.entries()) }}
        source={chosen?.name}
        {tile}
      />
    </div>
  </div>
  <p class="label">
    {chosen && inWords(chosen)}
    Winning positions are round{chosen?.value ? ', and the small number is the value' : ''}.
  </p>
</div>

<style>
  .room {
    padding: var(--gap-s);
  }
  .name {
    padding-inline: 0.2rem;
    overflow: hidden;
    font-size: 0.9rem;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  b {
    position: absolute;
    top: -0.45rem;
    right: -0.45rem;
    min-width: 1.15rem;
    border: 1px solid var(--edge);
    border-radius: 1rem;
    background: var(--card);
    color: var(--ink);
    font-size: 0.75rem;
    line-height: 1.05rem;
  }
</style>
