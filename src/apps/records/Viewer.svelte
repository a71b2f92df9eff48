<!-- A record's board at one node, in the record's own colours, with what is said there. -->
<script lang="ts">
  import BoardHead from '#games/common/BoardHead.svelte';
  import HexBoard from '#games/hex/HexBoard.svelte';
  import TypedMove from '#games/common/TypedMove.svelte';
  import { announce } from '#platform/announce.ts';
  import { parseEmptyCell } from '#games/common/cells.ts';
  import { tidy } from '#engine/typing.ts';
  import { cellName, chainOwner, winningChain } from '#games/hex/board.ts';
  import Button from '#ui/Button.svelte';
  import { BOARD, refocus } from '#ui/focus.ts';
  import { RECORD_COLOURS } from '#games/hex/records/tree.ts';
  import Choices from './Choices.svelte';
  import type { Action, View } from './editor.ts';
  import Steps from './Steps.svelte';

  const { view, onact }: { view: View; onact: (action: Action) => Promise<unknown> } = $props();

  const LONGEST_SPOKEN = 500;
  const SIDES = { first: 'top to bottom', second: 'left to right' };
  let element = $state<HTMLElement>();
  let refusal = $state.raw<{ words: string; at: View }>();

  const { board, next, last, status, comment, variations, facts, work } = $derived(view);
  const joined = $derived(chainOwner(board));
  const chain = $derived(joined && winningChain(board, joined));
  const whereabouts = $derived(
    `${view.isMainLine ? '' : 'This is a variation. '}${view.isAdded ? 'You added this move.' : ''}`,
  );
  const turn = $derived(
    joined ? `${RECORD_COLOURS[joined]} has a chain` : `${RECORD_COLOURS[next]} to move`,
  );

  async function go(action: Action): Promise<void> {
    await onact(action);
    // The slider says its own place.
    const place = document.activeElement?.matches('[type="range"]') ? '' : `${status}.`;
    const fork = variations.length > 0 ? `${variations.length} ways go on from here.` : '';
    announce(
      `${place} ${whereabouts} ${joined ? `${turn}.` : ''} ${comment.slice(0, LONGEST_SPOKEN)} ${fork}`,
    );
  }

  /** For a control that may be about to vanish. */
  async function leaveBy(action: Action): Promise<void> {
    await go(action);
    await refocus(element, '[type="range"]:enabled', BOARD);
  }

  function play(typed: string): string | undefined {
    if (joined) return `${turn}, so this line is over. Go back to try another move.`;
    const cell = parseEmptyCell(board, tidy(typed));
    if (!cell.ok) return cell.error;
    void go({ type: 'play', to: cell.value });
    return undefined;
  }

  function pick(cell: number): void {
    const words = play(cellName(board, cell));
    refusal = words ? { words, at: view } : undefined;
    if (words) announce(words);
  }
</script>

<div class="stack" bind:this={element}>
  <dl>
    {#each ['first', 'second'] as const as seat (seat)}
      <div>
        <dt class="label">
          <span class={['disc', seat]}></span>{RECORD_COLOURS[seat]}, {SIDES[seat]}
        </dt>
        <dd>{facts[seat]}</dd>
      </div>
    {/each}
    {#if facts.result}
      <div>
        <dt class="label">Result</dt>
        <dd>{facts.result}</dd>
      </div>
    {/if}
  </dl>
  {#if facts.note}<p class="label">{facts.note}</p>{/if}
  <div class="board stack">
    <BoardHead {status} goal={turn} />
    <HexBoard
      view={{ board, last, chain, blackFirst: true }}
      label="Hex board. {turn}. Black has the top and bottom, White the left and right"
      placing={joined ? undefined : next}
      onpick={pick}
    />
  </div>
  <Steps index={view.index} end={view.end} words={status} ongo={go} />
  {#if whereabouts || work.edits.length > 0}
    <div class="controls">
      <p class="label whereabouts">{whereabouts}</p>
      {#if !view.isMainLine}<Button onclick={() => leaveBy({ type: 'return' })}>
          Main line
        </Button>{/if}
      {#if view.isAdded}<Button onclick={() => leaveBy({ type: 'delete' })}>
          Delete from here
        </Button>{/if}
      {#if work.edits.length > 0}<Button onclick={() => leaveBy({ type: 'undo' })}>
          Undo
        </Button>{/if}
    </div>
  {/if}
  {#if refusal?.at === view}<p class="error">{refusal.words}</p>{/if}
  {#if comment}<p class="comment" dir="auto">{comment}</p>{/if}
  {#if variations.length > 0}
    {#key work.node}
      <Choices
        legend="Variations from here"
        items={variations}
        onchoose={(to) => leaveBy({ type: 'branch', to })}
      />
    {/key}
  {/if}
  <div class="foot board live-only">
    <p class="label">
      Choose an empty cell to try a move. The left and right keys step through the game, except on
      the board.
    </p>
    <TypedMove during={view} shown={false} example="b2" onmove={play} />
  </div>
</div>

<style>
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2rem var(--gap);
    justify-content: space-between;
    overflow-wrap: anywhere;
  }
  dd {
    font-weight: 600;
  }
  .disc {
    display: inline-block;
    width: 0.8rem;
    height: 0.8rem;
    margin-right: 0.3rem;
    border: 1px solid var(--edge);
    border-radius: 50%;
    background: var(--white);
    vertical-align: -0.1rem;
    forced-color-adjust: none;
  }
  .first {
    background: var(--black);
  }
  .whereabouts {
    flex: 1 0 12rem;
    align-self: center;
  }
  .comment {
    padding-left: var(--gap-m);
    border-left: 3px solid var(--wood);
    font: 1.1rem/1.5 var(--serif);
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  .foot {
    min-height: 4.2rem;
  }
</style>
