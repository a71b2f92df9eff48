<!-- How many values to find, how far the run has got, and the download. -->
<script lang="ts">
  import { announce } from '#platform/announce.ts';
  import { withCommas } from '#engine/words.ts';
  import { valuesToProve } from '#engine/sequences/period.ts';
  import { MOST_VALUES } from '#engine/sequences/sequence.ts';
  import Button from '#ui/Button.svelte';
  import TextForm from '#ui/TextForm.svelte';
  import { downloadCsv } from './csv.ts';
  import { readCount } from './link.ts';
  import type { Studying } from './studying.svelte.ts';
  import { valuesInWords } from './wording.ts';

  interface Props {
    run: Studying;
    length: number;
    onchange: (length: number) => void;
  }

  const { run, length, onchange }: Props = $props();

  const { study, isRunning, failure } = $derived(run);
  const found = $derived(study.values.length);
  let text = $derived(withCommas(length));

  /** One button whose job changes, so that it keeps the focus. */
  const [action, target] = $derived.by((): [string, number?] => {
    if (isRunning) return ['Stop'];
    if (found < length) return ['Go on', length];
    const needed = study.seen ? valuesToProve(study.rule, study.seen) : Infinity;
    if (needed <= MOST_VALUES) return ['Try to prove it', needed];
    return ['Find more', Math.min(MOST_VALUES, 4 * length)];
  });

  function submit(typed: string): string | undefined {
    const read = readCount(typed);
    if (!read.ok) return read.error;
    onchange(read.value);
    return undefined;
  }

  function act(): void {
    if (target) return onchange(target);
    run.stop();
    announce(`Stopped at ${valuesInWords(found)}.`);
  }
</script>

<div class="controls">
  <div class="count">
    <TextForm
      label="How many values, up to {withCommas(MOST_VALUES)}"
      action="Find"
      numeric
      bind:text
      onsubmit={submit}
    />
  </div>
  <Button primary={isRunning} disabled={found === MOST_VALUES} onclick={act}>{action}</Button>
  <Button onclick={() => downloadCsv(study)}>Save as CSV</Button>
  {#if found < length}
    <label class="label progress">
      {isRunning ? 'Found' : 'Stopped at'}
      {withCommas(found)} of {withCommas(length)}
      <progress max={length} value={found}></progress>
    </label>
  {/if}
</div>
{#if failure}<p class="error" role="alert">{failure}</p>{/if}

<style>
  .count {
    flex: 0 1 17rem;
    min-width: 0;
  }
  .progress {
    display: grid;
    flex: 1 1 12rem;
    font-variant-numeric: tabular-nums;
  }
  progress {
    width: 100%;
    accent-color: var(--accent);
  }
</style>
