<!-- An offer to settle an answer on the board, and then the game itself. -->
<script lang="ts">
  import { COULD_NOT_LOAD, loadGames, readPosition } from '#games/onPage.ts';
  import Playout from './Playout.svelte';
  import Button from '#ui/Button.svelte';
  import { BOARD, refocus } from '#ui/focus.ts';
  import { playthroughOf, type Match } from './match.ts';

  interface Props {
    offer: Match;
    match: Match | null;
    onchange: (match: Match) => void;
    label?: string;
    praise?: string;
  }

  const { offer, match, onchange, label = 'Play it out', praise }: Props = $props();

  let hasFailed = $state(false);
  let wantsFocus = false;
  let hasGone = false;
  $effect(() => () => (hasGone = true));

  async function begin(): Promise<void> {
    // The button keeps the focus until the board is ready to take it.
    hasFailed = await loadGames(offer.position).then(
      () => false,
      () => true,
    );
    if (hasGone || hasFailed) return;
    wantsFocus = true;
    onchange(offer);
  }

  function takeFocus(element: Element): void {
    if (wantsFocus) void refocus(element, BOARD);
    wantsFocus = false;
  }
</script>

{#if match}
  {const played = $derived(playthroughOf(match, readPosition))}
  <div {@attach takeFocus}>
    {#if played.ok}
      <Playout {match} {onchange} {praise} />
    {:else}
      <p class="error">The game in this link could not be opened. {played.error}</p>
    {/if}
  </div>
{:else if hasFailed}
  <p class="error">{COULD_NOT_LOAD}</p>
{:else}
  <div class="controls">
    <Button primary onclick={begin}>
      {label}{#if offer.moves.length === 0}: {offer.seat === 'first'
          ? 'you start'
          : 'you go second'}{/if}
    </Button>
  </div>
{/if}
