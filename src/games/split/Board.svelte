<!-- Grundy's game. The matches that are chosen become a pile of their own. -->
<script lang="ts">
  import { parseCut } from '../octal/cuts.ts';
  import type { Piles, Take } from '../common/piles.ts';
  import type { GameBoardProps } from '../common/board.ts';
  import PileBoard from '../common/PileBoard.svelte';

  const { position, message, shown, ...rest }: GameBoardProps = $props();

  const piles = $derived(position.state as Piles);
  const cut = $derived(shown ? parseCut(shown) : undefined);

  function split({ pile, amount }: Take): string {
    return `split pile ${pile + 1} into ${(piles[pile] as bigint) - amount} and ${amount}`;
  }
</script>

<PileBoard
  view={{
    piles,
    going: cut && { pile: cut.row, amount: (piles[cut.row] as bigint) - cut.left },
  }}
  game={position.game}
  ownMove={{ verb: 'Split', example: '5 and 8', words: split }}
  message={message ||
    (rest.active ? 'Choose a match. It and all to its right become a new pile.' : '')}
  {...rest}
/>
