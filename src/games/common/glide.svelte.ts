import { untrack } from 'svelte';

const GLIDE_MS = 450;

/** A number that follows its target smoothly, or at once for a reader who wants less motion. */
export function glide(target: () => number): { readonly value: number } {
  let between = $state<number>();
  let settled = untrack(target);

  $effect.pre(() => {
    const [from, to] = [untrack(() => between) ?? settled, target()];
    settled = to;
    between = undefined;
    if (from === to || matchMedia('(prefers-reduced-motion: reduce)').matches) return undefined;

    between = from;
    const started = performance.now();
    let frame = requestAnimationFrame(function step() {
      const share = Math.min(1, (performance.now() - started) / GLIDE_MS);
      between = share < 1 ? from + (to - from) * share * share * (3 - 2 * share) : undefined;
      if (share < 1) frame = requestAnimationFrame(step);
    });
    return () => cancelAnimationFrame(frame);
  });

  return {
    get value() {
      return between ?? target();
    },
  };
}
