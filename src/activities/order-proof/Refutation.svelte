<!-- The position that refutes a line. It is fetched, with its game, only once that line is used. -->
<script lang="ts">
  import { unwrap } from '#engine/result.ts';
  import type { Match } from '#gameplay/match.ts';
  import TryIt from '#gameplay/TryIt.svelte';
  import { COULD_NOT_LOAD, loadGames, readPosition } from '#games/onPage.ts';
  import StillBoard from '#games/StillBoard.svelte';
  import type { Counterexample } from './model.ts';

  interface Props extends Counterexample {
    match: Match | null;
    onchange: (match: Match) => void;
  }

  const { position, aid, picture, game, match, onchange }: Props = $props();
</script>

{#if picture}
  {#await import('#games/hex/HexBoard.svelte') then { default: HexBoard }}
    <HexBoard view={picture} label="The board that refutes this line" />
  {:catch}
    <p class="error">{COULD_NOT_LOAD}</p>
  {/await}
{:else}
  {#await loadGames(position) then}
    {#if !match}
      <StillBoard
        position={unwrap(readPosition(position))}
        look={{ aid }}
        shown={game?.moves[0]}
        status="It fails here"
      />
    {/if}
    {#if game}<TryIt offer={game} {match} {onchange} />{/if}
  {:catch}
    <p class="error">{COULD_NOT_LOAD}</p>
  {/await}
{/if}
