<script lang="ts">
  import { notationOf } from '../rules.ts';
  import * as v from 'valibot';
  import HexBoard from '../HexBoard.svelte';
  import { listed } from '#engine/words.ts';
  import { cellName, emptyCells, winningChain, withStone, type Board } from '../board.ts';
  import Button from '#ui/Button.svelte';
  import Feedback from '#ui/Feedback.svelte';
  import type { Place } from '#authoring/place.ts';
  import Stateful from '#figures/Stateful.svelte';

  const { place, opening }: { place: Place; opening: Board } = $props();

  const schema = $derived(v.object({ added: v.array(v.picklist(emptyCells(opening))) }));
  let now: v.InferOutput<typeof schema> = $state.raw({ added: [] });

  const board = $derived(now.added.reduce((so, cell) => withStone(so, cell, 'first'), opening));
  const chain = $derived(winningChain(opening, 'first') ?? []);
  const stands = $derived(chain.every((cell) => board.cells[cell] === 'first'));
  const names = (cells: readonly number[]): string =>
    listed(cells.map((cell) => cellName(board, cell)));

  function toggle(cell: number): void {
    if (opening.cells[cell]) return;
    const others = now.added.filter((other) => other !== cell);
    now = { added: others.length < now.added.length ? others : [...others, cell] };
  }
</script>

<Stateful {place} positions={[notationOf(board)]} bind:now {schema}>
  <HexBoard
    view={{ board, chain, ringed: now.added }}
    label="Choose an empty cell to add a white stone"
    placing="first"
    onpick={toggle}
  />
  <Feedback fromStart>
    {now.added.length > 0
      ? `With an extra stone on ${names(now.added)}:`
      : 'Choose any empty cell. So far:'}
    White’s chain {stands ? 'stands' : 'is broken'}, and Black has {winningChain(board, 'second')
      ? 'a chain'
      : 'no chain'}.
  </Feedback>
  <div class="controls">
    <Button disabled={now.added.length === 0} onclick={() => (now = { added: [] })}>Clear</Button>
  </div>
</Stateful>
