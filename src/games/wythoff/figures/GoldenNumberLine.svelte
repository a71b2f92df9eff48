<!-- The multiples of φ and of φ² on the number line: one between each whole number and the next. -->
<script lang="ts">
  import * as v from 'valibot';
  import { indices } from '#engine/iterables.ts';
  import Feedback from '#ui/Feedback.svelte';
  import Stepper from '#ui/Stepper.svelte';
  import type { Place } from '#authoring/place.ts';
  import { numberBetween } from '#figures/schemas.ts';
  import Stateful from '#figures/Stateful.svelte';

  interface Props {
    place: Place;
    /** Wythoff's pairs, in order of their gap. */
    all: [number, number][];
    opening: number;
  }

  const { place, all, opening }: Props = $props();

  const PHI = (1 + Math.sqrt(5)) / 2;
  const LISTS = ['φ', 'φ²'];
  const LAST_NUMBER = 32;
  const schema = $derived(v.object({ pairs: numberBetween(1, all.length) }));
  let now = $derived({ pairs: opening });

  const length = $derived(now.pairs - 1);
  const bound = $derived((all[length] as [number, number])[0] + 1);
  const counts = $derived([bound / PHI, bound / PHI ** 2]);
</script>

<Stateful {place} bind:now {schema}>
  <div class="controls settings">
    <Stepper
      label="Entries in each list"
      value={length}
      least={0}
      most={all.length - 1}
      onchange={(entries) => (now = { pairs: entries + 1 })}
    />
  </div>
  <ol class="golden" aria-label="Each whole number, and the entry between it and the next">
    {#each indices(LAST_NUMBER + 1).slice(1) as whole (whole)}
      {const multiple = $derived(all.slice(0, now.pairs).findIndex((pair) => pair.includes(whole)))}
      {const list = $derived(all[multiple]?.indexOf(whole) ?? 0)}
      <li class={{ below: whole < bound }}>
        {whole}
        {#if multiple > 0}
          <b
            class={{ second: list }}
            style:--along="{100 * (multiple * PHI ** (list + 1) - whole)}%"
          >
            {multiple > 1 ? multiple : ''}{LISTS[list]}
          </b>
        {/if}
      </li>
    {/each}
  </ol>
  <Feedback fromStart>
    {bound}/φ ≈ {counts[0]?.toFixed(2)} and {bound}/φ² ≈ {counts[1]?.toFixed(2)}. So the lists have
    {counts.map(Math.floor).join(' + ')} = {bound - 1} entries below {bound}: one in each stretch of
    the line up to there.
  </Feedback>
</Stateful>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(8, 1fr);
    row-gap: 1.6rem;
    padding: 1.6rem 0.6rem 0 0;
    font: var(--small) / 1.7 var(--sans);
    list-style: none;
    print-color-adjust: exact;
  }
  li {
    position: relative;
    height: 2.3rem;
    padding: 0.8rem 0 0 0.2rem;
    border: solid var(--ink-soft);
    border-width: 2px 0 0 1px;
    color: var(--ink-soft);
  }
  .below {
    background: var(--wash);
    color: var(--ink);
  }
  b {
    position: absolute;
    bottom: calc(100% + 0.2rem);
    inset-inline: 0;
    text-align: center;
    color: var(--accent);
  }
  b::after {
    position: absolute;
    bottom: -0.5rem;
    left: calc(var(--along) - 0.25rem);
    width: 0.5rem;
    height: 0.5rem;
    border: 0.25rem solid;
    border-radius: 50%;
    content: '';
  }
  .second {
    color: var(--pen);
  }
  .second::after {
    border-radius: 0;
    rotate: 45deg;
  }
</style>
