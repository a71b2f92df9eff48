<!-- One pile, and a box for each size of bundle. The reader fills boxes until none is left over. -->
<script lang="ts">
  import * as v from 'valibot';
  import Matches from '#games/common/Matches.svelte';
  import {
    bundleSlots,
    bundleStart,
    frameFor,
    looseSlot,
    powerClass,
  } from '#games/common/pileLayout.ts';
  import { indices } from '#engine/iterables.ts';
  import { matches } from '#games/common/piles.ts';
  import { arrowKeys } from '#ui/arrowKeys.ts';
  import Feedback from '#ui/Feedback.svelte';
  import Stepper from '#ui/Stepper.svelte';
  import type { Place } from '#authoring/place.ts';
  import { numberBetween } from '#figures/schemas.ts';
  import Stateful from '#figures/Stateful.svelte';

  interface Props {
    place: Place;
    opening: number;
    /** Write 1 or 0 under each box. */
    digits: boolean;
  }

  const { place, opening, digits }: Props = $props();

  const MOST = 15;
  const frame = frameFor(MOST);
  const sum = (powers: number[]): number => powers.reduce((all, power) => all + power, 0);

  const schema = v.pipe(
    v.object({
      size: numberBetween(1, MOST),
      /** In the order of filling, so that earlier bundles keep their matches. */
      filled: v.array(v.picklist(frame.powers)),
      refused: v.optional(v.picklist(frame.powers)),
    }),
    v.check(({ size, filled }) => sum(filled) <= size && new Set(filled).size === filled.length),
  );
  let now: v.InferOutput<typeof schema> = $derived({ size: opening, filled: [] });
  let tabStop = $state(0);

  const { size, filled, refused } = $derived(now);
  const loose = $derived(size - sum(filled));
  const slots = $derived([
    ...indices(loose).map((index) => looseSlot(index, frame)),
    ...filled.toReversed().flatMap((power) => bundleSlots(power, frame, 1.25)),
  ]);
  const used = $derived(frame.powers.filter((power) => filled.includes(power)));
  const isStuck = $derived(frame.powers.every((power) => filled.includes(power) || power > loose));

  function toggle(power: number): void {
    if (filled.includes(power)) now = { size, filled: filled.filter((other) => other !== power) };
    else if (power <= loose) now = { size, filled: [...filled, power] };
    else now = { size, filled, refused: power };
  }

  const comment = $derived.by(() => {
    if (refused)
      return `A bundle of ${refused} needs ${matches(refused)}. Loose matches: ${loose}.`;
    if (filled.length === 0) return `${matches(size)} to bundle. Choose a box to fill it.`;
    if (loose > 0) {
      const next = isStuck
        ? 'No empty box fits. Choose a full box to untie it, and try again.'
        : 'Keep going.';
      return `${used.join(' + ')}, with ${loose} left over. ${next}`;
    }
    const binary = digits ? ` In binary, ${size} is ${size.toString(2)}.` : '';
    return `${size} = ${used.join(' + ')}, with none left over.${binary}`;
  });
</script>

<Stateful {place} positions={[`nim ${size}`]} bind:now {schema}>
  <div class="bench" style:--tied-width={frame.tiedWidth}>
    <div class="boxes" role="toolbar" aria-label="Boxes for bundles" {@attach arrowKeys()}>
      {#each frame.powers as power, index (power)}
        {const isFilled = $derived(filled.includes(power))}
        <button
          type="button"
          class={powerClass(power)}
          style="--x:{bundleStart(power, frame)};--size:{power}"
          aria-pressed={isFilled}
          tabindex={index === tabStop ? 0 : -1}
          onfocus={() => (tabStop = index)}
          onclick={() => toggle(power)}
        >
          <span class="box"><span class="unseen">Bundle of</span> {power}</span>
          {#if digits}<span class="digit" aria-hidden="true">{isFilled ? 1 : 0}</span>{/if}
        </button>
      {/each}
    </div>
    <div class={['matches', { digits }]}>
      <Matches {frame} lines={2.35} {slots} bands={used.map((power) => ({ power, line: 1.25 }))} />
    </div>
  </div>
  <div class="commentary live-only">
    <Feedback fromStart tone={loose === 0 && !refused ? 'right' : 'note'}>{comment}</Feedback>
  </div>
  <div class="controls settings">
    <Stepper
      label="Matches"
      value={size}
      least={1}
      most={MOST}
      onchange={(value) => (now = { size: value, filled: [] })}
    />
  </div>
</Stateful>

<style>
  .bench {
    --widest-tied-pitch: 2rem;
    position: relative;
    container-type: inline-size;
  }
  .matches {
    pointer-events: none;
  }
  .digits {
    padding-bottom: 2.4rem;
  }
  button {
    --pitch: min(100cqw / var(--tied-width), var(--widest-tied-pitch));
    position: absolute;
    top: calc(1.2 * var(--row));
    left: calc((var(--x) - 0.8) * var(--pitch));
    width: calc((var(--size) + 1.6) * var(--pitch));
    border-radius: var(--radius);
    color: var(--power);
    font-weight: 700;
  }
  .box {
    display: grid;
    place-items: center;
    height: calc(1.1 * var(--row));
    border: 2px dashed var(--power);
    border-radius: var(--radius);
    font-size: 1.2rem;
  }
  button:hover .box,
  [aria-pressed='true'] .box {
    background: color-mix(in srgb, var(--power) 10%, transparent);
  }
  [aria-pressed='true'] .box {
    border-style: solid;
    font-size: 0;
  }
  .digit {
    font-size: 1.6rem;
  }
  [aria-pressed='false'] .digit {
    color: var(--ink-soft);
    font-weight: 400;
  }
</style>
