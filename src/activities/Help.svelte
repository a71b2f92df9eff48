<script lang="ts">
  import type { Snippet } from 'svelte';
  import Rich from '#ui/Rich.svelte';
  import type { Help } from './help.ts';

  interface Props {
    help: Help;
    /** False once a drill has left the question that the author's solution is about. */
    isOriginal?: boolean;
    /** The engine's own solution. */
    children?: Snippet;
  }

  const { help, isOriginal = true, children }: Props = $props();
</script>

<div class="help">
  {#if help.hint}
    <details>
      <summary>Hint</summary>
      <div><Rich html={help.hint} /></div>
    </details>
  {/if}
  <details>
    <summary>Solution</summary>
    <div>
      {@render children?.()}
      {#if isOriginal}<Rich html={help.solution} />{/if}
    </div>
  </details>
</div>

<style>
  .help {
    display: flex;
    flex-wrap: wrap;
    column-gap: var(--gap);
    padding-right: var(--gap);
  }
  details[open] {
    flex-basis: 100%;
  }
  details > div {
    margin: 0.1rem 0 0.4rem 0.25rem;
    padding-left: var(--gap-m);
    border-left: 2px solid var(--rule);
  }
  @media print {
    details:not([open]) {
      display: none;
    }
  }
</style>
