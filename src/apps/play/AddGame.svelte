<!-- Puts another game on the table, which makes a sum. -->
<script lang="ts">
  import { formatPosition, type Position } from '#engine/game.ts';
  import { parsePosition } from '#games/notation.ts';
  import Button from '#ui/Button.svelte';
  import Select from '#ui/Select.svelte';
  import { PART_MENU, partOf } from './gameMenu.ts';

  const { start, onchange }: { start: Position; onchange: (start: Position) => void } = $props();

  let word = $state('nim');
  let fault: string | undefined = $derived((void start, undefined));

  function add(): void {
    const read = parsePosition(`${formatPosition(start)} + ${partOf(word)}`);
    if (read.ok) onchange(read.value);
    else fault = read.error;
  }
</script>

<div class="controls">
  <Select
    label="Add a game beside it, to make a sum"
    options={PART_MENU}
    value={word}
    onchange={(next) => (word = next)}
  />
  <Button onclick={add}>Add</Button>
</div>
{#if fault}<p class="error" role="alert">{fault}</p>{/if}
