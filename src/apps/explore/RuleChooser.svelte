<script lang="ts">
  import { untrack } from 'svelte';
  import { GRUNDYS_GAME } from '#games/split/rules.ts';
  import { KAYLES } from '#games/kayles/rules.ts';
  import { subtractionRule, type PileRule } from '#engine/sequences/rule.ts';
  import Button from '#ui/Button.svelte';
  import Segmented from '#ui/Segmented.svelte';
  import TextForm from '#ui/TextForm.svelte';
  import { kindOf, optionOf, PRESETS, readOption, type Kind } from './rules.ts';

  interface Props {
    rule: PileRule;
    onchange: (rule: PileRule, length?: number) => void;
  }

  const { rule, onchange }: Props = $props();

  const kind = $derived(kindOf(rule));
  let text = $derived(optionOf(rule));
  /** A look at another kind of game does not lose the reader's own rule. */
  const latest: Record<Kind, PileRule> = {
    subtraction: subtractionRule([1, 3, 4]),
    octal: KAYLES,
    split: GRUNDYS_GAME,
  };
  /** Changes when a rule comes from anywhere but the box, which then starts afresh with no error. */
  let renewals = $state(0);
  let shown = untrack(() => rule.name);
  $effect(() => {
    latest[kind] = rule;
    if (rule.name !== shown) untrack(() => renewals++);
    shown = rule.name;
  });

  function submit(typed: string): string | undefined {
    const read = readOption(kind, typed);
    if (!read.ok) return read.error;
    shown = read.value.name;
    onchange(read.value);
    return undefined;
  }
</script>

<div class="card stack live-only">
  <Segmented
    legend="Kind of game"
    showLegend
    options={{ subtraction: 'Subtraction', octal: 'Octal', split: 'Grundy’s' }}
    value={kind}
    onchange={(chosen) => onchange(latest[chosen])}
  />
  {#if kind !== 'split'}
    {#key renewals}
      <TextForm
        label={kind === 'octal' ? 'Octal code, such as 0.137' : 'Amounts, such as 1,3,4 or 1..10'}
        action="Use"
        bind:text
        onsubmit={submit}
      />
    {/key}
  {/if}
  <div role="group" aria-labelledby="famous">
    <p class="label" id="famous">Or try a famous one</p>
    <div class="controls">
      {#each PRESETS as preset (preset.title)}
        <Button
          aria-pressed={preset.rule.name === rule.name}
          onclick={() => onchange(preset.rule, preset.length)}
        >
          {preset.title}
        </Button>
      {/each}
    </div>
  </div>
</div>

<style>
  .controls {
    --control: 2.1rem;
    gap: 0.4rem;
    margin-top: 0.2rem;
  }
</style>
