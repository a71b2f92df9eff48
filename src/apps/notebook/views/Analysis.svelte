<script lang="ts">
  import type { Answer } from '#engine/answer.ts';
  import Working from '#games/Working.svelte';
  import { adviser } from '#gameplay/adviser.ts';
  import type { Position } from '#engine/game.ts';
  import { capitalised, listed, withCommas } from '#engine/words.ts';
  import { asking } from '#gameplay/asking.svelte.ts';
  import Reason from '#gameplay/Reason.svelte';
  import Button from '#ui/Button.svelte';
  import { refocus } from '#ui/focus.ts';
  import { hasOwn } from '../own/setup.ts';
  import { inTurn, ownAnswer } from './boards.ts';

  const { position, onstop }: { position: Position; onstop: () => void } = $props();

  const MOST_LISTED = 8;

  let element = $state<HTMLElement>();

  const found = asking<Answer>((listener) => {
    const asked = position;
    if (hasOwn(asked)) return void listener.done(ownAnswer(asked));
    if (asked.game.theory) return adviser.answer(asked, listener);
    return inTurn((inner) => adviser.answer(asked, inner), listener);
  });

  function movesInWords({ winningMoves, complete }: Answer): string {
    const { game, state } = position;
    const shown = winningMoves
      .slice(0, MOST_LISTED)
      .map((move) => (game.sides ? move : game.describe(state, move)));
    const hidden = winningMoves.length - shown.length;
    if (hidden > 0) shown.push(`${withCommas(hidden)} more`);
    const which = winningMoves.length > 1 ? 'winning moves' : 'winning move';
    return `${capitalised(which)}: ${listed(shown, hidden > 0 ? 'and' : 'or')}.${complete ? '' : ' There may be others.'}`;
  }

  function stop(): void {
    void refocus(element?.parentElement ?? undefined, ':scope > .controls [aria-pressed]');
    onstop();
  }
</script>

<div class="analysis" bind:this={element}>
  {#if found.result}
    <div>
      <p><Reason {position} answer={found.result} /></p>
      {#if found.result.winningMoves.length > 0}<p>{movesInWords(found.result)}</p>{/if}
    </div>
  {:else if found.failure}
    <p class="error">{found.failure}</p>
  {:else}
    <div class="controls">
      <label class="label"><progress></progress> Searching</label>
      <Button onclick={stop}>Stop searching</Button>
    </div>
  {/if}
  <Working {position} />
</div>

<style>
  .analysis {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: var(--gap-m) var(--gap);
    padding-top: var(--gap-m);
    border-top: 1px solid var(--rule);
  }
  .analysis > div {
    flex: 1 1 14rem;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  p + p {
    margin-top: var(--gap-s);
  }
  .controls {
    align-items: center;
  }
  progress {
    accent-color: var(--accent);
  }
</style>
