<script lang="ts">
  import { formatPosition, ruleOf } from '#engine/game.ts';
  import { parseNim } from '../rules.ts';
  import { dashed } from '#games/common/piles.ts';
  import { fitPiles, NIM_ONLY, pilePosition, type Room } from '../capacity.ts';
  import TextForm from '#ui/TextForm.svelte';

  interface Props {
    /** The position now. New piles keep its rule unless they name another. */
    position: string;
    room?: Room;
    onchange: (position: string) => void;
  }

  const { position, room, onchange }: Props = $props();
  const current = $derived(pilePosition(position));

  function onsubmit(text: string): string | undefined {
    if (/^\s*(?!nim|mis|normal)\p{L}/iu.test(text)) return NIM_ONLY;
    const read = parseNim(text, ruleOf(current));
    const fitted = fitPiles(read, room);
    if (!fitted.ok) return fitted.error;
    onchange(formatPosition(fitted.value));
    return undefined;
  }
</script>

<TextForm
  label="Try your own piles"
  action="Set"
  placeholder={dashed(current.state.slice(0, 6))}
  {onsubmit}
/>
