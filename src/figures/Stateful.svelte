<!--
  Wraps every figure and exercise. Its whole state is the one value bound here, which is what
  lets it be saved, shared by a link, and put back after a tap that threw work away.
-->
<script lang="ts" generics="State extends object">
  import { onMount, tick, untrack, type Snippet } from 'svelte';
  import { unknown, type GenericSchema } from 'valibot';
  import { fail, type Result } from '#engine/result.ts';
  import { address } from '#platform/address.ts';
  import { announce } from '#platform/announce.ts';
  import { listenForCues, type Cue } from '#platform/cues.ts';
  import { readState, readStateLink, writeStateLink } from '#platform/links/stateLink.ts';
  import { COULD_NOT_LOAD, loadGames } from '#games/onPage.ts';
  import { positionAddress } from '#formats/notebook/linkTo.ts';
  import type { Answer } from '#formats/progress/records.ts';
  import {
    changed,
    discards,
    figures,
    isSame,
    listener,
    type Figure,
  } from '#progress/lesson/figures.ts';
  import type { Place } from '#authoring/place.ts';

  interface Props {
    place: Place;
    now: State;
    schema: GenericSchema<State>;
    /** Brings a state of any earlier version up to the schema's. It leaves a current one as it is. */
    upgrade?: (stored: unknown) => unknown;
    /** Returns why the cue cannot be followed, if it cannot. */
    oncue?: (cue: Cue) => string | undefined;
    /** Words for a plain link to this state, where sharing it is part of the point. */
    share?: string;
    /** What is on show, in the notation: for Share, and for a link to the notebook. */
    positions?: readonly string[];
    /** What the state amounts to. Only an exercise gives this. */
    answer?: () => Answer;
    /** The question on show with no answer, for an exercise that can ask another. */
    unanswered?: State;
    children: Snippet;
  }

  let {
    place,
    now = $bindable(),
    schema,
    upgrade = (stored) => stored,
    oncue,
    share,
    positions = [],
    answer,
    unanswered,
    children,
  }: Props = $props();

  const opening = untrack(() => now);
  let element: HTMLElement;
  /** A fault is shown until the state moves on. */
  let fault = $state.raw<{ text: string; during: State }>();
  const error = $derived(fault?.during === now ? fault.text : undefined);
  /** The states before the student's changes, from the first change that threw work away. */
  let earlier = $state.raw<State[]>([]);
  /** Whether this is the student's stored state, which the prose may not describe. */
  let isRestored = $state(false);
  /** While a link is being read, the address must keep it. */
  let isReadingLink = $state(false);

  let previous = opening;
  /** The student's last act. A change with none before it is the computer's move. */
  let act: 'none' | 'typed' | 'pressed' | 'used' = 'none';
  /** The answer that a link came with, which is not the student's until they change it. */
  let linkedAnswer: Answer | undefined;
  /** When the student made the state on show, unless it is a link's. Back weighs it against storage. */
  let changedAt: number | undefined;

  function complain(text: string | undefined): void {
    fault = text ? { text, during: now } : undefined;
    if (text) announce(text);
  }

  /** Every state from outside comes through here: a link's, a file's or a stored one. */
  async function read(incoming: unknown): Promise<Result<State>> {
    const state = upgrade(incoming);
    const hasLoaded = await loadGames(JSON.stringify(state) ?? '').then(
      () => true,
      () => false,
    );
    if (!hasLoaded) return fail(COULD_NOT_LOAD);
    return readState(state, schema);
  }

  function show(state: object): void {
    now = previous = state as State;
    const isBegun = !isSame(state, opening);
    // The computer's reply may yet finish a stored exercise.
    act = answer && isBegun ? 'used' : 'none';
    [earlier, linkedAnswer, changedAt] = [[], undefined, 0];
    isRestored = isBegun && !answer && !place.alone;
    changed.delete(figure);
  }

  async function openFile(incoming: unknown): Promise<string | undefined> {
    const state = await read(incoming);
    if (!state.ok) return state.error;
    showLinked(state.value, undefined);
    return undefined;
  }

  function showLinked(state: State, ownSince: number | undefined): void {
    show(state);
    changedAt = ownSince;
    if (ownSince === undefined) [act, linkedAnswer] = ['none', answer?.()];
    figure.linkedAt = ownSince ?? (isSame(state, opening) ? 0 : Infinity);
    listener.started?.(figure);
  }

  const figure: Figure = untrack(() => ({
    id: place.id,
    opening,
    answer,
    linkedAt: 0,
    state: () => now,
    handout: () => (answer ? (unanswered ?? opening) : now),
    positions: () => positions,
    upgrade,
    read,
    show,
    openFile,
  }));

  async function openLink(): Promise<void> {
    const linked = place.alone ? readStateLink(location.hash, unknown()) : undefined;
    if (!linked) return listener.started?.(figure);
    const ownSince = history.state?.changedAt;
    [isReadingLink, figure.linkedAt] = [true, Infinity];
    const state = linked.ok ? await read(linked.value) : linked;
    if (state.ok) showLinked(state.value, ownSince);
    else {
      complain(`This link could not be opened. ${state.error}`);
      listener.started?.(figure);
    }
    isReadingLink = false;
  }

  function follow(cue: Cue): void {
    loadGames(cue.position ?? '').then(
      () => {
        act = 'pressed';
        complain(oncue?.(cue));
      },
      () => complain(COULD_NOT_LOAD),
    );
  }

  function noteAct({ target }: Event): void {
    act = (target as Element).matches('textarea, input[type=text]') ? 'typed' : 'pressed';
  }

  /** The button may be about to go, and would take the keyboard's focus with it. */
  async function goBack(state: State, rest: State[]): Promise<void> {
    [now, earlier, isRestored] = [(previous = state), rest, false];
    act = 'used';
    noteChange();
    await tick();
    if (element.contains(document.activeElement)) return;
    const next = element.querySelector('.way-backs') ?? element;
    next.querySelector('button')?.focus({ preventScroll: true });
  }

  function noteChange(): void {
    if (linkedAnswer && isSame(linkedAnswer, answer?.())) return;
    [linkedAnswer, figure.linkedAt, changedAt] = [undefined, 0, Date.now()];
    changed.add(figure);
    listener.changed?.(figure);
  }

  onMount(() => {
    figures.set(place.id, figure);
    for (const type of ['pointerdown', 'click', 'keydown', 'input']) {
      element.addEventListener(type, noteAct, true);
    }
    void openLink();
    return listenForCues(place.id, follow);
  });

  $effect(() => {
    if (now === previous) return;
    untrack(() => {
      const isLoss = act === 'pressed' && discards(previous, now, opening);
      if (isLoss || (earlier.length > 0 && act !== 'used')) earlier = [...earlier, previous];
      previous = now;
      if (act === 'none') return;
      act = 'used';
      noteChange();
    });
  });

  $effect(() => {
    if (!place.alone || error || isReadingLink) return;
    history.replaceState({ changedAt }, '', `#${writeStateLink(now)}`);
  });
