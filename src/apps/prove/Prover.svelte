<!-- The prover's page. The address always holds all that is on it. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { unwrap } from '#engine/result.ts';
  import { asking } from '#gameplay/asking.svelte.ts';
  import { readConjecture, readLettered } from '#games/lettered.ts';
  import { addressBar } from '#platform/addressBar.ts';
  import { announce } from '#platform/announce.ts';
  import { leadIn } from '#proving/naming.ts';
  import { prover } from '#proving/prover.ts';
  import Reading from '#proving/Reading.svelte';
  import type { Report } from '#proving/report.ts';
  import RuleBox from '#proving/RuleBox.svelte';
  import RuleGrid from '#proving/RuleGrid.svelte';
  import Button from '#ui/Button.svelte';
  import Fault from '#ui/Fault.svelte';
  import Words from '#ui/Words.svelte';
  import Belief from './Belief.svelte';
  import GameChooser from './GameChooser.svelte';
  import Lights from './Lights.svelte';
  import { OPENING, readLink, writeLink, type Sitting } from './link.ts';
  import Opponent from './Opponent.svelte';

  const bar = addressBar();
  let now = $state.raw(OPENING);
  let linkFault = $state<string>();
  let presses = $state(0);

  const { position, about, rule, isChecked } = $derived(now);
  const question = $derived({ position, about, rule });
  const lettered = $derived(unwrap(readLettered(position)));
  const { letters, game } = $derived(lettered);
  const read = $derived(rule || isChecked ? readConjecture(question) : undefined);
  const conjecture = $derived(read?.ok ? read.value : undefined);
  const example = $derived(letters.slice(0, 2).join(' + '));

  const proving = asking<Report>((listener) => {
    void presses;
    return isChecked && conjecture ? prover.report(question, listener) : undefined;
  });
  const report = $derived(proving.result);

  $effect(() => {
    const words = report ? `${report.headline}. ${report.text}` : proving.failure;
    if (words) announce(words);
  });

  function change(changes: Partial<Sitting>, entry: 'push' | 'replace' = 'replace'): void {
    [now, linkFault] = [{ ...now, ...changes }, undefined];
    bar[entry](writeLink(now));
  }

  /** A new question drops the verdict on the old, and Back returns to that. */
  function ask(changes: Partial<Sitting>): void {
    const verdict = { isChecked: false, light: undefined, move: undefined, match: undefined };
    change({ ...verdict, fed: 0, ...changes }, isChecked ? 'push' : 'replace');
  }

  function check(): void {
    presses++;
    change({ isChecked: true });
    if (read && !read.ok) announce(read.error);
  }

  function stop(): void {
    change({ isChecked: false });
    announce('Stopped. Nothing was proved.');
  }

  function openLink(): void {
    bar.forget();
    if (location.hash === '#main') return;
    const linked = readLink(location.hash);
    linkFault = linked.ok ? undefined : `This link could not be opened. ${linked.error}`;
    if (linked.ok) now = linked.value;
    else announce(`${linkFault}`);
  }

  onMount(openLink);

  const intoView = (element: Element): void => element.scrollIntoView({ block: 'nearest' });
</script>

<svelte:window onpopstate={openLink} />

{#if linkFault}<Fault>{linkFault}</Fault>{/if}

<div class="prover">
  <section class="card stack" aria-label="Your rule">
    <GameChooser {lettered} {about} onchange={ask} />
    <p class="label">{game.howToMove ?? 'Take any number from one pile.'} {game.goal}.</p>
    <p class="paper-only">{leadIn(lettered, about)} {rule || '________________'}</p>
    <RuleBox
      label={leadIn(lettered, about)}
      {letters}
      placeholder="such as {about === 'value' ? example : `even(${example})`}"
      text={rule}
      {read}
      onchange={(text) => ask({ rule: text })}
      onsubmit={check}
    >
      <div class="reading">
        {#if read}<Reading {read} {isChecked} />{/if}
      </div>
    </RuleBox>
    <div class="controls go">
      <Button primary={!report} onclick={proving.isRunning ? stop : check}>
        {proving.isRunning ? 'Stop' : 'Prove it'}
      </Button>
      {#if proving.isRunning}<progress aria-label="Trying every size"></progress>{/if}
    </div>
    {#if proving.failure}<p class="error">{proving.failure}</p>{/if}
  </section>

  {#if report && conjecture}
    <section class={['card stack verdict', report.verdict]} aria-label="The verdict">
      <div class="headline" {@attach intoView}>
        <h2>{report.headline}</h2>
        <p><Words text={report.text} /></p>
      </div>
      <Lights {conjecture} {report} light={now.light} move={now.move} onchange={change} />
      {#if report.verdict === 'proved'}
        <hr />
        <Opponent
          {question}
          {conjecture}
          match={now.match}
          onchange={(match) => change({ match }, match.cursor === 0 ? 'push' : 'replace')}
        />
      {/if}
    </section>
  {/if}

  <section class="card grid" aria-label="The small positions">
    <RuleGrid
      {lettered}
      {about}
      rule={conjecture?.rule}
      others={now.others}
      onothers={(others) => change({ others })}
    />
  </section>

  <div class="belief">
    <Belief question={conjecture && question} feed={now.feed} fed={now.fed} onchange={change} />
  </div>
</div>

<style>
  .prover,
  .prover :global(.pair) {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--gap);
  }
  .prover :global(.pair) {
    align-items: start;
    column-gap: var(--gap-l);
  }
  .grid {
    align-content: center;
  }
  .reading {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: center;
    min-height: 2.7rem;
  }
  .go {
    align-items: center;
  }
  .go :global(.button) {
    min-width: 8rem;
  }
  progress {
    flex: 1;
    accent-color: var(--accent);
  }
  .verdict {
    --tone: var(--ink-soft);
    gap: var(--gap);
    border-top: 3px solid var(--tone);
  }
  .proved {
    --tone: var(--right);
  }
  .refuted,
  .unread {
    --tone: var(--accent);
  }
  .headline {
    scroll-margin-block: 1rem 12rem;
    font: 1.15rem/1.45 var(--serif);
    overflow-wrap: anywhere;
  }
  h2 {
    margin-bottom: 0.2rem;
    color: var(--tone);
  }
  .prover :global(h3) {
    font: 600 1.25rem var(--serif);
  }
  hr {
    width: 100%;
    margin: 0;
    border: 0;
    border-top: 1px solid var(--rule);
  }
  .belief {
    padding-top: var(--gap-s);
  }
  @media screen and (min-width: 62rem) {
    .prover {
      grid-template-columns: minmax(0, 1fr) 29rem;
    }
    .prover :global(.pair) {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
    .grid {
      grid-area: 1 / 2;
    }
    .verdict,
    .belief {
      grid-column: 1 / -1;
    }
  }
</style>
