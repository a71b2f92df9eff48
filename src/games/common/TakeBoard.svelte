<!-- Nim, and any other game whose move takes some matches from one pile. -->
<script lang="ts">
  import { unwrap } from '#engine/result.ts';
  import { parseTake, type Piles } from './piles.ts';
  import type { GameBoardProps } from './board.ts';
  import PileBoard from './PileBoard.svelte';

  interface Props extends GameBoardProps {
    bundled?: boolean;
    /** The only amounts that can be taken, where not all can. */
    amounts?: readonly number[];
  }

  const { position, start, message, shown, look = {}, bundled, amounts, ...rest }: Props = $props();

  const piles = $derived(position.state as Piles);
  const skin = $derived(look.form === 'strokes' ? 'strokes' : 'matches');
  const howToChoose = $derived(
    skin === 'strokes'
      ? 'Choose a stroke. It and all to its right are crossed out.'
      : 'Choose a match. You take it and all to its right.',
  );
</script>

<PileBoard
  view={{
    piles,
    start: start.state as Piles,
    skin,
    lit: look.lit,
    bundled: bundled ? piles.length : 0,
    going: shown ? unwrap(parseTake(shown)) : undefined,
  }}
  game={position.game}
  {amounts}
  message={message || (rest.active ? howToChoose : '')}
  {...rest}
/>
