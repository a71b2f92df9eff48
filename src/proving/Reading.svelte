<!-- How the typed rule was read: typeset, or with what was expected at its slip. -->
<script lang="ts">
  import type { Conjecture } from '#engine/prover/conjecture.ts';
  import type { Result } from '#engine/result.ts';
  import { clausesOf, marksOf } from './typeset.ts';

  interface Props {
    read: Result<Conjecture>;
    /** Until it is checked, a rule may only be unfinished, so its slip is told quietly. */
    isChecked: boolean;
  }

  const { read, isChecked }: Props = $props();
</script>

{#if read.ok}
  {const { rule, lettered } = $derived(read.value)}
  <p class="typeset">
    {#each clausesOf(marksOf(rule.formula, lettered.letters)) as clause, index (index)}
      <math>
        {#each clause as { tag, text }, place (place)}
          {#if tag === 'mi'}<mi>{text}</mi>
          {:else if tag === 'mn'}<mn>{text}</mn>
          {:else if tag === 'mtext'}<mtext>{text}</mtext>
          {:else if /[a-z]/.test(text)}<mo lspace="0.35em" rspace="0.35em">{text}</mo>
          {:else if /[=≠<≤>≥+−⊕]/.test(text)}<mo lspace="0.25em" rspace="0.25em">{text}</mo>
          {:else}<mo stretchy="false">{text}</mo>{/if}
        {/each}
      </math>
    {/each}
  </p>
{:else}
  <p class={isChecked ? 'error' : 'label'}>{read.error}</p>
{/if}

<style>
  .typeset {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: safe center;
    row-gap: 0.4rem;
    padding-block: 0.4rem;
    overflow: auto hidden;
  }
  math {
    flex: none;
    font: 1.3rem var(--serif);
  }
  mi {
    font-style: italic;
    text-transform: none;
  }
  .label {
    padding-top: 0.3rem;
    overflow-wrap: anywhere;
  }
</style>
