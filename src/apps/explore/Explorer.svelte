<!-- The explorer. The address always holds the rule, the settings and the drawing. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { announce } from '#platform/announce.ts';
  import { withCommas } from '#engine/words.ts';
  import type { PileRule } from '#engine/sequences/rule.ts';
  import { MOST_VALUES } from '#engine/sequences/sequence.ts';
  import TextForm from '#ui/TextForm.svelte';
  import { addressBar } from '#platform/addressBar.ts';
  import Fault from '#ui/Fault.svelte';
  import Plot from '#ui/plot/Plot.svelte';
  import DrawGame from './DrawGame.svelte';
  import { NAMES } from './drawing.ts';
  import DrawingTable from './DrawingTable.svelte';
  import { OPENING, readLink, readNumber, writeLink, type Exploration } from './link.ts';
  import PileCard from './PileCard.svelte';
  import RangeBar from './RangeBar.svelte';
  import RuleChooser from './RuleChooser.svelte';
  import RuleWords from './RuleWords.svelte';
  import { standIn } from './study.ts';
  import { Studying } from './studying.svelte.ts';
  import ValueTable from './ValueTable.svelte';
  import Verdict from './Verdict.svelte';
  import { headline } from './wording.ts';

  const LONGEST_KEPT = 5000;
  /** A table with more columns than this takes the whole width of the page. */
  const MOST_COLUMNS_BESIDE = 20;

  const run = new Studying(OPENING.rule, OPENING.length);
  const bar = addressBar();
  let now = $state.raw(OPENING);
  let linkFault = $state<string>();

  const { rule, length, pile, fold, drawing } = $derived(now);
  const { study } = $derived(run);
  const size = $derived(standIn(study, pile));
  let pileText = $derived(String(pile));

  /** Spoken whenever it changes, but not for every slice of a long run. */
  const verdict = $derived(run.isRunning ? undefined : headline(study).join(': '));
  let spoken = headline(run.study).join(': ');
  $effect(() => {
    if (verdict && verdict !== spoken) announce((spoken = verdict));
  });

  function change(changes: Partial<Exploration>): void {
    const isNewRule = changes.rule && changes.rule.name !== rule.name;
    [now, linkFault] = [{ ...now, ...changes }, undefined];
    if (changes.length) run.find(now.rule, now.length);
    bar[isNewRule ? 'push' : 'replace'](writeLink(now));
  }

  function choose(next: PileRule, count?: number): void {
    if (next.name === rule.name) return change({ length: count ?? length });
    // A modest range is kept, so that two rules can be compared. A long run is never started unasked.
    const kept = length > OPENING.length && length <= LONGEST_KEPT ? length : OPENING.length;
    change({ ...OPENING, rule: next, length: count ?? kept, drawing });
  }

  const pick = (chosen: number): void => change({ pile: BigInt(chosen) });

  function typePile(typed: string): string | undefined {
    const read = readNumber(typed);
    if (!read.ok) return read.error;
    const known = standIn(study, read.value);
    if (known !== undefined) {
      change({ pile: read.value });
      announce(`Its value is ${study.values[known]}.`);
    } else if (read.value < MOST_VALUES) {
      change({ pile: read.value, length: Math.max(length, Number(read.value) + 1) });
    } else {
      return `No period is proved, so the largest pile in reach is ${withCommas(MOST_VALUES - 1)}.`;
    }
    return undefined;
  }

  function openLink(): void {
    bar.forget();
    if (location.hash === '#main') return;
    const read = readLink(location.hash);
    linkFault = read.ok ? undefined : `This link could not be opened. ${read.error}`;
    if (!read.ok) return announce(`${linkFault}`);
    now = read.value;
    run.find(now.rule, now.length);
  }

  onMount(openLink);
</script>

<svelte:window onpopstate={openLink} />

{#if linkFault}<Fault>{linkFault}</Fault>{/if}

<section class="stack">
  <h2>Choose a rule</h2>
  <div class="pair">
    <RuleChooser {rule} onchange={choose} />
    <RuleWords {rule} />
  </div>
</section>

<section class="stack">
  <h2>Study its values</h2>
  <div class="card stack">
    <RangeBar {run} {length} onchange={(count) => change({ length: count })} />
    <Plot
      values={study.values}
      period={study.proved ?? study.seen}
      subject={study.rule.name}
      {size}
      onpick={pick}
    />
  </div>
  <Verdict {study} />
  <div class={['pair', 'close', { wide: fold > MOST_COLUMNS_BESIDE }]}>
    <div class="card stack">
      <ValueTable {study} {size} {fold} onpick={pick} onfold={(width) => change({ fold: width })} />
    </div>
    <div class="card stack chosen">
      <TextForm
        label="Size of a pile"
        action="Show"
        numeric
        bind:text={pileText}
        onsubmit={typePile}
      />
      <PileCard {study} {pile} />
    </div>
  </div>
</section>

<section class="stack">
  <h2>Draw a game</h2>
  <div class="pair drawing">
    <p>
      A game need not have piles at all. Draw up to {NAMES.length} positions, with an arrow for each move.
      A position’s value is the <em>mex</em> of the values that it leads to: the smallest of 0, 1, 2,
      … that is missing. Can you make a 4? How few positions does it take?
    </p>
    <div class="sketch"><DrawGame {drawing} onchange={(next) => change({ drawing: next })} /></div>
    <DrawingTable {drawing} />
  </div>
</section>

<style>
  section {
    gap: var(--gap);
    padding-top: clamp(2rem, 4vw, var(--gap-l));
  }
  section:first-of-type {
    padding-top: var(--gap-s);
  }
  .pair {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: var(--gap) var(--gap-l);
  }
  @media screen and (min-width: 62rem) {
    .pair {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
    .close {
      grid-template-columns: minmax(0, 1fr) 26rem;
      align-items: stretch;
      column-gap: var(--gap);
    }
    .wide > div {
      grid-column: 1 / -1;
    }
    .wide .chosen {
      justify-self: center;
      width: var(--measure);
    }
    .drawing {
      grid-template-rows: auto 1fr;
    }
    .sketch {
      grid-area: 1 / 2 / 3;
    }
  }
</style>