</script>

<svelte:window onpopstate={() => place.alone && openLink()} />

<div class="stack" bind:this={element}>
  {#if error}<p class="error">{error}</p>{/if}
  {@render children()}
  {#if share}
    <a class="label live-only share" href={address(place.route, writeStateLink(now))}>{share}</a>
  {/if}
  {#if !place.alone}
    <a class="alone live-only" href={address(place.route, writeStateLink(now))} title="Open alone">
      <span class="unseen">Open alone: {place.label}</span>
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d="M9 2h5v5M14 2 9.5 6.5M7 14H2V9M2 14l4.5-4.5" />
      </svg>
    </a>
  {:else if positions.length > 0}
    <a class="label live-only share outside-embed" href={positionAddress(positions.join('|'))}>
      Open this position in a notebook
    </a>
  {/if}
  {#if isRestored || earlier.length > 0}
    <div class="way-backs label live-only">
      {#if isRestored}
        {#if earlier.length === 0}As you left it.{/if}
        <button type="button" class="as-link" onclick={() => goBack(opening, [...earlier, now])}>
          Reset to match the text
        </button>
      {/if}
      {#if earlier.length > 0}
        <button
          type="button"
          class="as-link"
          onclick={() => goBack(earlier.at(-1) as State, earlier.slice(0, -1))}
        >
          Undo last change
        </button>
      {/if}
    </div>
  {/if}
</div>

<style>
  .share {
    width: fit-content;
    padding-block: 0.15rem;
  }
  /* It sits on the card's lower edge, so that nothing moves when it appears. */
  .way-backs {
    position: absolute;
    top: 100%;
    right: var(--gap);
    display: flex;
    align-items: center;
    gap: var(--gap-m);
    padding-inline: 0.7rem;
    border: 1px solid var(--rule);
    border-radius: 1rem;
    background: var(--card);
    font-size: var(--small);
    white-space: nowrap;
    translate: 0 -45%;
  }
  .way-backs button {
    min-height: 1.5rem;
  }
  .alone {
    position: absolute;
    top: var(--alone-top);
    right: 0.4rem;
    padding: 0.55rem;
    border-radius: var(--radius);
    color: var(--ink-soft);
  }
  .alone:hover {
    color: var(--accent);
  }
  svg {
    display: block;
    width: 0.9rem;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.5;
  }
</style>
