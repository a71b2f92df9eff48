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
  import { commentOn, describeNode } from '#games/hex/records/describe.ts';
  import { momentAt } from '#games/hex/records/replay.ts';
  import {
    lineAfter,
    lineTo,
    moveOf,
    RECORD_COLOURS,
    type HexRecord,
    type RecordMove,
    type RecordNode,
  } from '#games/hex/records/tree.ts';
  import Choices from './Choices.svelte';
  import Players from './Players.svelte';
  import Steps from './Steps.svelte';

  interface Props {
    record: HexRecord;
    node: RecordNode;
    /** These two change the record, and return the node to go to. */
    onplay: (move: RecordMove) => RecordNode;
    ontakeback: (() => RecordNode) | undefined;
  }

  let { record, node = $bindable(), onplay, ontakeback }: Props = $props();

  const LONGEST_SPOKEN = 500;
  let element = $state<HTMLElement>();
  let refusal = $state.raw<{ words: string; at: RecordNode }>();
  /** The furthest node seen on this line, so that Next returns along the variation that Back left. */
  let furthest = $state.raw<RecordNode>();

  const { board, next, last } = $derived(momentAt(record, node));
  const joined = $derived(chainOwner(board));
  const view = $derived({
    board,
    last,
    chain: joined && winningChain(board, joined),
    blackFirst: true,
  });
  const past = $derived(lineTo(node));
  const line = $derived.by(() => {
    const seen = furthest ? lineTo(furthest) : [];
    const start = seen.includes(node) ? seen : past;
    return [...start, ...lineAfter(start.at(-1) ?? node)];
  });
  const status = $derived(
    `${moveOf(node) ? `Move ${past.filter(moveOf).length}: ` : ''}${describeNode(node)}`,
  );
  const turn = $derived(
    joined ? `${RECORD_COLOURS[joined]} has a chain` : `${RECORD_COLOURS[next]} to move`,
  );
  const comment = $derived(commentOn(node));
  // The record is read too, since a node's children change in place.
  const variations = $derived(record && node.children.length > 1 ? [...node.children] : undefined);

  function go(target: RecordNode): void {
    if (!furthest || !lineTo(furthest).includes(target)) furthest = target;
    node = target;
    // The slider says its own place.
    const place = document.activeElement?.matches('[type="range"]') ? '' : `${status}.`;
    const fork = variations ? `${variations.length} ways go on from here.` : '';
    announce(`${place} ${joined ? `${turn}.` : ''} ${comment.slice(0, LONGEST_SPOKEN)} ${fork}`);
  }

  /** For a control that is about to vanish. */
  function leaveFor(target: RecordNode): void {
    go((furthest = target));
    void refocus(element, '[type="range"]:enabled', BOARD);
  }

  function play(typed: string): string | undefined {
    if (joined) return `${turn}, so this line is over. Go back to try another move.`;
    const cell = parseEmptyCell(board, tidy(typed));
    if (!cell.ok) return cell.error;
    go(onplay({ seat: next, play: cellName(board, cell.value) }));
    return undefined;
  }

  function pick(cell: number): void {
    const words = play(cellName(board, cell));
    refusal = words ? { words, at: node } : undefined;
    if (words) announce(words);
  }
</script>

<div class="stack" bind:this={element}>
  <Players {record} />
  <div class="board stack">
    <BoardHead {status} goal={turn} />
    <HexBoard
      {view}
      label="Hex board. {turn}. Black has the top and bottom, White the left and right"
      placing={joined ? undefined : next}
      onpick={pick}
    />
  </div>
  <Steps {line} index={past.length - 1} words={status} ongo={go} />
  {#if refusal?.at === node}<p class="error">{refusal.words}</p>{/if}
  {#if comment}<p class="comment" dir="auto">{comment}</p>{/if}
  {#if variations}
    {#key node}
      <Choices
        legend="Variations from here"
        items={variations}
        wordsFor={describeNode}
        onchoose={leaveFor}
      />
    {/key}
  {/if}
  <div class="foot board live-only">
    <p class="label">
      Choose an empty cell to try a move. The left and right keys step through the game, except on
      the board.
    </p>
    {#if ontakeback}<Button onclick={() => leaveFor(ontakeback())}>Take back</Button>{/if}
    <TypedMove during={view} shown={false} example="b2" onmove={play} />
  </div>
</div>

<style>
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
