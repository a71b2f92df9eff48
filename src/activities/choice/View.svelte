<script lang="ts">
  import Rich from '#ui/Rich.svelte';
  import type { ViewProps } from '../activity.ts';
  import Exercise from '../Exercise.svelte';
  import Verdict from '../Verdict.svelte';
  import { activity, type Question } from './model.ts';

  const { place, help, question }: ViewProps<Question> = $props();

  const REFUTING = {
    denial: 'Not that line.',
    label: 'Refute it',
    praise: 'You won a game that the argument said you could not win.',
  };

  let now = $derived(activity.blank(question));
  const { options, isArgument } = $derived(question);
  const marker = (index: number): string =>
    isArgument ? String(index + 1) : String.fromCharCode(65 + index);
</script>

<Exercise {activity} {place} {help} {question} bind:now>
  {#snippet children(grade)}
    <ol class="options">
      {#each options as { html }, picked (picked)}
        <li>
          <button
            type="button"
            class="option"
            aria-pressed={picked === now.picked}
            onclick={() => (now = { ...now, picked, match: null })}
          >
            <span class="marker">{marker(picked)}</span>
            <span><Rich {html} /></span>
          </button>
        </li>
      {/each}
    </ol>
    <Verdict {grade} bind:now {...isArgument ? REFUTING : {}} />
  {/snippet}
  {#snippet solution()}
    {#each options as { right, why }, index (index)}
      {#if right}<b>{isArgument ? 'Line ' : ''}{marker(index)}.</b> <Rich html={why} />{/if}
    {/each}
  {/snippet}
</Exercise>
