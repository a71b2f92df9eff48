<!--
  Wraps every figure and exercise. Its whole state is the one value bound here, which is
  what lets a link open it alone, just as it stands, and lets an exercise be saved.
-->
<script lang="ts" generics="State extends object">
  import { onMount, untrack, type Snippet } from 'svelte';
  import type { GenericSchema } from 'valibot';
  import { announce } from '#platform/announce.ts';
  import { listenForCues, type Cue } from '#platform/cues.ts';
  import { readState, readStateLink, writeStateLink } from '#platform/links/stateLink.ts';
  import { tell, type Exercise } from '#progress/lesson/exercises.ts';
  import type { Answer } from '#formats/progress/records.ts';
  import { address } from '#platform/address.ts';
  import type { Place } from './place.ts';

  interface Props {
    place: Place;
    now: State;
    schema: GenericSchema<State>;
    /** Returns why the cue cannot be followed, if it cannot. */
    oncue?: (cue: Cue) => string | undefined;
    /** Words for a plain link to this state, where sharing it is part of the point. */
    share?: string;
    /** What the state amounts to. An exercise gives this, and so is saved. */
    answer?: () => Answer;
    children: Snippet;
  }

  let { place, now = $bindable(), schema, oncue, share, answer, children }: Props = $props();

  /** A fault is shown until the state moves on. */
  let fault = $state.raw<{ text: string; during: State }>();
  const error = $derived(fault?.during === now ? fault.text : undefined);

  function complain(text: string | undefined): void {
    fault = text ? { text, during: now } : undefined;
    if (text) announce(text);
  }

  /** The last state that was not the reader's doing: the opening, a link's, or a stored one. */
  let given: State | undefined = untrack(() => now);

  const exercise = untrack(
    (): Exercise | undefined =>
      answer && {
        id: place.id,
        opening: now,
        state: () => now,
        answer,
        show(state) {
          const read = readState(state, schema);
          if (read.ok) now = given = read.value;
          return read.ok;
        },
      },
  );

  function openLink(): void {
    const read = place.alone ? readStateLink(location.hash, schema) : undefined;
    if (read?.ok) now = given = read.value;
    else if (read) complain(`This link could not be opened. ${read.error}`);
  }

  function follow(cue: Cue): void {
    const read = cue.state ? readState(cue.state, schema) : undefined;
    if (read?.ok) now = given = read.value;
    else complain(read ? `That file was not opened. ${read.error}` : oncue?.(cue));
  }

  onMount(() => {
    openLink();
    if (exercise && now === given) tell(exercise, false);
    return listenForCues(place.id, follow);
  });

  $effect(() => {
    if (!exercise || now === given) return;
    given = undefined;
    untrack(() => tell(exercise, true));
  });

  $effect(() => {
    if (place.alone && !error) history.replaceState(null, '', `#${writeStateLink(now)}`);
  });
</script>

<svelte:window onpopstate={openLink} />

<div class="stack">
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
  {/if}
</div>

<style>
  .share {
    width: fit-content;
    padding-block: 0.15rem;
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
