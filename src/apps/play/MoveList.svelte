<!-- The moves so far. When the game has been played to its end, they are its review. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Mark } from '#engine/review.ts';
  import { adviser } from '#gameplay/adviser.ts';
  import { reported, verdictOn } from '#gameplay/commentary.ts';
  import type { Match } from '#gameplay/match.ts';
  import type { Move } from '#engine/game.ts';
  import { seek, turns, winner, type Playthrough } from '#engine/playthrough.ts';
  import { asking } from '#gameplay/asking.svelte.ts';
  import Button from '#ui/Button.svelte';
  import Feedback from '#ui/Feedback.svelte';

  interface Props {
    match: Match;
    playthrough: Playthrough;
    /** From an analysis, which reviews an unfinished game too. */
    marks?: readonly Mark[];
    onrevisit: (cursor: number, better?: Move) => void;
  }

  const { match, playthrough, marks, onrevisit }: Props = $props();

  const PAGE_LENGTH = 50;
  const NOTES: Partial<Record<Mark['kind'], string>> = {
    'kept-win': 'a winning move',
    'no-win': 'no move would win',
    unknown: 'unknown',
  };

  // The whole game changes only with its moves, so stepping through it keeps its review.
  const identity = $derived(`${match.position} ${match.moves.join()}`);
  const whole = $derived(identity ? untrack(() => seek(playthrough, Infinity)) : playthrough);
  const won = $derived(winner(whole));
  const isAnalysed = $derived(marks !== undefined);
  const review = asking<Mark[]>((listener) =>
    won && !isAnalysed ? adviser.review(whole, listener) : undefined,
  );

  let page = $derived(Math.floor(Math.max(0, match.cursor - 1) / PAGE_LENGTH));
  const first = $derived(page * PAGE_LENGTH);
  const rows = $derived([
    ...turns({
      ...whole,
      start: seek(whole, first).position,
      moves: whole.moves.slice(first, first + PAGE_LENGTH),
    }),
  ]);
</script>

<section class="stack live-only moves">
  <h2 tabindex="-1">{won && rows.length > 0 ? 'Review' : 'Moves'}</h2>
  {#if rows.length === 0}
    <p class="label">
      No moves yet. {isAnalysed
        ? 'Play for both colours.'
        : 'When a game ends, its review appears here.'}
    </p>
  {:else}
    {#if won && won !== 'draw' && review.result}
      <Feedback>{verdictOn(match, whole.start, won, review.result)}</Feedback>
    {:else if won && !review.result && !isAnalysed}
      <p class="label">{review.failure ?? 'Reviewing…'}</p>
    {/if}
    <ol>
      {#each rows as { index: offset, before: { game, state }, move } (offset)}
        {const index = $derived(first + offset)}
        {const mark = $derived((marks ?? review.result)?.[index])}
        {const slip = $derived(mark?.kind === 'threw-win' ? mark : undefined)}
        <li>
          <button
            type="button"
            class={{ slip, undone: index >= match.cursor }}
            aria-current={index + 1 === match.cursor ? 'step' : undefined}
            onclick={() => onrevisit(slip ? index : index + 1, slip?.better)}
          >
            <span class="number">{index + 1}</span>
            <span>
              {reported(match, whole.start, index, game.describe(state, move))}
              {#if isAnalysed && !slip}<i>{NOTES[mark?.kind ?? 'unknown']}</i>{/if}
              {#if slip}
                <b>
                  Threw away a win. {#if slip.better}Instead, {game.describe(
                      state,
                      slip.better,
                    )}.{/if}
                </b>
              {/if}
            </span>
          </button>
        </li>
      {/each}
    </ol>
    {#if whole.moves.length > PAGE_LENGTH}
      <div class="controls">
        <Button disabled={page === 0} onclick={() => page--}>Earlier moves</Button>
        <Button disabled={first + PAGE_LENGTH >= whole.moves.length} onclick={() => page++}>
          Later moves
        </Button>
      </div>
    {/if}
  {/if}
</section>

<style>
  ol {
    padding: 0;
    list-style: none;
  }
  button {
    display: flex;
    gap: var(--gap-s);
    width: 100%;
    padding: 0.3rem var(--gap-s);
    border-radius: 6px;
    text-align: left;
    overflow-wrap: anywhere;
  }
  button:hover,
  [aria-current] {
    background: var(--wash);
  }
  @media (forced-colors: active) {
    [aria-current] {
      outline: 2px solid Highlight;
    }
  }
  .number {
    flex: none;
    min-width: 1.2rem;
    color: var(--ink-soft);
    text-align: right;
  }
  .undone {
    color: var(--ink-soft);
  }
  .slip {
    box-shadow: inset 3px 0 var(--accent);
  }
  i {
    margin-left: var(--gap-s);
    color: var(--ink-soft);
    font-size: 0.9em;
    font-style: normal;
  }
  b {
    display: block;
    color: var(--accent);
  }
</style>
