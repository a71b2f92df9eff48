<!-- A game graph to label by hand: choose a position, then its number. -->
<script lang="ts">
  import * as v from 'valibot';
  import BoardHead from '#games/common/BoardHead.svelte';
  import { indices } from '#engine/iterables.ts';
  import { listed } from '#engine/words.ts';
  import { judgeLabel, labelAll, type GraphNode } from './labelling.ts';
  import Button from '#ui/Button.svelte';
  import Feedback from '#ui/Feedback.svelte';
  import type { GraphLayout } from '../graphs/graphLayout.ts';
  import type { Place } from '#authoring/place.ts';
  import { numberBetween } from '../schemas.ts';
  import SpotGraph from '../graphs/SpotGraph.svelte';
  import Stateful from '../Stateful.svelte';

  const { place, nodes, layout }: { place: Place; nodes: GraphNode[]; layout: GraphLayout } =
    $props();

  const truth = $derived(labelAll(nodes));
  const schema = $derived.by(() => {
    const name = v.picklist(Object.keys(truth));
    return v.object({
      labelled: v.array(name),
      chosen: name,
      tried: v.nullable(numberBetween(0, 9)),
    });
  });
  const opening = $derived({ labelled: [], chosen: (nodes[0] as GraphNode).name, tried: null });
  let now: v.InferOutput<typeof schema> = $derived(opening);

  const labels = $derived(
    Object.fromEntries(now.labelled.map((name) => [name, truth[name] as number])),
  );
  const chosen = $derived(nodes.find(({ name }) => name === now.chosen) as GraphNode);
  const blank = $derived(nodes.find(({ name }) => !(name in labels)));
  const remark = $derived(now.tried === null ? undefined : judgeLabel(chosen, labels, now.tried));
  /** One past the largest label, so that the largest plus one can be tried too. */
  const numbers = $derived(indices(Math.max(...Object.values(truth)) + 2));

  function label(node: GraphNode, tried: number): void {
    const fits = !(node.name in labels) && judgeLabel(node, labels, tried).tone === 'right';
    now = {
      labelled: fits ? [...now.labelled, node.name] : now.labelled,
      chosen: node.name,
      tried,
    };
  }

  function choose({ name }: GraphNode): void {
    if (name !== now.chosen) now = { ...now, chosen: name, tried: null };
  }
</script>

{#snippet tile(node: GraphNode)}
  {const value = $derived(labels[node.name])}
  <button
    type="button"
    class={[
      'spot',
      {
        loss: value === 0,
        win: value,
        source: node === chosen,
        target: chosen.next.includes(node.name),
      },
    ]}
    tabindex={node === chosen ? 0 : -1}
    aria-pressed={node === chosen}
    onfocus={() => choose(node)}
    onclick={() => choose(node)}
    onkeydown={({ key, ctrlKey, metaKey }) =>
      /^\d$/.test(key) && !ctrlKey && !metaKey && label(node, Number(key))}
  >
    <span class="unseen">
      {node.name}, {value === undefined ? 'not labelled' : `label ${value}`}.
      {node.next.length > 0 ? `Moves to ${listed(node.next)}.` : 'No moves.'}
    </span>
    <span aria-hidden="true">{node.name}</span>
    {#if value !== undefined}<b aria-hidden="true">{value}</b>{/if}
  </button>
{/snippet}

<Stateful {place} bind:now {schema}>
  <BoardHead status="Label each position" goal="Last move wins" />
  <SpotGraph spots={nodes} {layout} source={chosen.name} {tile} />
  <div class="controls centred numbers live-only" role="group" aria-label="Label for {chosen.name}">
    <b>{chosen.name} is</b>
    {#each numbers as number (number)}
      <Button onclick={() => label(chosen, number)}>{number}</Button>
    {/each}
  </div>
  <div class="commentary live-only">
    <Feedback fromStart tone={remark?.tone}>
      {remark?.text ?? (blank ? 'Choose a position, then its number. Work back from the end.' : '')}
      {#if !blank}Every position is labelled.{/if}
    </Feedback>
  </div>
  <div class="controls">
    <Button disabled={!blank} onclick={() => blank && label(blank, truth[blank.name] as number)}>
      Do one for me
    </Button>
    <Button disabled={now.labelled.length === 0} onclick={() => (now = opening)}>Clear</Button>
  </div>
</Stateful>

<style>
  .numbers {
    align-items: center;
    gap: 0.3rem;
  }
  .spot b {
    font-size: 1.25rem;
  }
</style>
