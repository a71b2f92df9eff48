<!-- What stands round a board of cells: whose turn it is, the last word, and the box for typing. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { announce } from '#platform/announce.ts';
  import type { Move } from '#engine/game.ts';
  import BoardHead from './BoardHead.svelte';
  import type { GameBoardProps } from './board.ts';
  import TypedMove from './TypedMove.svelte';

  interface Props extends GameBoardProps {
    howToMove: string;
    /** These three replace the game's own words. */
    rule?: string;
    goal?: string;
    example?: string;
    children: Snippet<[(move: Move) => void]>;
    actions?: Snippet<[(move: Move) => void]>;
  }

  const {
    position,
    status,
    message,
    active,
    showTyping = false,
    onmove,
    howToMove,
    rule,
    goal,
    example = 'b2',
    children,
    actions,
  }: Props = $props();

  let refusal = $state.raw<{ text: string; during: unknown }>();
  const words = $derived(
    refusal?.during === position ? refusal.text : message || (active ? howToMove : ''),
  );

  function pick(move: Move): void {
    const text = onmove(move);
    refusal = text ? { text, during: position } : undefined;
    if (text) announce(text);
  }
</script>

<div class="board">
  <BoardHead {status} goal={goal ?? position.game.goal} rule={rule ?? position.game.howToMove} />
  <div class="cells">{@render children(pick)}</div>
  <div class="foot live-only">
    <p class="message">{words}</p>
    {@render actions?.(pick)}
  </div>
  <TypedMove during={position} shown={showTyping} {example} {onmove} />
</div>

<style>
  .cells {
    padding-block: var(--gap-m);
  }
</style>
