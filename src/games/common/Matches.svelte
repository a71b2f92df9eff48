<!-- Matches and the bands round them. Moving a match's slot slides it there. -->
<script lang="ts">
  import { bundleStart, powerClass, type Frame, type Skin, type Slot } from './pileLayout.ts';

  interface Props {
    frame: Frame;
    lines: number;
    slots: readonly Slot[];
    skin?: Skin;
    /** Matches from this index on have been taken. */
    takenFrom?: number;
    /** Matches from this index on are about to be taken. */
    goingFrom?: number;
    bands?: readonly { power: number; line: number; unpaired?: boolean }[];
  }

  const {
    frame,
    lines,
    slots,
    skin = 'matches',
    takenFrom = Infinity,
    goingFrom = Infinity,
    bands = [],
  }: Props = $props();
</script>

<span
  class="tray"
  aria-hidden="true"
  style="--lines:{lines};--per-line:{frame.perLine};--tied-width:{frame.tiedWidth}"
>
  {#each slots as { x, line, tied }, index (index)}
    {const taken = $derived(index >= takenFrom)}
    {const going = $derived(!taken && index >= goingFrom)}
    <span
      class={['match', { stroke: skin === 'strokes', tied, taken, going }]}
      style="--x:{x};--line:{line}"
      data-match={taken ? undefined : index}
    ></span>
  {/each}
  {#each bands as { power, line, unpaired } (power)}
    <span
      class={['bundle', powerClass(power), { unpaired }]}
      style="--x:{bundleStart(power, frame)};--line:{line};--size:{power}"
    >
      <span class="band">{power}</span>
    </span>
  {/each}
</span>

<style>
  .tray {
    position: relative;
    display: block;
    flex: 1;
    height: calc(var(--lines) * var(--row));
    contain: size layout style;
  }
  .match,
  .bundle {
    position: absolute;
    top: 0;
    height: var(--row);
  }
  /* One box and one picture a match, which keeps a move quick on a slow phone. */
  .match {
    --pitch: min(100% / var(--per-line), 0.78 * var(--row));
    left: 0;
    width: var(--pitch);
    background: url('./match.svg') center / auto 100% no-repeat;
    translate: calc(var(--x) * 100%) calc(var(--line) * 100%);
    transition: var(--motion);
    transition-property: translate, width;
  }
  .tied,
  .bundle {
    --pitch: min(100% / var(--tied-width), var(--widest-tied-pitch, 1.3rem));
  }
  .going {
    background-color: var(--going);
    background-position-y: -2px;
    box-shadow: inset 0 -2px var(--accent);
  }
  .going.tied {
    opacity: 0.45;
  }
  .taken {
    opacity: 0.13;
  }
  .stroke {
    background-image: none;
    opacity: 1;
  }
  .stroke::before {
    content: '';
    position: absolute;
    inset: 15% calc(50% - 1.5px);
    border-left: 3px solid var(--pen);
    border-radius: 2px;
    rotate: 3deg;
  }
  .stroke:nth-child(3n)::before {
    rotate: -1deg;
  }
  .stroke.taken::before {
    opacity: 0.45;
  }
  .stroke:is(.taken, .going)::after {
    content: '';
    position: absolute;
    inset: 50% 0 auto;
    border-top: 2.5px solid var(--accent);
  }
  .stroke.going::after {
    border-top-style: dotted;
  }
  .bundle {
    --width: max(1.1rem, (var(--size) + 0.8) * var(--pitch));
    top: calc(var(--line) * var(--row));
    left: calc((var(--x) + var(--size) / 2) * var(--pitch) - var(--width) / 2);
    display: grid;
    align-items: center;
    width: var(--width);
    border: 2px solid transparent;
    border-radius: 7px;
    pointer-events: none;
  }
  .unpaired {
    border-color: var(--power);
    background: color-mix(in srgb, var(--power) 13%, transparent);
  }
  .band {
    margin: 0.6rem -2px 0;
    border-radius: 3px;
    background: var(--power);
    color: var(--on-power);
    font-size: var(--tiny);
    font-weight: 700;
    line-height: 1.25;
    text-align: center;
  }
</style>
