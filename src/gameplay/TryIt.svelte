<!-- An offer to settle an answer on the board, and then the game itself. -->
<script lang="ts">
  import { kitNameFor, loadKit } from './kits/load.ts';
  import { loadedKit } from './kits/loadedKit.svelte.ts';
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

  const kind = $derived(kitNameFor((match ?? offer).position));
  const loaded = loadedKit(() => (match ? kind : undefined));
  const { kit, hasFailed } = $derived(loaded());
  let wantsFocus = false;
  let hasGone = false;
  $effect(() => () => (hasGone = true));

  async function begin(): Promise<void> {
    // The button keeps the focus until the board is ready to take it.
    await Promise.allSettled([loadKit(kind)]);
    if (hasGone) return;
    wantsFocus = true;
    onchange(offer);
  }

  function takeFocus(element: Element): void {
    if (wantsFocus) void refocus(element, BOARD);
    wantsFocus = false;
  }
</script>

{#if match && kit}
  {const played = $derived(playthroughOf(match, kit.read))}
  <div {@attach takeFocus}>
    {#if played.ok}
      <Playout {match} {onchange} {kit} {praise} />
    {:else}
      <p class="error">The game in this link could not be opened. {played.error}</p>
    {/if}
  </div>
{:else if hasFailed}
  <p class="error">The board could not be loaded. Reload the page to try again.</p>
{:else if !match}
  <div class="controls">
    <Button primary onclick={begin}>
      {label}{#if offer.moves.length === 0}: {offer.seat === 'first'
          ? 'you start'
          : 'you go second'}{/if}
    </Button>
  </div>
{/if}
