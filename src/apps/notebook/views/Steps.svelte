<!-- Back and forth through the moments of a game. -->
<script lang="ts">
  import Button from '#ui/Button.svelte';
  import Feedback from '#ui/Feedback.svelte';

  interface Props {
    cursor: number;
    last: number;
    words: string;
    onchange: (cursor: number) => void;
  }

  const { cursor, last, words, onchange }: Props = $props();
</script>

<Feedback fromStart>{words}</Feedback>
<div class="controls">
  <Button disabled={cursor === 0} onclick={() => onchange(0)}>Start</Button>
  <Button disabled={cursor === 0} onclick={() => onchange(cursor - 1)}>Back</Button>
  <Button disabled={cursor === last} onclick={() => onchange(cursor + 1)}>Next</Button>
  <Button disabled={cursor === last} onclick={() => onchange(last)}>End</Button>
  <span class="label">Step {cursor} of {last}</span>
</div>

<style>
  .controls {
    align-items: center;
  }
</style>
