<!-- Nim, and any other game whose move takes some matches from one pile. -->
<script lang="ts">
  import { unwrap } from '#engine/result.ts';
  import { parseTake, type Piles } from '../common/piles.ts';
  import type { GameBoardProps } from '../common/gameBoard.ts';
  import PileBoard from '../common/PileBoard.svelte';

  const { position, start, message, shown, look = {}, ...rest }: GameBoardProps = $props();

  const piles = $derived(position.state as Piles);
  const game = $derived(position.game as typeof position.game & { amounts?: readonly number[] });
  const howToChoose = $derived(
    look.skin === 'strokes'
      ? 'Choose a stroke. It and all to its right are crossed out.'
      : 'Choose a match. You take it and all to its right.',
  );
</script>

<PileBoard
  view={{
    piles,
    start: start.state as Piles,
    skin: look.skin,
    lit: look.lit,
    bundled: look.bundled ? piles.length : 0,
    going: shown ? unwrap(parseTake(shown)) : undefined,
  }}
  {game}
  amounts={game.amounts}
  message={message || (rest.active ? howToChoose : '')}
  {...rest}
/>
