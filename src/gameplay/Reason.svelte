<!-- Who wins a position, and why. -->
<script lang="ts">
  import type { Answer } from '#engine/answer.ts';
  import type { Position } from '#engine/game.ts';
  import { count } from '#engine/words.ts';

  const { position, answer }: { position: Position; answer: Answer } = $props();

  const VERDICTS = {
    win: 'The player to move can force a win.',
    loss: 'The player to move loses against best play.',
    draw: 'Best play ends in a draw.',
    unknown: 'Unknown.',
  };

  const { game, state: now } = $derived(position);
  const { outcome, reason, winningMoves, complete, grundy } = $derived(answer);
</script>

<b>{game.ending(now) ? 'The game is over.' : VERDICTS[outcome]}</b>
{reason}
{#if winningMoves.length > 0}
  That gives {complete ? '' : 'at least'} {count(winningMoves.length, 'winning move')}.
{/if}
{#if typeof grundy === 'bigint' && !game.theory?.reasonGivesValue}
  Its value is {grundy}, so it plays like a Nim pile of {grundy}.
{/if}
