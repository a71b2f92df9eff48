<script lang="ts">
  import { onMount } from 'svelte';
  import type { Match } from '#gameplay/match.ts';
  import { writeMatchLink } from '#gameplay/matchLink.ts';
  import { positionAddress } from '#formats/notebook/linkTo.ts';
  import { asHex } from '#games/hex/rules.ts';
  import { parsePosition } from '#games/notation.ts';
  import Copyable from '#ui/Copyable.svelte';
  import { withSharing } from '#course/share/loadShare.ts';
  import { addressForOthers, rootForOthers } from '#platform/publicAddress.ts';
  import { routes } from '#platform/address.ts';
  import Button from '#ui/Button.svelte';
  import HexFiles from './HexFiles.svelte';

  const { match, onopen }: { match: Match; onopen: (match: Match) => void } = $props();

  let withMoves = $state(true);
  const offersHints = $derived(match.hints);
  let hints = $derived(offersHints);
  /** Only the browser knows the site's whole address. */
  let page = $state.raw({ address: '', isPrivate: false });
  onMount(() => {
    page = { address: addressForOthers(routes.play), isPrivate: !rootForOthers() };
  });

  const handed = $derived({ ...match, hints, ...(withMoves ? {} : { moves: [], cursor: 0 }) });
  const fragment = $derived(writeMatchLink(handed));

  const isOfHex = $derived(asHex(parsePosition(match.position)).ok);

  function share(): void {
    withSharing(({ openShare, gameSubject }) => openShare(gameSubject(handed, onopen)));
  }
</script>

<section class="stack live-only">
  <h2>Hand it out</h2>
  <div class="choices">
    <label class="check">
      <input type="checkbox" bind:checked={withMoves} />With the moves so far
    </label>
    <label class="check"><input type="checkbox" bind:checked={hints} />With hints</label>
  </div>
  <Copyable
    name="link"
    label={page.isPrivate
      ? 'Link to this game, which opens on this computer only'
      : 'Link to this game, with its opponent and who starts'}
    text={fragment.ok ? `${page.address}#${fragment.value}` : ''}
  />
  {#if !fragment.ok}<p class="error">{fragment.error} Share it as a file.</p>{/if}
  <div class="controls">
    <Button onclick={share}>Share: QR code, embed or file</Button>
  </div>
</section>
<section class="stack live-only">
  <h2>Take it further</h2>
  {#if isOfHex}<HexFiles {match} />{/if}
  <!-- A notebook names the winning moves. -->
  {#if match.hints}
    <p>
      <a href={positionAddress(match.position, match.moves.slice(0, match.cursor))}>
        Open this position in a notebook
      </a>
    </p>
  {/if}
</section>

<style>
  .choices {
    display: flex;
    flex-wrap: wrap;
    column-gap: var(--gap);
  }
</style>
