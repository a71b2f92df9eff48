<!-- Positions to colour backwards from the end, drawn as a graph, a grid or a line. -->
<script lang="ts">
  import * as v from 'valibot';
  import BoardHead from '#games/common/BoardHead.svelte';
  import { listed } from '#engine/words.ts';
  import { colourNext, deduce, type Colour, type Spot } from './colouring.ts';
  import Button from '#ui/Button.svelte';
  import Feedback from '#ui/Feedback.svelte';
  import Words from '#ui/Words.svelte';
  import Segmented from '#ui/Segmented.svelte';
  import Stepper from '#ui/Stepper.svelte';
  import type { GraphLayout } from './graphLayout.ts';
  import type { Place } from '#authoring/place.ts';
  import { numberBetween } from '../schemas.ts';
  import SpotGraph from './SpotGraph.svelte';
  import SpotGrid from './SpotGrid.svelte';
  import SpotLine from './SpotLine.svelte';
  import Stateful from '../Stateful.svelte';

  interface Props {
    place: Place;
    /** The end first. */
    spots: Spot[];
    goal: string;
    rule?: string | undefined;
    /** With this, the sizes of one pile are drawn in lines, at first of this length. */
    columns?: number;
    /** Without a layout, two-pile positions are drawn as a grid. */
    layout?: GraphLayout;
  }

  const { place, spots, goal, rule, columns, layout }: Props = $props();

  const WORDS = { loss: 'losing', win: 'winning' };
  const truth = $derived(colourNext(spots, {}, Infinity));

  const schema = v.object({
    coloured: v.array(
      v.pipe(
        v.string(),
        v.check((name) => Object.hasOwn(truth, name)),
      ),
    ),
    brush: v.picklist(['loss', 'win']),
    columns: v.optional(numberBetween(2, 7)),
    /** The last position tried, and the colour tried on it. */
    tried: v.optional(v.object({ name: v.string(), colour: v.picklist(['loss', 'win']) })),
  });
  let now: v.InferOutput<typeof schema> = $derived({ coloured: [], brush: 'loss' });
  let pointed = $state<string>();
  let tabStop = $derived(spots[0]?.name);

  const colours = $derived(
    Object.fromEntries(now.coloured.map((name) => [name, truth[name] as Colour])),
  );
  const blank = $derived(spots.filter(({ name }) => !colours[name]));
  const tried = $derived(spots.find(({ name }) => name === now.tried?.name));
  const deduced = $derived(tried && deduce(tried, colours));
  const source = $derived(spots.find(({ name }) => name === pointed) ?? tried);

  function paint(spot: Spot, colour: Colour): void {
    const result = deduce(spot, colours);
    const fits = result.ok && result.value.colour === colour && !colours[spot.name];
    const coloured = fits ? [...now.coloured, spot.name] : now.coloured;
    now = { ...now, coloured, tried: { name: spot.name, colour: colours[spot.name] ?? colour } };
  }

  function onkeydown({ key, ctrlKey, metaKey }: KeyboardEvent, spot: Spot): void {
    const colour = ({ w: 'win', l: 'loss' } as const)[key.toLowerCase()];
    if (colour && !ctrlKey && !metaKey) paint(spot, colour);
  }

  function paintNext(): void {
    const [spot] = blank;
    if (spot) paint(spot, truth[spot.name] as Colour);
  }
</script>

{#snippet tile(spot: Spot, label: string)}
  {const colour = $derived(colours[spot.name])}
  <button
    type="button"
    class={['spot', colour, { source: spot === source, target: source?.next.includes(spot.name) }]}
    tabindex={spot.name === tabStop ? 0 : -1}
    onfocus={() => (tabStop = pointed = spot.name)}
    onblur={() => (pointed = undefined)}
    onmouseenter={() => (pointed = spot.name)}
    onmouseleave={() => (pointed = undefined)}
    onclick={() => paint(spot, now.brush)}
    onkeydown={(event) => onkeydown(event, spot)}
  >
    <span class="unseen">
      {spot.name}, {colour ? WORDS[colour] : 'not coloured'}.
      {#if layout || columns}{spot.ending ? 'No moves.' : `Moves to ${listed(spot.next)}.`}{/if}
    </span>
    <span aria-hidden="true">{label}</span>
    {#if colour}<b aria-hidden="true">{colour === 'win' ? 'W' : 'L'}</b>{/if}
  </button>
{/snippet}

<Stateful {place} bind:now {schema}>
  <BoardHead status="For the player to move" {goal} {rule} />
  <div class="controls settings">
    <Segmented
      legend="Colour with (or press L or W on a position)"
      options={{ loss: 'Colour losing (L)', win: 'Colour winning (W)' }}
      value={now.brush}
      onchange={(brush) => (now = { ...now, brush })}
    />
  </div>
  {#if layout}
    <SpotGraph {spots} {layout} source={source?.name} {tile} />
  {:else if columns}
    <SpotLine {spots} columns={now.columns ?? columns} {tile} />
    <div class="controls settings">
      <Stepper
        label="Numbers in a line"
        value={now.columns ?? columns}
        least={2}
        most={7}
        onchange={(length) => (now = { ...now, columns: length })}
      />
    </div>
  {:else}
    <SpotGrid {spots} {tile} />
  {/if}
  <div class="commentary live-only">
    <Feedback
      fromStart
      tone={deduced?.ok && deduced.value.colour !== now.tried?.colour ? 'wrong' : 'note'}
    >
      {#if deduced}<Words text={deduced.ok ? deduced.value.why : deduced.error} />{/if}
      {#if blank.length === 0}
        Every position is coloured.
      {:else if !deduced}
        Choose a colour, then a position. Begin with <span class="unbroken">{spots[0]?.name}</span>,
        where the game is over.
      {/if}
    </Feedback>
  </div>
  <div class="controls">
    <Button disabled={blank.length === 0} onclick={paintNext}>Do one for me</Button>
    <Button
      disabled={blank.length === 0}
      onclick={() => (now = { ...now, coloured: Object.keys(truth), tried: undefined })}
    >
      Finish
    </Button>
    <Button
      disabled={now.coloured.length === 0}
      onclick={() => (now = { brush: 'loss', coloured: [] })}
    >
      Clear
    </Button>
  </div>
</Stateful>
