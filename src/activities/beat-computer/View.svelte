<script lang="ts">
  import { unwrap } from '#engine/result.ts';
  import OwnPosition from '#figures/OwnPosition.svelte';
  import { restarted } from '#gameplay/match.ts';
  import Playout from '#gameplay/Playout.svelte';
  import { readPosition } from '#games/onPage.ts';
  import Feedback from '#ui/Feedback.svelte';
  import type { ViewProps } from '../activity.ts';
  import Exercise from '../Exercise.svelte';
  import { canStandIn } from '../positions.ts';
  import { activity, type Question } from './model.ts';

  const { place, help, question }: ViewProps<Question> = $props();

  let now = $derived(activity.blank(question));
  const start = $derived(unwrap(readPosition(now.match.position)));

  function setPosition(position: string): string | undefined {
    const own = unwrap(readPosition(position));
    const { piles, size } = question.limit ?? {};
    if (!canStandIn(own, question))
      return `This exercise takes up to ${piles} piles of the same game, each up to ${size}.`;
    if (own.game.ending(own.state)) return 'That game is over before it starts.';
    now = { ...now, match: restarted(now.match, { position, seat: 'first' }) };
    return undefined;
  }
</script>

<Exercise {activity} {place} {help} {question} bind:now>
  {#snippet children(grade)}
    <Playout
      match={now.match}
      onchange={(match) => (now = { ...now, match })}
      look={question.look}
      chooseSeat
    />
    <!-- Of a game that is lost or unfinished, the board has its own word. -->
    {#if grade && !['lost', 'unfinished'].includes(grade.mistake ?? '')}
      <Feedback tone={grade.verdict === 'right' ? 'right' : 'note'}>{grade.text}</Feedback>
    {/if}
    {#if question.own}<OwnPosition current={start} onchange={setPosition} />{/if}
  {/snippet}
</Exercise>
