<!-- The laboratory's two boards, with a reader's strategy as the book. It opens at the end. -->
<script lang="ts">
  import type { Pair } from '#games/hex/stealing.ts';
  import { bookOf, sentenceFor, viewOf } from '#games/hex/figures/stealing/narration.ts';
  import PairBoards from '#games/hex/figures/stealing/PairBoards.svelte';
  import { momentsOf, type Run } from '#games/hex/figures/stealing/run.ts';
  import Steps from './Steps.svelte';

  const { run }: { run: Run } = $props();

  const moments = $derived(momentsOf(run, 'black'));
  let cursor = $derived(run.cursor);
  const pair = $derived(moments[cursor] as Pair);
</script>

<div class="stack">
  <div class="board">
    <PairBoards views={{ a: viewOf(pair, 'a'), b: viewOf(pair, 'b') }} book={bookOf(pair)} />
  </div>
  <Steps
    {cursor}
    last={moments.length - 1}
    words={sentenceFor(pair)}
    onchange={(to) => (cursor = to)}
  />
</div>
