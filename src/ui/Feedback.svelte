<script lang="ts">
  import type { Snippet } from 'svelte';
  import { announce, wordsOf } from '#platform/announce.ts';

  interface Props {
    tone?: 'right' | 'wrong' | 'note';
    /** Spoken when it changes, and when it appears unless it was there from the start. */
    fromStart?: boolean;
    /** Opens a wrong answer's feedback. */
    denial?: string;
    children: Snippet;
  }

  const { tone = 'note', fromStart = false, denial = 'Not quite.', children }: Props = $props();

  function speak(element: Element): () => void {
    const say = (): void => announce(wordsOf(element));
    if (!fromStart) say();
    const observer = new MutationObserver(say);
    observer.observe(element, { subtree: true, childList: true, characterData: true });
    return () => observer.disconnect();
  }
</script>

<div class={['feedback', tone]} {@attach speak}>
  {#if tone !== 'note'}<strong>{tone === 'right' ? 'Yes.' : denial}</strong>{/if}
  {@render children()}
</div>

<style>
  .feedback {
    padding: 0.6rem 0.8rem;
    border-left: 3px solid var(--tone, var(--wood));
    border-radius: 0 var(--radius) var(--radius) 0;
    background: color-mix(in srgb, var(--tone, var(--wood)) 11%, var(--card));
    overflow-wrap: anywhere;
  }
  .right {
    --tone: var(--right);
  }
  .wrong {
    --tone: var(--accent);
  }
  strong {
    color: var(--tone);
  }
</style>
