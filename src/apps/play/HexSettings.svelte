<script lang="ts">
  import type { Position } from '#engine/game.ts';
  import { emptyHex, PICKER_SIDES } from '#games/hex/sizes.ts';
  import { fitsSwap, hexRules, type HexState } from '#games/hex/rules.ts';
  import Stepper from '#ui/Stepper.svelte';

  const { start, onchange }: { start: Position<HexState>; onchange: (start: Position) => void } =
    $props();

  const { board } = $derived(start.state);
  const rules = $derived(hexRules(start.game));
</script>

<div class="controls">
  <Stepper
    label="Board size"
    value={board.columns}
    {...PICKER_SIDES}
    onchange={(side) => onchange(emptyHex(side, rules))}
  />
  {#if fitsSwap(board)}
    <label class="check">
      <input
        type="checkbox"
        checked={rules.swap}
        onchange={({ currentTarget }) =>
          onchange(emptyHex(board.columns, { ...rules, swap: currentTarget.checked }))}
      />
      Swap rule
    </label>
  {/if}
</div>
{#if rules.swap}<p class="label">
    Black may answer the first stone by taking it over, reflected.
  </p>{/if}
