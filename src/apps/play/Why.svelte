<!-- The reason behind a hint, and a way to check it that uses no formula. -->
<script lang="ts">
  import type { Answer } from '#engine/answer.ts';
  import Working from '#games/Working.svelte';
  import { adviser } from '#gameplay/adviser.ts';
  import type { Position } from '#engine/game.ts';
  import { count, withCommas } from '#engine/words.ts';
  import { asking } from '#gameplay/asking.svelte.ts';
  import Button from '#ui/Button.svelte';
  import Feedback from '#ui/Feedback.svelte';

  const { position }: { position: Position } = $props();

  const SEARCH_NODES = 3_000_000;
  const VERDICTS = {
    win: 'The player to move can force a win.',
    loss: 'The player to move loses against best play.',
    draw: 'Best play ends in a draw.',
    unknown: 'Unknown.',
  };

  /** The position being checked, so that a move ends the check. */
  let checking = $state.raw<Position>();

  const formula = asking<Answer>((listener) => adviser.answer(position, listener));
  const search = asking<Answer>((listener) =>
    checking === position ? adviser.search(position, SEARCH_NODES, listener) : undefined,
  );
  const isSearching = $derived(checking === position && !search.result && !search.failure);
</script>

{#if formula.result}
  {const { outcome, reason, winningMoves, complete, grundy } = $derived(formula.result)}
  <Feedback>
    <b>{VERDICTS[outcome]}</b>
    {reason}
    {#if winningMoves.length > 0}That gives {complete ? '' : 'at least'}
      {count(winningMoves.length, 'winning move')}.{/if}
    {#if typeof grundy === 'bigint' && !position.game.theory?.reasonGivesValue}Its value is {grundy},
      so it plays like a Nim pile of {grundy}.{/if}
  </Feedback>
{/if}
<Working {position} />
{#if position.game.theory || (position.game.howToMove && formula.result)}
  <div class="controls">
    <Button onclick={() => (checking = isSearching ? undefined : position)}>
      {isSearching ? 'Stop' : 'Check by trying every move'}
    </Button>
    {#if isSearching}
      <label class="label">
        <progress max={SEARCH_NODES} value={search.progress}></progress>
        {withCommas(search.progress)} positions
      </label>
    {/if}
  </div>
{:else if !formula.result && !formula.failure}
  <label class="label"><progress></progress> Searching. Choose Why? again to stop.</label>
{/if}
{#if search.result}
  <Feedback><b>{VERDICTS[search.result.outcome]}</b> {search.result.reason}</Feedback>
{:else if search.failure ?? formula.failure}
  <Feedback>{search.failure ?? formula.failure}</Feedback>
{/if}

<style>
  label {
    align-self: center;
  }
  progress {
    accent-color: var(--accent);
  }
</style>
