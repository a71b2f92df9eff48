<!--
  Wraps every figure and exercise. Its whole state is the one value bound here, which is
  what lets a link open it alone, just as it stands, and lets an exercise be saved.
-->
<script lang="ts" generics="State extends object">
  import { COULD_NOT_LOAD, loadGames } from '#games/onPage.ts';
  import { onMount, untrack, type Snippet } from 'svelte';
  import { unknown, type GenericSchema } from 'valibot';
  import { fail, ok, type Result } from '#engine/result.ts';
  import { announce } from '#platform/announce.ts';
  import { listenForCues, type Cue } from '#platform/cues.ts';
  import { readState, readStateLink, writeStateLink } from '#platform/links/stateLink.ts';
  import { tell, type Exercise } from '#progress/lesson/exercises.ts';
  import type { Answer } from '#formats/progress/records.ts';
  import { address } from '#platform/address.ts';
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
    /** What the state amounts to. An exercise gives this, and so is saved. */
    answer?: () => Answer;
    children: Snippet;
  }

  let {
    place,
    now = $bindable(),
    schema,
    upgrade = (stored) => stored,
    oncue,
    share,
    answer,
    children,
  }: Props = $props();

  /** A fault is shown until the state moves on. */
  let fault = $state.raw<{ text: string; during: State }>();
  const error = $derived(fault?.during === now ? fault.text : undefined);

  function complain(text: string | undefined): void {
    fault = text ? { text, during: now } : undefined;
    if (text) announce(text);
  }

  /** The last state that was not the reader's doing: the opening, a link's, or a stored one. */
  let given: State | undefined = untrack(() => now);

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

  const exercise = untrack(
    (): Exercise | undefined =>
      answer && {
        id: place.id,
        opening: now,
        state: () => now,
        answer,
        upgrade,
        read,
        show: (state) => void (now = given = state as State),
      },
  );

  /** While a link is being read, the address must keep it. */
  let opening = $state(0);

  async function open(incoming: Result<unknown>, refusal: string): Promise<void> {
    opening++;
    const state = incoming.ok ? await read(incoming.value) : incoming;
    if (state.ok) now = given = state.value;
    else complain(`${refusal} ${state.error}`);
    opening--;
  }

  function openLink(): void {
    const linked = place.alone ? readStateLink(location.hash, unknown()) : undefined;
    if (linked) void open(linked, 'This link could not be opened.');
  }

  function follow(cue: Cue): void {
    if (cue.state) return void open(ok(cue.state), 'That file was not opened.');
    loadGames(cue.position ?? '').then(() => complain(oncue?.(cue)), () => complain(COULD_NOT_LOAD));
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
    if (place.alone && !error && !opening)
      history.replaceState(null, '', `#${writeStateLink(now)}`);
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
