<!-- Where a light fails, on a board. Any move can be tried, and is judged by the student's rule. -->
<script lang="ts">
  import { asPart, play } from '#engine/game.ts';
  import type { Conjecture } from '#engine/prover/conjecture.ts';
  import { unwrap } from '#engine/result.ts';
  import GameBoard from '#games/GameBoard.svelte';
  import { announce } from '#platform/announce.ts';
  import Button from '#ui/Button.svelte';
  import { BOARD, refocus } from '#ui/focus.ts';
  import Words from '#ui/Words.svelte';
  import { leftInWords, sizesIn } from './naming.ts';
  import type { Light } from './report.ts';

  interface Props {
    conjecture: Conjecture;
    breach: NonNullable<Light['breach']>;
    /** The move that has been tried. */
    move: string | undefined;
    onchange: (move: string | undefined) => void;
  }

  const { conjecture, breach, move, onchange }: Props = $props();

  let element: HTMLElement;
  const { lettered } = $derived(conjecture);
  const start = $derived(unwrap(lettered.at(sizesIn(lettered, breach.position))));
  // A value belongs to the game in which a losing move is forbidden.
  const { game } = $derived((conjecture.rule.about === 'value' && asPart(start)) || start);
  const isOver = $derived(game.ending(start.state) !== undefined);
  const played = $derived(move ? play(start, move) : undefined);
  const left = $derived(played?.ok ? played.value : undefined);

  function onmove(words: string): string | undefined {
    if (left) return 'Take your move back first.';
    const read = game.readMove(start.state, words);
    if (!read.ok) return read.error;
    onchange(read.value);
    announce(leftInWords(conjecture, unwrap(play(start, read.value))));
    return undefined;
  }

  function takeBack(): void {
    onchange(undefined);
    void refocus(element, BOARD);
  }
</script>

<div class="stack" bind:this={element}>
  <p><Words text={breach.text} /></p>
  {#key breach.position}
    <GameBoard
      position={left ?? start}
      {start}
      moves={left && move ? [move] : []}
      status={isOver ? 'No move is left' : left ? 'After your move' : 'Try a move'}
      message={left ? leftInWords(conjecture, left) : ''}
      active={!left && !isOver}
      shown={left ? undefined : breach.move}
      {onmove}
    />
  {/key}
  {#if !isOver}
    <div class="controls"><Button disabled={!left} onclick={takeBack}>Take it back</Button></div>
  {/if}
</div>

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
