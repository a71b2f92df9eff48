<!-- A box for the reader's own position. Bare numbers are another position of the same game. -->
<script lang="ts">
  import { formatPosition, pilesOf, type Position } from '#engine/game.ts';
  import { readTyped } from '#games/onPage.ts';
  import TextForm from '#ui/TextForm.svelte';

  interface Props {
    current: Position;
    /** Receives the notation, and returns why the figure cannot take it, if it cannot. */
    onchange: (position: string) => string | undefined;
  }

  const { current, onchange }: Props = $props();
  const piles = $derived(pilesOf(current));

  async function onsubmit(typed: string): Promise<string | undefined> {
    const read = await readTyped(current, typed);
    return read.ok ? onchange(formatPosition(read.value)) : read.error;
  }
</script>

<TextForm
  label="Try your own {piles ? 'piles' : 'position'}"
  action="Set"
  placeholder={piles?.slice(0, 6).join('-') ?? formatPosition(current)}
  {onsubmit}
/>
