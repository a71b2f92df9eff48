<script lang="ts">
  import { after } from '#engine/game.ts';
  import { unwrap } from '#engine/result.ts';
  import { readPosition } from '#games/onPage.ts';
  import Stateful from '#figures/Stateful.svelte';
  import type { Answer } from '#formats/progress/records.ts';
  import Board from '#games/GameBoard.svelte';
  import Button from '#ui/Button.svelte';
  import Feedback from '#ui/Feedback.svelte';
  import { sideOf } from '#gameplay/commentary.ts';
  import { newMatch } from '#gameplay/match.ts';
  import Another from './Another.svelte';
  import { marked } from './answer.ts';
  import type { BoardAnswer, BoardQuestion } from './boardAnswer.ts';
  import Help from './Help.svelte';
  import { nextRound, roundSchema, UNANSWERED } from './rounds.ts';
  import TryIt from '#gameplay/TryIt.svelte';

  interface Props extends BoardQuestion {
    /** Offer the answer that no move wins. */
    mayBeLost?: boolean;
  }

  const { place, help, rounds, mayBeLost }: Props = $props();

  const NO_MOVE = 'none';
  const schema = $derived(
    roundSchema(
      rounds,
      (given, { winning, replies }) =>
        given === NO_MOVE || winning.includes(given) || Object.hasOwn(replies, given),
    ),
  );
  let now = $state.raw(UNANSWERED);

  const { position, winning, replies, solution, wrongSeat } = $derived(
    rounds[now.round ?? 0] as BoardAnswer,
  );
  const start = $derived(unwrap(readPosition(position)));
  const { game } = $derived(start);
  const move = $derived(now.given === NO_MOVE ? null : now.given);
  const side = $derived(sideOf(start, 'first'));
  const refutation = $derived(move ? replies[move] : undefined);
  const isRight = $derived(move ? !refutation : now.given !== null && winning.length === 0);

  function onmove(words: string): string | undefined {
    // A second choice replaces the first.
    const read = game.readMove(start.state, words);
    if (!read.ok) return read.error;
    now = { ...now, given: read.value, match: null };
    return undefined;
  }

  const answer = (): Answer =>
    marked(
      now.given && `${position}: ${move ? game.describe(start.state, move) : 'no move wins'}`,
      isRight,
    );
</script>

<Stateful {place} bind:now {schema} {answer}>
  {#if !now.match}
    {#key position}
      <Board
        position={move ? after(start, move) : start}
        {start}
        moves={move ? [move] : []}
        status={move ? 'Opponent’s move' : side ? `Your move, as ${side}` : 'Your move'}
        message={move
          ? `You chose to ${game.describe(start.state, move)}.`
          : `Play a winning move${mayBeLost ? ', if there is one' : ''}.`}
        active={!move}
        shown={refutation?.reply}
        {onmove}
      />
    {/key}
  {/if}
  <div class="controls">
    {#if mayBeLost}
      <Button
        aria-pressed={now.given === NO_MOVE}
        onclick={() => (now = { ...now, given: NO_MOVE, match: null })}
      >
        No move wins
      </Button>
    {/if}
    <Button disabled={!now.given} onclick={() => (now = { ...now, ...UNANSWERED })}>
      Try again
    </Button>
    {#if rounds.length > 1}<Another
        question={position}
        onclick={() => (now = nextRound(now, rounds))}
      />{/if}
  </div>
  {#if isRight}
    <Feedback tone="right">
      {move ? 'From here you can win, whatever your opponent does.' : solution}
    </Feedback>
  {:else if now.given}
    <Feedback tone="wrong">{refutation?.why ?? wrongSeat}</Feedback>
    <TryIt
      offer={newMatch(position, move ? { moves: [move] } : { seat: 'second' })}
      match={now.match}
      onchange={(match) => (now = { ...now, match })}
    />
  {/if}
  {#key position}<Help {help} isOriginal={!now.round}>{solution}</Help>{/key}
</Stateful>
