<!-- The plot as a control: zoom, move along, and choose a pile. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { withCommas } from '#engine/words.ts';
  import Button from '../Button.svelte';
  import PlotPicture from './PlotPicture.svelte';
  import { fitted, zoomed, type Plotted, type View } from './plotting.ts';

  interface Props extends Plotted {
    /** A new subject starts with the whole range in view. */
    subject?: string;
    size: number | undefined;
    onpick: (size: number) => void;
  }

  const { values, period, subject, size, onpick }: Props = $props();
  const id = $props.id();

  /** A press that strays further than this, in pixels, is a drag. */
  const SLOP = 5;

  const length = $derived(values.length);
  // Derived, so that the zoom outlasts a new study of the same subject.
  const shown = $derived(subject);
  /** Undefined for the whole range, however that grows. */
  let zoom = $state.raw<View>();
  const view = $derived(fitted(zoom ?? { first: 0, count: length }, length));
  const { first, count } = $derived(view);
  const cursor = $derived(size ?? length - 1);
  const isInSight = $derived(cursor >= first && cursor < first + count);
  let press: { x: number; first: number; isDrag: boolean } | undefined;

  $effect(() => {
    if (shown) zoom = undefined;
  });
  // The view follows a pile that is chosen anywhere on the page.
  $effect(() => {
    if (size !== undefined && !untrack(() => isInSight)) untrack(() => slide(size - count / 2));
  });

  function slide(to: number): void {
    zoom &&= fitted({ first: to, count }, length);
  }

  function scale(factor: number, about = isInSight ? cursor : first + count / 2): void {
    zoom = count * factor >= length ? undefined : fitted(zoomed(view, factor, about), length);
  }

  function pileUnder({ clientX, currentTarget }: MouseEvent): number {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    return first + Math.max(0, Math.min(count - 1, Math.floor((count * (clientX - left)) / width)));
  }

  function onpointermove({ clientX, currentTarget, buttons }: PointerEvent): void {
    if (!press || !buttons) return;
    press.isDrag ||= zoom !== undefined && Math.abs(clientX - press.x) > SLOP;
    const moved = (count * (clientX - press.x)) / (currentTarget as Element).clientWidth;
    if (press.isDrag) slide(press.first - moved);
  }

  function onwheel(event: WheelEvent): void {
    // Otherwise the wheel is scrolling the page past the plot.
    if (!event.ctrlKey && document.activeElement !== event.currentTarget) return;
    if (event.deltaY === 0 || (event.deltaY > 0 && !zoom)) return;
    event.preventDefault();
    scale(event.deltaY > 0 ? 1.25 : 0.8, pileUnder(event));
  }

  function onkeydown(event: KeyboardEvent): void {
    const leap = Math.ceil(count / 10);
    const steps: Record<string, number> = {
      ArrowLeft: -1,
      ArrowDown: -1,
      ArrowRight: 1,
      ArrowUp: 1,
      PageDown: -leap,
      PageUp: leap,
      Home: -length,
      End: length,
    };
    const [step, factor] = [steps[event.key], { '+': 0.5, '=': 0.5, '-': 2 }[event.key]];
    if ((!step && !factor) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (factor) scale(factor);
    if (step) onpick(Math.max(0, Math.min(length - 1, cursor + step)));
  }
</script>

<p class="label">
  Values of piles {withCommas(first)} to {withCommas(first + count - 1)}. Square dots are zeros.
</p>
<div
  class="plot"
  role="slider"
  tabindex="0"
  aria-label="Pile on the plot"
  aria-describedby={id}
  aria-valuemin={0}
  aria-valuemax={length - 1}
  aria-valuenow={cursor}
  aria-valuetext="Pile {cursor}, value {values[cursor]}"
  onpointerdown={({ clientX }) => (press = { x: clientX, first, isDrag: false })}
  onclick={(event) => press?.isDrag || onpick(pileUnder(event))}
  {onpointermove}
  {onwheel}
  {onkeydown}
>
  <PlotPicture {values} {period} {view} {size} />
</div>
<div class="controls">
  <Button disabled={count <= 10} onclick={() => scale(0.5)} aria-label="Zoom in">+</Button>
  <Button disabled={count === length} onclick={() => scale(2)} aria-label="Zoom out">−</Button>
  <Button
    disabled={first === 0}
    onclick={() => slide(first - count / 2)}
    aria-label="Smaller piles"
  >
    ←
  </Button>
  <Button
    disabled={first + count === length}
    onclick={() => slide(first + count / 2)}
    aria-label="Larger piles"
  >
    →
  </Button>
  <Button disabled={count === length} onclick={() => (zoom = undefined)}>Show all</Button>
  <p class="label" {id}>
    Press the plot to choose a pile. Then the arrow keys move, and + and − or the wheel zoom.
  </p>
</div>

<style>
  .plot {
    position: relative;
    height: clamp(12rem, 30vw, 18rem);
    margin: 0 0.5rem 1.4rem 1.9rem;
    cursor: crosshair;
    touch-action: pan-y pinch-zoom;
    user-select: none;
    -webkit-user-select: none;
    print-color-adjust: exact;
  }
  .controls {
    align-items: center;
  }
  .controls p {
    flex: 1 1 16rem;
  }
</style>
