<script lang="ts">
  import { indices } from '#engine/iterables.ts';
  import { rowId, type BoardProps } from '../argument.ts';
  import { getPointing } from '../pointing.ts';
  import Target from '../Target.svelte';
  import { leaveId, type Piles } from './piles.ts';

  const { scene }: BoardProps<Piles> = $props();
  const { piles, lit, group, aside = 0 } = $derived(scene);
  const pointing = getPointing();
  const groupsOf = (size: number): number[][] =>
    indices(size)
      .filter((at) => at === 0 || (group && (at - aside) % group === 0))
      .map((start, index, starts) => indices(starts[index + 1] ?? size).slice(start));
</script>

{#each piles as { name, size, was, note }, pile (pile)}
  <div class={['pile', { lit: pile === lit, bare: size === undefined }]}>
    <b>
      <Target
        id={rowId(pile)}
        label={size === undefined ? name : `Pile ${pile + 1}: ${note ? `${size} ${note}` : name}`}
      >
        {name}
      </Target>
    </b>
    {#if size !== undefined}
      <span class="matches">
        {#each groupsOf(was ?? size) as members (members[0])}
          <span class={{ group }}>
            {#each members as at (at)}
              <span class={['match', { taken: at >= size }]}>
                <Target
                  quiet
                  id={leaveId(pile, at)}
                  label="Take {size - at} from pile {pile + 1}, leaving {at}"
                />
              </span>
            {/each}
          </span>
        {/each}
      </span>
      {#if note}<span class="label" aria-hidden="true">{note}</span>{/if}
    {/if}
  </div>
{/each}
{#if pointing.targets[0]?.startsWith('leave')}
  <p class="label live-only">Choose a match to take it and all after it.</p>
{/if}

<style>
  .pile {
    padding-block: 1px;
  }
  b {
    flex: 0 0 1.9rem;
    height: 2.1rem;
    font-size: 1.15rem;
  }
  .bare {
    max-width: 18rem;
    margin-inline: auto;
    padding: 2px 0.3rem;
  }
  .bare b {
    flex: 1;
    font-weight: 550;
  }
  /* A tap anywhere in a pile is a tap on its name. */
  b :global(button::after) {
    content: '';
    position: absolute;
    inset: 0;
  }
  .matches,
  .matches > span {
    display: flex;
    flex-wrap: wrap;
    gap: 1px;
  }
  .matches {
    gap: 0.3rem 0.5rem;
  }
  .group {
    border-radius: 6px;
    background: var(--wash);
    outline: 1px solid var(--rule);
  }
  .match {
    width: 1.6rem;
    height: 2.3rem;
    border-radius: 6px;
    background: url('../../../games/common/match.svg') center / auto 100% no-repeat;
    print-color-adjust: exact;
  }
  .taken {
    opacity: 0.2;
  }
  .match:has(:global(button:is(:hover, :focus-visible))) ~ .match:not(.taken),
  .group:has(:global(button:is(:hover, :focus-visible))) ~ .group .match:not(.taken) {
    background-color: var(--going);
  }
</style>
