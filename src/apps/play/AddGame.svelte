<!-- Puts another game on the table, which makes a sum. -->
<script lang="ts">
  import { formatPosition, type Position } from '#engine/game.ts';
  import { definitions, parsePosition } from '#games/notation.ts';
  import Button from '#ui/Button.svelte';
  import Select from '#ui/Select.svelte';

  const { start, onchange }: { start: Position; onchange: (start: Position) => void } = $props();

  const addable = definitions.filter(({ inSum }) => inSum);
  let word = $state(addable[0]?.word ?? '');
  let fault: string | undefined = $derived((void start, undefined));

  function add(): void {
    const part = addable.find((one) => one.word === word)?.inSum;
    const read = parsePosition(`${formatPosition(start)} + ${part}`);
    if (read.ok) onchange(read.value);
    else fault = read.error;
  }
</script>

<div class="controls">
  <Select
    label="Add a game beside it, to make a sum"
    options={Object.fromEntries(addable.map((one) => [one.word, one.title]))}
    value={word}
    onchange={(next) => (word = next)}
  />
  <Button onclick={add}>Add</Button>
</div>
{#if fault}<p class="error" role="alert">{fault}</p>{/if}
