<script module lang="ts">
  /** The figure or exercise that the reader last used. A verdict that is only restored stays put. */
  let inUse: Element | null | undefined;
  for (const type of ['click', 'keydown', 'change']) {
    const note = ({ target }: Event): unknown => (inUse = (target as Element).closest?.('.card'));
    globalThis.document?.addEventListener(type, note, true);
  }
</script>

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
    function say(): void {
      announce(wordsOf(element));
      // Once the page has settled, since whatever is above it may have changed its height.
      requestAnimationFrame(() => {
        if (tone !== 'note' && inUse?.contains(element))
          element.scrollIntoView({ block: 'nearest' });
      });
    }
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
    scroll-margin-block: 1rem;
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
