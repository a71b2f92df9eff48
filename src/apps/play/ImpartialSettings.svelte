<!-- The choices that belong to one impartial game. Each rewrites the position's notation. -->
<script lang="ts">
  import { encodePart } from '#platform/links/fragment.ts';
  import type { Position } from '#engine/game.ts';
  import { isClosingRing, isRing } from '#games/circle/rules.ts';
  import { ruleOf } from '#games/family.ts';
  import { LARGEST_RING } from '#engine/limits.ts';
  import { isStrict } from '#games/multiheap/rules.ts';
  import { parsePosition } from '#games/notation.ts';
  import { readOctalCode } from '#games/octal/rules.ts';
  import { readAmounts } from '#games/subtraction/rules.ts';
  import { wordOf } from '#games/titles.ts';
  import { isTwentyOne } from '#games/twentyone/rules.ts';
  import { tidy } from '#engine/typing.ts';
  import { address, routes } from '#platform/address.ts';
  import Segmented from '#ui/Segmented.svelte';
  import Stepper from '#ui/Stepper.svelte';
  import TextForm from '#ui/TextForm.svelte';

  const { start, onchange }: { start: Position; onchange: (start: Position) => void } = $props();

  /** Larger numbers go in the position box. */
  const MOST_STEPS = 999;

  const word = $derived(wordOf(start.game));
  const option = $derived(/:(\S+)/.exec(start.game.name)?.[1] ?? '');
  const ringSize = $derived(isRing(start) ? start.state.length : Number(start.state));

  function set(
    newOption: string,
    state: string | number = start.game.format(start.state),
  ): string | undefined {
    const read = parsePosition(`${word}${newOption && ':'}${newOption} ${state}`, ruleOf(start));
    if (!read.ok) return read.error;
    onchange(read.value);
    return undefined;
  }

  function setRule(typed: string): string | undefined {
    const read = (word === 'octal' ? readOctalCode : readAmounts)(tidy(typed));
    return read.ok ? set(String(read.value)) : read.error;
  }
</script>

{#if word === 'subtraction' || word === 'octal'}
  {#key option}
    <TextForm
      label={word === 'octal' ? 'Octal code' : 'Amounts, such as 1,3,4 or 1..10'}
      action="Use"
      text={option}
      onsubmit={setRule}
    />
  {/key}
{:else if word === 'multiheap'}
  <Segmented
    legend="Once a pile is empty"
    showLegend
    options={{ some: 'Take from all the rest', all: 'Take from one only' }}
    value={isStrict(start) ? 'all' : 'some'}
    onchange={(reading) => set(reading === 'all' ? 'all' : '')}
  />
{:else if word === 'circle' && ringSize <= LARGEST_RING}
  <div class="controls">
    <Stepper
      label="Coins"
      value={ringSize}
      least={1}
      most={LARGEST_RING}
      onchange={(size) => set(option, size)}
    />
    <Segmented
      legend="Holes"
      showLegend
      options={{ open: 'Stay open', closing: 'Close up' }}
      value={isClosingRing(start) ? 'closing' : 'open'}
      onchange={(holes) => set(holes === 'open' ? '' : holes, Math.max(1, ringSize))}
    />
  </div>
{:else if isTwentyOne(start) && start.game.target <= MOST_STEPS && start.game.step <= MOST_STEPS}
  {const { target, step } = $derived(start.game)}
  <div class="controls">
    <Stepper
      label="Target"
      value={Number(target)}
      least={2}
      most={MOST_STEPS}
      onchange={(next) => set(`${next},${step}`, 0)}
    />
    <Stepper
      label="Largest step"
      value={Number(step)}
      least={1}
      most={MOST_STEPS}
      onchange={(next) => set(`${target},${next}`, 0)}
    />
  </div>
{/if}
{#if word === 'subtraction' || word === 'octal' || word === 'kayles' || word === 'split'}
  <a
    class="label"
    href={address(routes.explorer, encodePart(start.game.name.replace(' misere', '')))}
  >
    See this rule’s values
  </a>
{/if}
