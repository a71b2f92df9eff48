<script lang="ts">
  import * as v from 'valibot';
  import { workerRunner } from '#platform/workers.ts';
  import { wholeNumber } from '#gameplay/match.ts';
  import { nextSeed } from '#engine/random.ts';
  import { asking } from '#gameplay/asking.svelte.ts';
  import { LAB_SIDES } from '#games/hex/rules.ts';
  import type { Place } from '#authoring/place.ts';
  import { numberBetween } from '#figures/schemas.ts';
  import Stateful from '#figures/Stateful.svelte';
  import type { Ending } from '#games/hex/stealing.ts';
  import Button from '#ui/Button.svelte';
  import Feedback from '#ui/Feedback.svelte';
  import Segmented from '#ui/Segmented.svelte';
  import Stepper from '#ui/Stepper.svelte';
  import { FIRST_TALLY } from './run.ts';
  import { howItEnded, viewOf } from './narration.ts';
  import PairBoards from './PairBoards.svelte';
  import type { Tally, TallyJob } from './tallying.ts';

  /** Paper has no button to press, so it is given a finished tally. */
  const { place, printed }: { place: Place; printed?: Tally | undefined } = $props();

  const { pairs: PAIRS, ...SETTINGS } = FIRST_TALLY;
  const LEVELS = { random: 'Random', gentle: 'Gentle', perfect: 'Strong' };
  const run = workerRunner<TallyJob>(() => import('./tally.worker.ts?worker&inline'));

  // The counts are not kept: the seed gives the same ones again.
  const schema = v.object({
    side: numberBetween(LAB_SIDES.least, LAB_SIDES.most),
    level: v.picklist(['random', 'gentle', 'perfect']),
    seed: wholeNumber,
    started: v.boolean(),
    reflects: v.boolean(),
    example: v.optional(v.picklist(['one-each', 'spare', 'black-alone'])),
  });
  let now: v.InferOutput<typeof schema> = $state.raw({ ...SETTINGS, started: false });

  const { side, level, seed, started, reflects } = $derived(now);
  const rows: Record<Ending, string> = $derived({
    'one-each': 'The book wins one game, and loses the other',
    spare: reflects
      ? 'The book loses the real game early, through the spare'
      : 'The book loses a game; the other is unfinished',
    'black-alone': 'The book wins a game, and has lost none',
  });
  const counting = asking<Tally>((listener) => {
    const job = { side, level, seed, reflects, pairs: PAIRS };
    return started ? run(job, listener) : undefined;
  });
  const { soFar, isRunning } = $derived(counting);
  const finished = $derived(counting.result ?? printed);
  const played = $derived(Object.values(soFar ?? {}).reduce((sum, { count }) => sum + count, 0));
  const example = $derived(now.example && counting.result?.[now.example].example);

  function set(changes: Partial<typeof now>): void {
    now = { side, level, seed, reflects, started: false, ...changes };
  }
</script>

<Stateful {place} bind:now {schema}>
  <div class="controls">
    <Segmented
      legend="The book’s player"
      showLegend
      options={LEVELS}
      value={level}
      onchange={(chosen) => set({ level: chosen })}
    />
    <Button primary onclick={() => set({ started: !isRunning, seed: nextSeed(seed) })}>
      {isRunning ? 'Stop' : `Play ${PAIRS} pairs`}
    </Button>
  </div>
  {#if printed}
    <p>{LEVELS[level]} play as the book, on {side}×{side}:</p>
  {/if}
  <table class="tally">
    <tbody>
      {#each Object.entries(rows) as [Ending, string][] as [score, name] (score)}
        {const row = $derived((finished ?? soFar)?.[score])}
        <tr>
          <th scope="row">
            {name}
            <span class="bar" style:width="{(100 * (row?.count ?? 0)) / PAIRS}%"></span>
          </th>
          <td class="count">{row?.count ?? '–'}</td>
          <td>
            <span class="live-only">
              <Button
                disabled={!finished || !row?.example}
                aria-pressed={now.example === score}
                onclick={() => (now = { ...now, example: score })}
              >
                Show<span class="unseen"> a pair: {name}</span>
              </Button>
            </span>
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
  {#if isRunning}
    <label class="label">
      <progress max={PAIRS} value={played}></progress>
      {played} pairs played
    </label>
  {:else if example}
    <PairBoards views={{ a: viewOf(example, 'a'), b: viewOf(example, 'b') }} />
    <Feedback>{howItEnded(example)}</Feedback>
  {:else if finished}
    <Feedback>
      The book lost a game in {PAIRS - finished['black-alone'].count} of {PAIRS} pairs.
    </Feedback>
  {:else if counting.failure}
    <Feedback>{counting.failure}</Feedback>
  {/if}
  <details class="live-only">
    <summary>More</summary>
    <div class="stack">
      <Stepper
        label="Board size"
        value={side}
        {...LAB_SIDES}
        onchange={(chosen) => set({ side: chosen })}
      />
      <label class="check">
        <input
          type="checkbox"
          checked={!reflects}
          onchange={() => set({ reflects: !reflects })}
        />The Thief forgets to reflect
      </label>
      <p class="label">With thousands of moves to make, each player thinks only briefly.</p>
    </div>
  </details>
</Stateful>

<style>
  table {
    border-collapse: collapse;
  }
  tr {
    height: 3.4rem;
    border-top: 1px solid var(--rule);
  }
  th {
    width: 100%;
    padding-block: 0.4rem;
    line-height: 1.25;
    font-weight: 450;
    text-align: left;
  }
  .bar {
    display: block;
    height: 0.4rem;
    margin-top: 0.2rem;
    forced-color-adjust: none;
    border-radius: 2px;
    background: var(--accent);
  }
  .count {
    padding-inline: var(--gap-m);
    min-width: 3.6rem;
    font-size: 1.3rem;
    font-variant-numeric: tabular-nums;
    font-weight: 650;
    text-align: right;
  }
</style>
