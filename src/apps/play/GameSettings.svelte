<!-- The choices that belong to one game, as its definition gives them. Each rewrites the position. -->
<script lang="ts">
  import { ruleOf, type Position } from '#engine/game.ts';
  import { definitionOf, parsePosition } from '#games/notation.ts';
  import { address, routes } from '#platform/address.ts';
  import { encodePart } from '#platform/links/fragment.ts';
  import Segmented from '#ui/Segmented.svelte';
  import Stepper from '#ui/Stepper.svelte';
  import TextForm from '#ui/TextForm.svelte';

  const { start, onchange }: { start: Position; onchange: (start: Position) => void } = $props();

  const settings = $derived(definitionOf(start).settings?.(start) ?? []);
  const { table } = $derived(start.game);

  function apply(notation: string): string | undefined {
    const read = parsePosition(notation, ruleOf(start));
    if (!read.ok) return read.error;
    onchange(read.value);
    return undefined;
  }
</script>

{#if settings.length > 0}
  <div class="controls">
    {#each settings as setting (setting.label)}
      {const { label } = $derived(setting)}
      {#if setting.kind === 'number'}
        {const { value, least, most, set } = $derived(setting)}
        <Stepper {label} {value} {least} {most} onchange={(next) => apply(set(next))} />
      {:else if setting.kind === 'choice'}
        {const { value, options, set } = $derived(setting)}
        <Segmented
          legend={label}
          showLegend
          {options}
          {value}
          onchange={(next) => apply(set(next))}
        />
      {:else if setting.kind === 'switch'}
        {const { value, noteWhenOn, set } = $derived(setting)}
        <label class="check">
          <input type="checkbox" checked={value} onchange={() => apply(set(!value))} />
          {label}
        </label>
        {#if value}<p class="label">{noteWhenOn}</p>{/if}
      {:else}
        {const { value, set } = $derived(setting)}
        {#key value}
          <TextForm
            {label}
            action="Use"
            text={value}
            onsubmit={(typed) => {
              const notation = set(typed);
              return notation.ok ? apply(notation.value) : notation.error;
            }}
          />
        {/key}
      {/if}
    {/each}
  </div>
{/if}
{#if table?.piles(start.state)}
  <a class="label" href={address(routes.explorer, encodePart(table.rule.name))}>
    See this rule’s values
  </a>
{/if}
