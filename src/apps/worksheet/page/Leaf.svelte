<!-- One version's questions, or its key. -->
<script lang="ts">
  import { letterOf } from '#engine/game.ts';
  import Words from '#ui/Words.svelte';
  import type { Order } from '#formats/worksheet/order.ts';
  import type { Sheet } from '../sheets.ts';
  import { TOPIC_WORDS } from '#formats/worksheet/topics.ts';
  import Drawing from './Drawing.svelte';

  interface Props {
    sheet: Sheet;
    order: Order;
    version: number;
    isKey?: boolean;
  }

  const { sheet, order, version, isKey = false }: Props = $props();

  const unbroken = (text: string): string => text.replace(/ ([⊕=×÷]) /g, '\u00A0$1\u00A0');
</script>

<article
  class={['leaf', isKey ? 'key' : 'questions']}
  style:page={order.versions > 1 ? `version-${version}` : undefined}
>
  <header>
    <h2>
      {isKey ? 'Answer key' : 'Nim and Hex'}{order.versions > 1
        ? `, version ${letterOf(version)}`
        : ''}
    </h2>
    <!-- The seed would let a student with the paper make its key. -->
    <p class="label">
      {#if isKey}Seed {order.seed}{:else}Name <span class="blank"></span>{/if}
    </p>
  </header>
  {#each sheet as { topic, from, questions } (topic)}
    <div class="topic">
      <h3>{TOPIC_WORDS[topic].title}</h3>
      {#if !isKey}<p class="label">{TOPIC_WORDS[topic].rules}</p>{/if}
    </div>
    <ol start={from}>
      {#each questions as { ask, list, picture, room, key }, index (index)}
        {const shown = $derived(isKey ? key.picture : picture)}
        <li style="--room:{isKey ? 0 : room}">
          <b class="number" aria-hidden="true">{from + index}</b>
          <div class="body">
            <p class="ask"><Words text={ask} /></p>
            {#each list ?? [] as game, part (part)}
              <p class="ask"><b>{letterOf(part)}.</b> {game}</p>
            {/each}
            {#if isKey}<p class="answer"><Words text={key.answer} /></p>{/if}
            {#if shown}<Drawing picture={shown} />{/if}
            {#if isKey}<p class="working"><Words text={unbroken(key.working.join(' '))} /></p>{/if}
          </div>
        </li>
      {/each}
    </ol>
  {/each}
</article>

<style>
  article {
    font-size: 0.9em;
    line-height: 1.4;
    container-type: inline-size;
  }
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: var(--gap-s) var(--gap);
    padding-bottom: var(--gap-s);
    border-bottom: 2px solid var(--ink);
  }
  .blank {
    display: inline-block;
    width: min(16rem, 45cqw);
    border-bottom: 1px solid var(--edge);
  }
  .topic {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 var(--gap-m);
    margin-top: var(--gap);
    break-inside: avoid;
    break-after: avoid;
  }
  ol + .topic {
    padding-top: var(--gap-m);
    border-top: 1px solid var(--rule);
  }
  h3 {
    font-size: 1.15em;
  }
  ol {
    display: grid;
    gap: 0 1.5rem;
    padding: 0;
    list-style: none;
  }
  @container (min-width: 34rem) {
    ol {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
  li {
    display: flex;
    padding-block: var(--gap-m) calc(var(--room) * 0.5rem);
  }
  .number {
    flex: 0 0 1.7em;
    color: var(--accent);
  }
  .body {
    flex: 1;
    min-width: 0;
  }
  /* The QR code goes on the projector, with this page behind it. */
  :global(body:has(dialog[open])) .key {
    visibility: hidden;
  }
  .key .ask {
    color: var(--ink-soft);
    font-size: 0.9em;
  }
  .answer {
    margin-block: 0.15em;
    font-weight: 700;
  }
  .working {
    font-size: 0.9em;
  }
  @media print {
    article {
      font-size: 10.5pt;
    }
    li {
      padding-bottom: calc(var(--room) * 6mm);
    }
    .topic .label {
      font-size: 9pt;
    }
  }
</style>
