<script lang="ts">
  import { unwrap } from '#engine/result.ts';
  import { SEATS } from '#gameplay/match.ts';
  import StillBoard from '#games/StillBoard.svelte';
  import { readPosition } from '#games/onPage.ts';
  import Button from '#ui/Button.svelte';
  import type { ViewProps } from '../activity.ts';
  import Exercise from '../Exercise.svelte';
  import { lookOf, type PositionQuestion } from '../positions.ts';
  import QuestionAid from '../QuestionAid.svelte';
  import Verdict from '../Verdict.svelte';
  import { activity } from './model.ts';

  const { place, help, question }: ViewProps<PositionQuestion> = $props();

  let now = $derived(activity.blank(question));
  const position = $derived(unwrap(readPosition(now.position)));
</script>

<Exercise {activity} {place} {help} {question} bind:now>
  {#snippet children(grade, another)}
    {#if !now.match}
      <StillBoard {position} look={lookOf(question)} status="Who wins?" />
      <QuestionAid {position} aid={question.aid} bind:now />
    {/if}
    <div class="controls">
      {#each SEATS as given (given)}
        <Button
          aria-pressed={given === now.given}
          onclick={() => (now = { ...now, given, match: null })}
        >
          I would go {given}
        </Button>
      {/each}
      {#if question.drill}{@render another()}{/if}
    </div>
    <Verdict {grade} bind:now />
  {/snippet}
</Exercise>
