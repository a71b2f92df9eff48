<script lang="ts">
  import StillBoard from '#games/StillBoard.svelte';
  import { unwrap } from '#engine/result.ts';
  import { readPosition } from '#games/onPage.ts';
  import Stateful from '#figures/Stateful.svelte';
  import type { Answer } from '#formats/progress/records.ts';
  import Button from '#ui/Button.svelte';
  import Feedback from '#ui/Feedback.svelte';
  import { newMatch, SEATS } from '#gameplay/match.ts';
  import Another from './Another.svelte';
  import { marked } from './answer.ts';
  import type { BoardAnswer, BoardQuestion } from './boardAnswer.ts';
  import Help from './Help.svelte';
  import { nextRound, roundSchema, UNANSWERED } from './rounds.ts';
  import TryIt from '#gameplay/TryIt.svelte';

  const { place, help, rounds }: BoardQuestion = $props();

  const schema = $derived(roundSchema(rounds, (given) => SEATS.some((seat) => seat === given)));
  let now = $state.raw(UNANSWERED);

  const { position, winning, solution, wrongSeat } = $derived(
    rounds[now.round ?? 0] as BoardAnswer,
  );
  const start = $derived(unwrap(readPosition(position)));
  const [goodSeat, badSeat] = $derived(winning.length > 0 ? SEATS : SEATS.toReversed());

  const answer = (): Answer =>
    marked(now.given && `${position}: I would go ${now.given}`, now.given === goodSeat);
</script>

<Stateful {place} bind:now {schema} {answer}>
  {#if !now.match}
    <StillBoard position={start} status="Who wins?" />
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
    {#if rounds.length > 1}<Another
        question={position}
        onclick={() => (now = nextRound(now, rounds))}
      />{/if}
  </div>
  {#if now.given === goodSeat}
    <Feedback tone="right">{solution}</Feedback>
  {:else if now.given}
    <Feedback tone="wrong">{wrongSeat}</Feedback>
    <TryIt
      offer={newMatch(position, { seat: badSeat })}
      match={now.match}
      onchange={(match) => (now = { ...now, match })}
    />
  {/if}
  {#key position}<Help {help} isOriginal={!now.round}>{solution}</Help>{/key}
</Stateful>
