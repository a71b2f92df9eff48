<!-- Moves along one line of a record, by buttons, slider or arrow keys. -->
<script lang="ts">
  import Button from '#ui/Button.svelte';

  interface Props {
    index: number;
    end: number;
    words: string;
    ongo: (action: { type: 'go' | 'step'; to: number }) => void;
  }

  const { index, end, words, ongo }: Props = $props();
  const go = (to: number): void => ongo({ type: 'go', to });
  const stepBy = (to: number): void => ongo({ type: 'step', to });

  function onkeydown(event: KeyboardEvent): void {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    // The board, the slider and the boxes have their own use for these keys.
    const isTaken = (event.target as Element).closest('input, textarea, [role="grid"]');
    if (!step || isTaken || event.altKey || event.metaKey || event.ctrlKey) return;
    event.preventDefault();
    stepBy(step);
  }
</script>

<svelte:window {onkeydown} />

<div class="controls">
  <Button disabled={index === 0} onclick={() => go(0)}>Start</Button>
  <Button disabled={index === 0} onclick={() => stepBy(-1)}>Back</Button>
  <Button disabled={index === end} onclick={() => stepBy(1)}>Next</Button>
  <Button disabled={index === end} onclick={() => go(end)}>End</Button>
  <input
    type="range"
    aria-label="Place in the game"
    aria-valuetext={words}
    max={end}
    value={index}
    disabled={end === 0}
    oninput={({ currentTarget }) => go(currentTarget.valueAsNumber)}
  />
</div>

<style>
  .controls > :global(.button) {
    flex: 1 0 auto;
  }
  input {
    flex: 20 1 14rem;
    min-width: 0;
    height: var(--control);
    margin: 0;
    accent-color: var(--accent);
  }
</style>
