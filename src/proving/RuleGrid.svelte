<!-- The true colours or values of the small positions, with a rule painted over them. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { indices } from '#engine/iterables.ts';
  import type { Lettered } from '#engine/prover/conjecture.ts';
  import { evaluate, type About, type Rule } from '#engine/prover/formula.ts';
  import Stepper from '#ui/Stepper.svelte';
  import { SIDE, smallPositions, type Truth } from './smallPositions.ts';

  interface Props {
    lettered: Lettered;
    about: About;
    rule: Rule | undefined;
    /** The sizes of the piles after the first two. */
    others: readonly number[];
    onothers: (others: number[]) => void;
  }

  const { lettered, about, rule, others, onothers }: Props = $props();

  const { letters } = $derived(lettered);
  const isLine = $derived(letters.length === 1);
  const rest = $derived(letters.slice(2).map((_, at) => others[at] ?? (at === 0 ? 1 : 0)));
  // A string, so that typing a rule does not set off the search again.
  const subject = $derived(`${lettered.notation} ${about} ${rest}`);
  const rows = $derived((void subject, untrack(() => smallPositions(lettered, about, rest))));

  const inWords = (truth: Truth): string =>
    typeof truth === 'boolean' ? (truth ? 'losing' : 'winning') : String(truth ?? 'unknown');

  function signOf(truth: Truth): string {
    if (truth === undefined) return '?';
    return typeof truth === 'bigint' ? String(truth) : truth ? 'L' : 'W';
  }
</script>

<div class="stack">
  <table class={{ line: isLine }}>
    <caption class="label">
      {#if isLine}
        The truth, for each <i>{letters[0]}</i>
      {:else}
        The truth, with <i>{letters[0]}</i> down the side and <i>{letters[1]}</i> along the top
      {/if}
    </caption>
    {#if !isLine}
      <thead>
        <tr>
          <td></td>
          {#each indices(SIDE) as column (column)}<th scope="col">{column}</th>{/each}
        </tr>
      </thead>
    {/if}
    <tbody>
      {#each rows as cells, row (row)}
        <tr>
          {#if !isLine}<th scope="row">{row}</th>{/if}
          {#each cells as { sizes, truth }, column (column)}
            {const says = $derived(rule && evaluate(rule, sizes))}
            {const isWrong = $derived(says !== undefined && truth !== undefined && says !== truth)}
            <td>
              {#if isLine}<span class="size">{sizes[0]}</span>{/if}
              <span
                class={[
                  'square',
                  truth !== undefined && (truth === true || truth === 0n ? 'loss' : 'win'),
                  { ringed: says === true, mistaken: isWrong },
                ]}
                aria-hidden="true"
              >
                {signOf(truth)}
              </span>
              <span class="unseen">
                {inWords(truth)}{isWrong ? `, but your rule says ${inWords(says)}` : ''}
              </span>
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
  {#if rest.length > 0}
    <div class="controls settings">
      {#each rest as size, at (at)}
        <Stepper
          label="Pile {letters[at + 2]}"
          value={size}
          least={0}
          most={SIDE - 1}
          onchange={(next) => onothers(rest.with(at, next))}
        />
      {/each}
    </div>
  {/if}
  <p class="label key" aria-hidden="true">
    {#if about === 'losing'}
      <span><span class="square win">W</span> winning</span>
      <span><span class="square loss">L</span> losing</span>
      {#if rule}<span><span class="square ringed"></span> you call it losing</span>{/if}
    {/if}
    {#if rule}<span><span class="square mistaken"></span> your rule is wrong</span>{/if}
    {#if rows.flat().some(({ truth }) => truth === undefined)}<span>
        ? is too large to work out here
      </span>{/if}
  </p>
</div>

<style>
  table {
    width: min(100%, 23rem);
    margin-inline: auto;
    border-collapse: collapse;
    table-layout: fixed;
  }
  .line {
    width: min(100%, 27rem);
  }
  th,
  .size {
    color: var(--ink-soft);
    font-size: var(--small);
    font-weight: 550;
    text-align: center;
  }
  .size {
    display: block;
  }
  td {
    position: relative;
    padding: 4px;
  }
  .square {
    position: relative;
    display: grid;
    place-items: center;
    aspect-ratio: 1;
    border-radius: 4px;
    font-size: var(--tiny);
    font-weight: 650;
    line-height: 1;
  }
  .win {
    border-radius: 50%;
    background: color-mix(in srgb, var(--win) 55%, var(--card));
    color: var(--ink);
  }
  @media (prefers-color-scheme: dark) {
    .win {
      background: color-mix(in srgb, var(--win) 25%, var(--card));
    }
  }
  .ringed {
    outline: 2px solid var(--ink);
    outline-offset: 1.5px;
  }
  .mistaken::after {
    content: '×';
    position: absolute;
    top: -5px;
    right: -5px;
    width: 15px;
    border-radius: 50%;
    background: var(--accent);
    color: var(--on-accent);
    font: 700 14px/15px var(--sans);
    text-align: center;
  }
  .key,
  .key > span {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.4rem 1rem;
  }
  .key {
    align-content: start;
    min-height: 3.1rem;
  }
  .key > span {
    gap: 0.5rem;
  }
  .key .square {
    width: 1.2rem;
  }
  .key :is(.ringed, .mistaken) {
    width: 1rem;
    background: var(--wash);
  }
</style>
