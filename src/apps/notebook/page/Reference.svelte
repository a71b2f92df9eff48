<script lang="ts">
  import { CATALOGUE } from '../api/catalogue.ts';
  import { KEYS } from './actions.svelte.ts';
</script>

<section>
  <h2>To hand</h2>
  <details>
    <summary>What code can use</summary>
    <dl>
      {#each Object.values(CATALOGUE) as [example, about] (example)}
        <dt><code>{example}</code></dt>
        <dd>{about}</dd>
      {/each}
    </dl>
  </details>
  <details>
    <summary>Writing text</summary>
    <dl>
      <dt><code>## A heading</code>, <code>*stress*</code>, <code>- a list</code></dt>
      <dd>Text cells are Markdown.</dd>
      <dt><code>$3 \oplus 5 = 6$</code></dt>
      <dd>Mathematics goes between dollar signs. Two put it on a line of its own.</dd>
    </dl>
  </details>
  <details>
    <summary>Keys</summary>
    <dl class="keys">
      {#each Object.entries(KEYS) as [keys, about] (keys)}
        <dt><kbd>{keys}</kbd></dt>
        <dd>{about}</dd>
      {/each}
    </dl>
  </details>
</section>

<style>
  dl {
    padding-bottom: var(--gap-m);
    font-size: 0.95rem;
  }
  dt {
    margin-top: var(--gap-s);
    overflow-wrap: anywhere;
  }
  dd {
    color: var(--ink-soft);
  }
  .keys {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: baseline;
    column-gap: var(--gap-m);
  }
  kbd {
    font: inherit;
    font-weight: 600;
    white-space: nowrap;
  }
</style>
