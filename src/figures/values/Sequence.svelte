<!-- The values of single piles, found one after another, each with the mex that made it. -->
<script lang="ts">
  import * as v from 'valibot';
  import { explainPile } from '#engine/sequences/pileMex.ts';
  import type { Period } from '#engine/sequences/period.ts';
  import { optionsOf, type PileRule } from '#engine/sequences/rule.ts';
  import { arrowKeys } from '#ui/arrowKeys.ts';
  import Button from '#ui/Button.svelte';
  import Feedback from '#ui/Feedback.svelte';
  import Words from '#ui/Words.svelte';
  import type { Place } from '#authoring/place.ts';
  import { numberBetween } from '../schemas.ts';
  import Stateful from '../Stateful.svelte';

  interface Props {
    place: Place;
    rule: PileRule;
    values: number[];
    /** A period that these values prove, and how many of them that takes. */
    proof: (Period & { needs: number }) | undefined;
    /** The largest pile that is known at the start. */
    from: number;
    columns: number;
  }

  const { place, rule, values, proof, from, columns }: Props = $props();

  const last = $derived(values.length - 1);
  const schema = $derived(
    v.pipe(
      v.object({ known: numberBetween(0, last), picked: numberBetween(0, last) }),
      v.check(({ known, picked }) => picked <= known),
    ),
  );
  let now = $derived({ known: from, picked: from });

  const isLong = $derived(values.length > 4 * columns);
  const shown = $derived(isLong ? values.slice(0, now.known + 1) : values);
  const sources = $derived(
    new Set(Array.from(optionsOf(rule, now.picked), ({ leaves }) => leaves).flat()),
  );
  const isProved = $derived(proof && now.known + 1 >= proof.needs);

  /** Whether a value differs from the one that the proved period would give it. */
  function isException(size: number): boolean {
    if (!proof || !isProved || size >= proof.from) return false;
    const later = size + proof.length * Math.ceil((proof.from - size) / proof.length);
    return values[size] !== values[later];
  }

  function grow(by: number): void {
    const known = Math.min(last, now.known + by);
    now = { known, picked: known };
  }
</script>

<Stateful {place} positions={[`${rule.name} ${last}`]} bind:now {schema}>
  <div class="controls">
    <Button primary disabled={now.known === last} onclick={() => grow(1)}>Next</Button>
    <Button disabled={now.known === last} onclick={() => grow(columns)}>{columns} more</Button>
    <Button disabled={now.known === last} onclick={() => grow(last)}>All</Button>
    <Button disabled={now.known === 0} onclick={() => (now = { known: 0, picked: 0 })}>
      Clear
    </Button>
  </div>
  <div
    class={['sequence', { long: isLong }]}
    role="toolbar"
    aria-label="Sizes and their values"
    style:--columns={columns}
    {@attach arrowKeys(columns)}
  >
    {#each shown as value, size (size)}
      {#if size <= now.known}
        <button
          type="button"
          class={[
            'spot',
            {
              loss: value === 0,
              source: size === now.picked,
              target: sources.has(size) && sources.size < 9,
              exception: isException(size),
            },
          ]}
          tabindex={size === now.picked ? 0 : -1}
          onfocus={() => (now = { ...now, picked: size })}
          onclick={() => (now = { ...now, picked: size })}
        >
          <small>{size}</small><span class="unseen">
            {isException(size) ? ', an exception,' : ''} has value
          </span><b>{value}</b>
        </button>
      {:else}
        <span class="spot later" aria-hidden="true"><small>{size}</small><b>?</b></span>
      {/if}
    {/each}
  </div>
  <Feedback fromStart>
    <Words text={explainPile(rule, values, now.picked)} />
    {#if proof && isProved}
      <p class="proved">
        <b>Period {proof.length} from {proof.from}</b>, proved by the first {proof.needs} values.
        {#if proof.from > 0}The earlier exceptions are underlined.{/if}
      </p>
    {/if}
  </Feedback>
</Stateful>

<style>
  .sequence {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 3rem));
    justify-content: center;
    gap: 5px;
  }
  .long {
    gap: 0;
    margin-inline: -0.3rem;
  }
  .sequence .spot {
    flex-direction: column;
    gap: 0;
    padding-block: 0.15rem;
    line-height: 1.1;
  }
  .long .spot {
    padding-block: 1px;
    border-color: var(--rule);
    border-width: 0.5px;
    border-radius: 0;
    font-size: var(--compact);
    outline-offset: -2px;
  }
  .source {
    z-index: 1;
  }
  small {
    font-size: 0.68em;
    font-weight: 400;
  }
  .later {
    border-style: dashed;
    color: var(--ink-soft);
  }
  .sequence .exception {
    background: var(--going);
    color: var(--ink);
  }
  .exception b {
    text-decoration-line: underline;
    text-decoration-thickness: 2px;
    text-decoration-color: var(--accent);
  }
  .proved {
    margin-top: 0.3rem;
  }
</style>
