<!-- What has gone wrong with a whole page, such as a link that cannot be opened. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<p class="error">{@render children()}</p>

<style>
  p {
    margin-bottom: var(--gap);
    padding: var(--gap-m) var(--gap);
    border: 1px solid var(--accent);
    border-left-width: 3px;
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--accent) 7%, var(--card));
    color: var(--ink);
    font: 500 1rem/1.4 var(--sans);
  }
</style>
