<script lang="ts">
  import { unwrap } from '#engine/result.ts';
  import { listed } from '#engine/words.ts';
  import { readPosition } from '#games/onPage.ts';
  import StillBoard from '#games/StillBoard.svelte';
  import Rich from '#ui/Rich.svelte';
  import type { ViewProps } from '../activity.ts';
  import Exercise from '../Exercise.svelte';
  import TypedAnswer from '../TypedAnswer.svelte';
  import Verdict from '../Verdict.svelte';
  import { activity, readAnswer, type Question } from './model.ts';

  const { place, help, question }: ViewProps<Question> = $props();

  let now = $derived(activity.blank(question));
  const { label, numbers, wanted, why, show } = $derived(question);
</script>

<Exercise {activity} {place} {help} {question} bind:now>
  {#snippet children(grade)}
    {#if show && !now.match}
      <StillBoard position={unwrap(readPosition(show))} status="The position" />
    {/if}
    <p class="question paper-only">{label}: ________</p>
    <TypedAnswer
      label={wanted === 'one' ? label : `${label} (with commas between numbers)`}
      isList={wanted !== 'one'}
      given={now.given}
      read={(typed) => readAnswer(question, typed)}
      onanswer={(given) => (now = { ...now, given, match: null })}
    >
      <Verdict {grade} bind:now />
    </TypedAnswer>
  {/snippet}
  {#snippet solution()}
    <b>{wanted === 'one' ? listed(numbers, 'or') : numbers.join(', ')}.</b>
    <Rich html={why} />
  {/snippet}
</Exercise>

<style>
  .question {
    font-size: 1rem;
    text-align: left;
  }
</style>
