<!-- The maker, or under a student's link the questions alone. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { announce } from '#platform/announce.ts';
  import { workerRunner } from '#platform/workers.ts';
  import { addressBar } from '#platform/addressBar.ts';
  import Fault from '#ui/Fault.svelte';
  import { letterOf } from '#engine/game.ts';
  import Button from '#ui/Button.svelte';
  import Segmented from '#ui/Segmented.svelte';
  import { readSheetLink, writeSheetLink, type SheetLink } from '#formats/worksheet/link.ts';
  import { USUAL_ORDER, type Order } from '#formats/worksheet/order.ts';
  import type { Sheet } from '../sheets.ts';
  import Choices from './Choices.svelte';
  import Leaf from './Leaf.svelte';
  import Links from './Links.svelte';
  import { newSeed } from './newSeed.ts';

  const PRINTED = { both: 'Both', questions: 'Questions', key: 'Key' };

  const run = workerRunner<Order>(() => import('../sheets.worker.ts?worker&inline'));
  const bar = addressBar();
  /** Unknown until the address has been read, so that a student never glimpses a key. */
  let link = $state.raw<SheetLink>();
  let made = $state.raw<{ order: Order; sheets: Sheet[] }>();
  let error = $state<string>();
  let printed = $state<keyof typeof PRINTED>('both');
  let chosen = $state('0');

  const isReady = $derived(link !== undefined && made?.order === link.order);

  function openLink(): void {
    const isPlain = ['', '#main'].includes(location.hash);
    if (isPlain && link) return;
    bar.forget();
    [made, chosen] = [undefined, '0'];
    if (isPlain) return start();
    const read = readSheetLink(location.hash);
    error = read.ok ? undefined : `This link could not be opened. ${read.error}`;
    // Some other sheet under a broken link would be taken for the one that was set.
    link = read.ok ? read.value : undefined;
  }

  const start = (): void => change({ ...USUAL_ORDER, seed: newSeed() });

  function change(order: Order): void {
    [link, error] = [{ order, withKey: true }, undefined];
    bar.replace(writeSheetLink(link));
  }

  onMount(openLink);

  $effect(() => {
    if (!link) return;
    const { order } = link;
    return run<Sheet[]>(order, {
      done(sheets) {
        made = { order, sheets };
        announce('The sheet is ready.');
      },
      failed: (reason) => (error = reason),
    });
  });
</script>

<svelte:window onhashchange={openLink} />

{#snippet printButton()}
  <Button primary disabled={!isReady} onclick={() => print()}>
    {isReady || error ? 'Print' : 'Working it out…'}
  </Button>
{/snippet}

<div class="worksheet">
  <noscript>The questions are made in your browser, so this page needs JavaScript.</noscript>
  {#if error}
    <div role="alert"><Fault>{error}</Fault></div>
    {#if !link}<Button onclick={start}>Make a new worksheet</Button>{/if}
  {/if}
  {#if link?.withKey}
    <div class="workshop">
      <div class="card stack live-only">
        <Choices order={link.order} onchange={change} />
        <Segmented
          legend="Show and print"
          showLegend
          options={PRINTED}
          value={printed}
          onchange={(value) => (printed = value)}
        />
        {@render printButton()}
        <Links order={link.order} />
      </div>
      <div class="leaves" aria-busy={!isReady}>
        {#if made}
          {#each printed === 'both' ? [false, true] : [printed === 'key'] as isKey (isKey)}
            {#each made.sheets as sheet, version (version)}
              <Leaf {sheet} order={made.order} {version} {isKey} />
            {/each}
          {/each}
        {/if}
      </div>
    </div>
  {:else if link}
    <div class="controls">
      {#if made && made.sheets.length > 1}
        <Segmented
          legend="Your version"
          showLegend
          options={Object.fromEntries(
            made.sheets.map((_, version) => [version, letterOf(version)]),
          )}
          value={chosen}
          onchange={(value) => (chosen = value)}
        />
      {/if}
      {@render printButton()}
    </div>
    <div class="leaves" aria-busy={!isReady}>
      {#if made}
        <Leaf
          sheet={made.sheets[Number(chosen)] ?? []}
          order={made.order}
          version={Number(chosen)}
        />
      {/if}
    </div>
  {/if}
</div>

<style>
  .controls {
    justify-content: space-between;
    max-width: 50rem;
    margin-inline: auto;
    font: 1rem/1.4 var(--sans);
  }
  @media screen {
    .workshop {
      margin-top: 0;
    }
    .worksheet {
      min-height: 100vh;
    }
  }
  /* An old sheet must not be printed for the one that is being made. */
  @media print {
    [aria-busy='true'] {
      display: none;
    }
  }
</style>
