<script lang="ts">
  import { unwrap } from '#engine/result.ts';
  import { readPosition } from '#games/onPage.ts';
  import type { ViewProps } from '../activity.ts';
  import Exercise from '../Exercise.svelte';
  import { readNumber } from '../typed.ts';
  import TypedAnswer from '../TypedAnswer.svelte';
  import QuestionAid from '../QuestionAid.svelte';
  import Verdict from '../Verdict.svelte';
  import { activity, type Question } from './model.ts';

  const { place, help, question }: ViewProps<Question> = $props();

  let now = $derived(activity.blank(question));
  const position = $derived(unwrap(readPosition(now.position)));
</script>

<Exercise {activity} {place} {help} {question} bind:now>
  {#snippet children(grade, another)}
    <p class="question">{activity.asked?.(question, now)} = ?</p>
    <QuestionAid {position} aid={question.aid} bind:now />
    {#key now.position}
      <TypedAnswer
        label="The nim-sum, as an ordinary number"
        given={now.given}
        read={(typed) => readNumber(typed, 'nim-sum')}
        onanswer={(given) => (now = { ...now, given, match: null })}
      >
        <Verdict
          {grade}
          bind:now
          invitation="You can test an answer. Add it as one more pile: if it is the nim-sum, everything pairs up and the second player wins."
        />
      </TypedAnswer>
    {/key}
    {#if question.drill}<div class="controls">{@render another()}</div>{/if}
  {/snippet}
</Exercise>
