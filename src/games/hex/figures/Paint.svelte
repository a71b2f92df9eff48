<!-- A full board that the reader repaints, trying for a draw or following the walk. -->
<script lang="ts">
  import { notationOf, PAINT_SIDES } from '../rules.ts';
  import * as v from 'valibot';
  import HexBoard from '../HexBoard.svelte';
  import { COLOURS } from '../view.ts';
  import TypedMove from '#games/common/TypedMove.svelte';
  import { wholeNumber } from '#gameplay/match.ts';
  import type { Seat } from '#engine/playthrough.ts';
  import { nextSeed } from '#engine/random.ts';
  import { listed } from '#engine/words.ts';
  import { cellName, parseCell, winningChain } from '../board.ts';
  import { chainOnSquares } from '../squares.ts';
  import { walkOn } from '../walk.ts';
  import type { Cue } from '#platform/cues.ts';
  import Button from '#ui/Button.svelte';
  import Feedback from '#ui/Feedback.svelte';
  import Segmented from '#ui/Segmented.svelte';
  import Stepper from '#ui/Stepper.svelte';
  import type { Place } from '#authoring/place.ts';
  import Stateful from '#figures/Stateful.svelte';
  import { boardOf, PaintingSchema, randomPainting, repainted } from './painting.ts';

  interface Props {
    place: Place;
    opening: string;
    /** The forms on offer. The first is shown at the start. */
    forms: ('squares' | 'diamond')[];
    /** How far along the walk to start. Without this there is no walk. */
    walkFrom?: number | undefined;
  }

  const { place, opening, forms, walkFrom }: Props = $props();

  const schema = $derived(
    v.object({
      painting: PaintingSchema,
      form: v.picklist(forms),
      step: wholeNumber,
      seed: wholeNumber,
      strayed: v.optional(v.boolean()),
    }),
  );
  let now: v.InferOutput<typeof schema> = $derived({
    painting: opening,
    form: forms[0] ?? 'diamond',
    step: walkFrom ?? 0,
    seed: 1,
  });

  const board = $derived(boardOf(now.painting));
  const walk = $derived(walkFrom === undefined ? undefined : walkOn(board));
  const lastStep = $derived((walk?.junctions.length ?? 0) + 1);
  const step = $derived(Math.min(now.step, lastStep));
  const junction = $derived(walk?.junctions[step - 1]);

  const chain = $derived.by(() => {
    if (walk) return step === lastStep ? walk.chain : undefined;
    const find = now.form === 'squares' ? chainOnSquares : winningChain;
    return find(board, 'first') ?? find(board, 'second');
  });
  const path = $derived(
    walk && [walk.entry, ...walk.junctions.map(({ at }) => at), walk.exit].slice(0, step + 1),
  );

  const oncue = ({ step = 0 }: Cue): undefined => void (now = { ...now, step });

  const comment = $derived.by(() => {
    if (chain) {
      const seat = board.cells[chain[0] as number] ?? 'first';
      const cells = listed(chain.map((cell) => cellName(board, cell)));
      const hand = seat === 'first' ? 'left' : 'right';
      const how = walk ? `You leave by another corner. Along your ${hand} hand, ` : '';
      return `${how}${COLOURS[seat]} joins ${seat === 'first' ? 'top to bottom' : 'left to right'}: ${cells}.`;
    }
    if (!walk) return 'A draw! The board is full, and nobody has a chain.';
    if (!junction)
      return 'You stand at the top left corner, facing in. White is on your left hand, and Black on your right.';
    const { ahead, cell, isBend } = junction;
    if (isBend) return `The path bends along ${COLOURS[ahead]}’s side.`;
    const sight =
      cell === undefined
        ? `${COLOURS[ahead]}’s side`
        : `${cellName(board, cell)}, which is ${COLOURS[ahead].toLowerCase()}`;
    const advice = now.strayed
      ? `It must stay on your ${ahead === 'first' ? 'left, so go to your right' : 'right, so go to your left'}.`
      : 'Which way, as the arrow faces?';
    return `Ahead is ${sight}. ${advice}`;
  });

  /** A finished walk stays finished, so that the reader sees it follow each change. */
  function setPainting(painting: string, seed = now.seed): void {
    now = {
      ...now,
      painting,
      seed,
      strayed: undefined,
      step: walk && step === lastStep ? Number.MAX_SAFE_INTEGER : step,
    };
  }

  function goTo(target: number): void {
    now = { ...now, step: target, strayed: undefined };
  }

  /** Passes the region ahead so that it falls on this player's hand. */
  function keepOn(hand: Seat): void {
    if (junction?.ahead === hand) goTo(step + 1);
    else now = { ...now, strayed: true };
  }

  function shuffle(side: number): void {
    const seed = nextSeed(now.seed);
    setPainting(randomPainting(side, seed), seed);
  }

  function repaint(cell: number): undefined {
    setPainting(repainted(now.painting, cell));
  }

  function ontyped(text: string): string | undefined {
    const cell = parseCell(board, text);
    return cell.ok ? repaint(cell.value) : cell.error;
  }
</script>

<Stateful {place} positions={[notationOf(board)]} bind:now {schema} {oncue}>
  <div class="controls settings">
    {#if forms.length > 1}
      <Segmented
        legend="Cells"
        options={{ squares: 'Squares', diamond: 'Hexagons' }}
        value={now.form}
        onchange={(form) => (now = { ...now, form })}
      />
    {/if}
    <Stepper label="Board size" value={board.columns} {...PAINT_SIDES} onchange={shuffle} />
    <Button onclick={() => shuffle(board.columns)}>Shuffle</Button>
  </div>
  <div class="board">
    <HexBoard
      view={{
        board,
        form: now.form,
        painted: true,
        chain,
        path,
        ringed: junction?.cell === undefined ? [] : [junction.cell],
      }}
      label="A full board. Choose a cell to change its colour"
      onpick={repaint}
    />
    <TypedMove during={now} shown={false} example="b2" onmove={ontyped} />
  </div>
  <div class="commentary">
    <Feedback fromStart tone={now.strayed ? 'wrong' : 'note'}>{comment}</Feedback>
  </div>
  {#if walk}
    <div class="controls">
      <Button disabled={!junction || junction.isBend} onclick={() => keepOn('second')}>
        Go left
      </Button>
      <Button disabled={!junction || junction.isBend} onclick={() => keepOn('first')}>
        Go right
      </Button>
      <span class="controls">
        <Button disabled={step === 0} onclick={() => goTo(step - 1)}>Back</Button>
        <Button primary disabled={step === lastStep} onclick={() => goTo(step + 1)}>Next</Button>
        <Button disabled={step === lastStep} onclick={() => goTo(lastStep)}>Finish</Button>
      </span>
    </div>
  {/if}
</Stateful>

<style>
  .board {
    --tallest: 21rem;
  }
</style>
