<!-- One result, with the words that were sought marked. -->
<script lang="ts">
  import { address } from '#platform/address.ts';
  import type { Hit, Piece } from './search.ts';

  const { hit, onfollow }: { hit: Hit; onfollow: () => void } = $props();
  const { passage, anchor, title, excerpt } = $derived(hit);
</script>

{#snippet marked(pieces: readonly Piece[])}
  {#each pieces as { text, isFound }, index (index)}
    {#if isFound}<mark>{text}</mark>{:else}{text}{/if}
  {/each}
{/snippet}

<li class={{ definition: !passage.section }}>
  <p class="label">{passage.section ?? 'Glossary'}</p>
  <h2>
    <a href={address(passage.route, anchor)} onclick={onfollow}>
      {@render marked(title)}
    </a>
  </h2>
  <p class="excerpt">{@render marked(excerpt)}</p>
</li>

<style>
  li {
    padding-block: var(--gap);
    border-top: 1px solid var(--rule);
  }
  .definition {
    margin-bottom: var(--gap-s);
    padding: var(--gap-m) var(--gap);
    border: 0;
    border-left: 3px solid var(--edge);
  }
  h2 {
    margin-bottom: 0.3rem;
    font-size: 1.3rem;
  }
  h2 a {
    color: inherit;
    text-decoration-color: var(--edge);
  }
  h2 a:hover {
    color: var(--accent);
  }
  .excerpt {
    font-size: 1.05rem;
    line-height: 1.45;
    overflow-wrap: anywhere;
  }
  mark {
    border-radius: 0.15em;
    background: color-mix(in srgb, var(--win) 45%, transparent);
    color: inherit;
  }
  @media (prefers-color-scheme: dark) {
    mark {
      background: color-mix(in srgb, var(--win) 24%, transparent);
    }
  }
  @media (forced-colors: active) {
    mark {
      background: Mark;
      color: MarkText;
    }
  }
</style>
