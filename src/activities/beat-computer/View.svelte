<script lang="ts">
  import { formatPosition } from '#engine/game.ts';
  import { unwrap } from '#engine/result.ts';
  import { restarted } from '#gameplay/match.ts';
  import Playout from '#gameplay/Playout.svelte';
  import { readPosition } from '#games/onPage.ts';
  import Feedback from '#ui/Feedback.svelte';
  import TextForm from '#ui/TextForm.svelte';
  import type { ViewProps } from '../activity.ts';
  import Exercise from '../Exercise.svelte';
  import { canStandIn } from '../positions.ts';
  import { activity, type Question } from './model.ts';

  const { place, help, question }: ViewProps<Question> = $props();

  let now = $derived(activity.blank(question));
  const { game, state: piles } = $derived(unwrap(readPosition(now.match.position)));

  function setPiles(text: string): string | undefined {
    // Piles keep the rule in play, unless they name another.
    const read = readPosition(/\p{L}/u.test(text) ? text : `${game.name} ${text}`);
    if (!read.ok) return read.error;
    if (!canStandIn(read.value, question))
      return `Give up to ${question.limit?.piles} piles of this game, each up to ${question.limit?.size}.`;
    if (read.value.game.ending(read.value.state)) return 'That game is over before it starts.';
    const position = formatPosition(read.value);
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
    {#if question.own}
      {const placeholder = $derived(game.piles?.(piles).slice(0, 6).join('-'))}
      <TextForm label="Try your own piles" action="Set" {placeholder} onsubmit={setPiles} />
    {/if}
  {/snippet}
</Exercise>
