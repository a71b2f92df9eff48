<!-- The links of a proof. Choosing one shows why it holds. -->
<script lang="ts">
  import type { Size } from './board.ts';
  import type { Explanation } from './solver/explanation.ts';
  import Feedback from '#ui/Feedback.svelte';
  import { letterOf, linkInWords, proofInWords, waysInWords } from './proofWords.ts';

  interface Props {
    size: Size;
    proof: Explanation;
    chosen: number | undefined;
    onchoose: (link: number | undefined) => void;
  }

  const { size, proof, chosen, onchoose }: Props = $props();
  const link = $derived(proof.links[chosen ?? -1]);
</script>

<div class="stack proof-list">
  <p>{proofInWords(size, proof)}</p>
  <ul>
    {#each proof.links as each, index (index)}
      <li>
        <button
          type="button"
          aria-pressed={index === chosen}
          onclick={() => onchoose(index === chosen ? undefined : index)}
        >
          <b style:background="var(--zone-{index % 5})">{letterOf(index)}</b>
          <span>{linkInWords(size, each)}</span>
          <span class="why live-only">{index === chosen ? 'Hide' : 'Why?'}</span>
        </button>
      </li>
    {/each}
  </ul>
  {#if link}<Feedback>{waysInWords(size, proof, link)}</Feedback>{/if}
</div>

<style>
  ul {
    margin-top: var(--gap-s);
    padding: 0;
    list-style: none;
  }
  button {
    display: flex;
    align-items: center;
    gap: var(--gap-s);
    width: 100%;
    min-height: var(--control);
    padding: 0.2rem var(--gap-s);
    border-radius: var(--radius);
    text-align: left;
  }
  button:hover,
  [aria-pressed='true'] {
    background: var(--wash);
  }
  b {
    flex: none;
    width: 1.6rem;
    border-radius: 5px;
    color: var(--black);
    line-height: 1.6rem;
    text-align: center;
  }
  .why {
    margin-left: auto;
    color: var(--accent);
    font-weight: 550;
  }
  @media (forced-colors: active) {
    /* A letter keeps the colour that its cells have on the board. */
    b {
      forced-color-adjust: none;
    }
    [aria-pressed='true'] {
      outline: 2px solid Highlight;
    }
  }
</style>
