<!-- Takes a game of Hex to other programs. The writers load only when they are asked for. -->
<script lang="ts">
  import type { Match } from '#gameplay/match.ts';
  import { address, routes } from '#platform/address.ts';
  import Button from '#ui/Button.svelte';
  import Feedback from '#ui/Feedback.svelte';

  const { match }: { match: Match } = $props();

  let done = $state.raw<{ match: Match; words: string; link?: string }>();

  async function send(way: 'saveMatch' | 'linkMatch'): Promise<void> {
    const sent = match;
    const ways = await import('./sendMatch.ts').catch(() => undefined);
    const words = 'That part of the site could not be loaded. Reload the page and try again.';
    done = { match: sent, ...(ways ? await ways[way](sent) : { words }) };
  }
</script>

<div class="controls">
  <Button onclick={() => send('saveMatch')}>Save as SGF</Button>
  <Button onclick={() => send('linkMatch')}>Copy a HexWorld link</Button>
</div>
{#if done?.match === match}
  {#if done.link}<input class="field" readonly aria-label="HexWorld link" value={done.link} />{/if}
  <Feedback>{done.words}</Feedback>
{/if}
<p><a href={address(routes.records)}>Open a game from a file or a HexWorld link</a></p>
