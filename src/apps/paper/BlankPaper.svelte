<script lang="ts">
  import { onMount } from 'svelte';
  import { indices } from '#engine/iterables.ts';
  import { addressBar } from '#platform/addressBar.ts';
  import Fault from '#ui/Fault.svelte';
  import { LONGEST_SIDE } from '#engine/limits.ts';
  import Button from '#ui/Button.svelte';
  import Segmented from '#ui/Segmented.svelte';
  import Stepper from '#ui/Stepper.svelte';
  import TextForm from '#ui/TextForm.svelte';
  import {
    formatBlank,
    GUTTER,
    layOut,
    PAGE,
    LONGEST_ROW,
    MOST_COPIES,
    MOST_ROWS,
    readBlank,
    readBlankLink,
    USUAL_PAGES,
    writeBlankLink,
    type BlankPage,
  } from './blank.ts';
  import BlankHex from './BlankHex.svelte';
  import Strokes from '#games/common/Strokes.svelte';

  const WORDS = {
    hex: {
      label: `Size, up to ${LONGEST_SIDE}, such as 11 or 4x3`,
      rules:
        'Take turns to draw a stone in an empty cell. White draws rings, starts, and joins the white sides. Black draws blobs, and joins the shaded ones.',
    },
    nim: {
      label: `Up to ${MOST_ROWS} rows of up to ${LONGEST_ROW} strokes`,
      rules:
        'Take turns to cross out one or more strokes, all in one row. Agree first whether the last stroke wins or loses.',
    },
  };
  /** In millimetres. */
  const SMALLEST_FOR_A_PEN = { hex: 6, nim: 2.5 };

  const bar = addressBar();
  let page = $state.raw(USUAL_PAGES.hex);
  let error = $state<string>();
  const { blank, copies } = $derived(page);
  const { columns, rows, tall, pitch } = $derived(layOut(blank, copies));
  const title = $derived(
    blank.game === 'hex'
      ? `Hex, ${blank.size.columns}×${blank.size.rows}`
      : `Nim, ${blank.piles.join('-')}`,
  );

  function change(next: BlankPage): void {
    [page, error] = [next, undefined];
    bar.replace(writeBlankLink(next));
  }

  function onsubmit(text: string): string | undefined {
    const read = readBlank(blank.game, text);
    if (!read.ok) return read.error;
    change({ blank: read.value, copies });
    return undefined;
  }

  function openLink(): void {
    if (['', '#main'].includes(location.hash)) return;
    bar.forget();
    const read = readBlankLink(location.hash);
    error = read.ok ? undefined : `This link could not be opened. ${read.error}`;
    if (read.ok) page = read.value;
  }
  onMount(openLink);
</script>

<svelte:window onhashchange={openLink} />

{#if error}<div class="live-only" role="alert"><Fault>{error}</Fault></div>{/if}
<div class="workshop">
  <div class="card stack live-only">
    <Segmented
      legend="Game"
      showLegend
      options={{ hex: 'Hex boards', nim: 'Strokes for Nim' }}
      value={blank.game}
      onchange={(game) => change(USUAL_PAGES[game])}
    />
    {#key blank.game}
      <TextForm
        label={WORDS[blank.game].label}
        action="Draw"
        text={formatBlank(blank)}
        {onsubmit}
      />
    {/key}
    <div class="controls">
      <Stepper
        label="Games on the page"
        value={copies}
        least={1}
        most={MOST_COPIES}
        onchange={(copies) => change({ blank, copies })}
      />
    </div>
    <p class="label" role="status">
      On paper, the {blank.game === 'hex' ? 'cells are' : 'strokes are'} about {Math.round(pitch) ||
        'half a'} mm {blank.game === 'hex' ? 'across' : 'apart'}.
      {#if pitch < SMALLEST_FOR_A_PEN[blank.game]}That is small for a pen.{/if}
    </p>
    <Button primary onclick={() => print()}>Print</Button>
  </div>
  <section class="leaf">
    <h2>{title}</h2>
    <p class="label">{WORDS[blank.game].rules}</p>
    <div class="frame">
      <div
        class="copies"
        style:aspect-ratio="{PAGE.width} / {PAGE.height}"
        style:grid-template="repeat({rows}, minmax(0, 1fr)) / repeat({columns}, minmax(0, 1fr))"
        style:gap="{(100 * GUTTER) / PAGE.width}cqw"
        style:--pitch="{(100 * pitch) / PAGE.width}cqw"
      >
        {#each indices(copies) as copy (copy)}
          {#if blank.game === 'hex'}
            <BlankHex size={blank.size} {tall} />
          {:else}
            <div class="game"><Strokes piles={blank.piles} /></div>
          {/if}
        {/each}
      </div>
    </div>
  </section>
</div>

<style>
  .workshop {
    margin-top: 0;
  }
  .leaf {
    width: 100%;
  }
  .frame {
    margin-top: var(--gap);
    container-type: inline-size;
  }
  .copies {
    display: grid;
    contain: size;
  }
  .game {
    display: grid;
    place-items: center;
    border: 1px solid var(--rule);
    border-radius: var(--radius);
  }
  @media print {
    .leaf {
      max-width: 174mm;
      margin-inline: auto;
    }
  }
</style>
