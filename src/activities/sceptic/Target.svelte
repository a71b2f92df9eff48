<!-- A part of a board. It is a button while the turn lists its id, and otherwise only a picture. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { getPointing } from './pointing.ts';

  interface Props {
    id: string;
    /** All that a sighted student can see of it. */
    label: string;
    /** It is not read out unless it can be pointed at. */
    quiet?: boolean;
    children?: Snippet;
  }

  const { id, label, quiet, children }: Props = $props();
  const pointing = getPointing();

  // The second half of a double click would answer a turn that the student has not yet seen.
  function onclick(event: MouseEvent): void {
    if (event.detail < 2 || (event as PointerEvent).pointerType !== 'mouse') pointing.answer(id);
  }
</script>

{#if pointing.targets.includes(id)}
  <button
    type="button"
    class="aim"
    data-answer={id}
    aria-label={label}
    tabindex={pointing.stop === id ? 0 : -1}
    onfocus={() => (pointing.stop = id)}
    {onclick}
  >
    {@render children?.()}
  </button>
{:else}
  <span class="aim" role="img" aria-label={label} aria-hidden={quiet}>{@render children?.()}</span>
{/if}

<style>
  .aim {
    display: grid;
    place-items: center;
    width: 100%;
    height: 100%;
    border-radius: var(--aim-radius, 6px);
  }
  /* What can be pointed at wears the student's colour. */
  @media screen and (scripting: enabled) {
    button {
      background: color-mix(in srgb, var(--you) 9%, transparent);
      box-shadow: inset 0 0 0 1.5px var(--you);
      cursor: pointer;
    }
    button:hover {
      background: color-mix(in srgb, var(--you) 24%, transparent);
    }
  }
  @media (forced-colors: active) {
    button {
      border: 1px solid;
    }
  }
</style>
