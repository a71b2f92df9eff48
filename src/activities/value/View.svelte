<script lang="ts">
  import { unwrap } from '#engine/result.ts';
  import StillBoard from '#games/StillBoard.svelte';
  import { readPosition } from '#games/onPage.ts';
  import type { ViewProps } from '../activity.ts';
  import Exercise from '../Exercise.svelte';
  import { readNumber } from '../typed.ts';
  import TypedAnswer from '../TypedAnswer.svelte';
  import Verdict from '../Verdict.svelte';
  import { activity, roundOf, type Question } from './model.ts';

  const { place, help, question }: ViewProps<Question> = $props();

  let now = $derived(activity.blank(question));
  const { position, numbers } = $derived(roundOf(question, now));
  const noun = $derived(position ? 'value' : 'mex');
</script>

<Exercise {activity} {place} {help} {question} bind:now>
  {#snippet children(grade, another)}
    {#key now.round}
      {#if !position}
        <p class="question">mex({numbers.join(', ')}) = ?</p>
      {:else if !now.match}
        <StillBoard position={unwrap(readPosition(position))} status="What is its value?" />
      {/if}
      <TypedAnswer
        label="The {noun}"
        given={now.given}
        read={(typed) => readNumber(typed, noun)}
        onanswer={(given) => (now = { ...now, given, match: null })}
      >
        <Verdict
          {grade}
          bind:now
          invitation="You can test an answer. Beside a Nim pile of the right size, the second player wins."
        />
      </TypedAnswer>
    {/key}
    {#if question.rounds.length > 1}<div class="controls">{@render another()}</div>{/if}
  {/snippet}
</Exercise>
