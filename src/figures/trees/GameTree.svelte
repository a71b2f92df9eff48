<script lang="ts">
  import * as v from 'valibot';
  import { COLOURS } from '#games/hex/view.ts';
  import { wholeNumber } from '#gameplay/match.ts';
  import { otherSeat, type Seat } from '#engine/playthrough.ts';
  import { nextSeed } from '#engine/random.ts';
  import Button from '#ui/Button.svelte';
  import Feedback from '#ui/Feedback.svelte';
  import Segmented from '#ui/Segmented.svelte';
  import {
    forcedLabel,
    inventedTree,
    moverAt,
    solveTree,
    type Tree,
    type TreeNode,
  } from './trees.ts';
  import type { Place } from '#authoring/place.ts';
  import Stateful from '../Stateful.svelte';
  import TreeDrawing from './TreeDrawing.svelte';

  /** Without a tree, the figure invents games of its own. */
  const { place, given }: { place: Place; given?: Tree | undefined } = $props();

  /** Past this many nodes, one first move is opened at a time. */
  const MOST_DRAWN = 20;
  const seat = v.picklist(['first', 'second']);
  const schema = v.object({
    seed: wholeNumber,
    labelled: v.array(wholeNumber),
    brush: seat,
    branch: wholeNumber,
    tried: v.optional(v.object({ node: wholeNumber, label: seat })),
  });
  let now: v.InferOutput<typeof schema> = $state.raw({
    seed: 3,
    labelled: [],
    brush: 'first',
    branch: 0,
  });

  const seed = $derived(now.seed);
  const tree = $derived(given ?? inventedTree(seed));
  const truth = $derived(solveTree(tree));
  const labels = $derived(
    tree.map(({ winner }, id) => winner ?? (now.labelled.includes(id) ? truth[id] : undefined)),
  );
  const blank = $derived([...tree.keys()].filter((id) => !labels[id]));
  const firsts = $derived(tree.at(-1)?.children ?? []);
  const branch = $derived(
    tree.length > MOST_DRAWN ? firsts[now.branch % firsts.length] : undefined,
  );

  /** A branch's nodes lie just before its first move in the tree. */
  const branchOf = (id: number): number => {
    const index = firsts.findIndex((first) => first >= id);
    return index < 0 ? now.branch : index;
  };
  const blankHere = $derived(
    blank.filter(
      (id) => branch === undefined || (id < tree.length - 1 && branchOf(id) === now.branch),
    ),
  );

  const tried = $derived(now.tried && tree[now.tried.node]);
  const forced = $derived(tried && forcedLabel(tried, labels));

  function reason(node: TreeNode, label: Seat | undefined): string {
    const [mover, other] = [COLOURS[moverAt(node)], COLOURS[otherSeat(moverAt(node))]];
    if (node.winner) return `The game is over here, and ${COLOURS[node.winner]} has won.`;
    if (!label) return 'Too soon to tell. Label the positions below it first.';
    return label === moverAt(node)
      ? `${mover} is to move, and can choose a position labelled ${mover}. So ${mover} can force a win.`
      : `${mover} is to move, but every choice is labelled ${other}. So ${other} can force a win.`;
  }

  function label(id: number, guess: Seat | undefined): void {
    const fits = !labels[id] && forcedLabel(tree[id] as TreeNode, labels) === guess;
    const tried = { node: id, label: labels[id] ?? guess ?? now.brush };
    now = {
      ...now,
      labelled: fits ? [...now.labelled, id] : now.labelled,
      branch: branchOf(id),
      tried,
    };
  }

  function onpick(id: number): void {
    const opens = branch !== undefined && firsts.includes(id) && id !== branch;
    if (opens) now = { ...now, branch: branchOf(id), tried: undefined };
    else label(id, now.brush);
  }

  function labelNext(): void {
    const id = blankHere[0] ?? blank[0];
    if (id !== undefined) label(id, truth[id]);
  }

  function finish(): void {
    now = {
      ...now,
      labelled: [...now.labelled, ...(blankHere.length > 0 ? blankHere : blank)],
      tried: undefined,
    };
  }
</script>

<Stateful {place} bind:now {schema}>
  <div class="controls settings">
    <Segmented
      legend="Label with"
      options={{ first: 'Label White', second: 'Label Black' }}
      value={now.brush}
      onchange={(brush) => (now = { ...now, brush })}
    />
  </div>
  <TreeDrawing {tree} {labels} {branch} picked={now.tried?.node} {onpick} />
  <div class="commentary lengthy live-only">
    <Feedback fromStart tone={forced && forced !== now.tried?.label ? 'wrong' : 'note'}>
      {#if tried}{reason(tried, forced)}{/if}
      {#if labels.at(-1)}
        The top is labelled: {COLOURS[labels.at(-1) as Seat]} has a winning strategy.
      {:else if branch !== undefined && labels[branch]}
        Choose another first move to open its branch, or label the top.
      {:else if !tried}
        The finished games are labelled with their winners. Choose a label, then a position just
        above them.
      {/if}
    </Feedback>
  </div>
  <div class="controls">
    <Button disabled={blank.length === 0} onclick={labelNext}>Do one for me</Button>
    <Button disabled={blank.length === 0} onclick={finish}>
      {branch !== undefined && blankHere.length > 0 ? 'Finish branch' : 'Finish'}
    </Button>
    <Button
      onclick={() =>
        (now = { seed: given ? seed : nextSeed(seed), labelled: [], brush: 'first', branch: 0 })}
    >
      {given ? 'Clear' : 'Another game'}
    </Button>
  </div>
</Stateful>
