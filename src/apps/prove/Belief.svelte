<!-- Why three lights are a proof, and how a machine can light them for every size. -->
<script lang="ts">
  import type { Drawing, Question } from '#engine/prover/conjecture.ts';
  import type { Result } from '#engine/result.ts';
  import { asking } from '#gameplay/asking.svelte.ts';
  import { prover } from '#proving/prover.ts';
  import Automaton from './Automaton.svelte';
  import type { Sitting } from './link.ts';

  interface Props {
    /** Undefined until there is a rule that can be read. */
    question: Question | undefined;
    feed: string | undefined;
    fed: number;
    onchange: (changes: Partial<Sitting>) => void;
  }

  const { question, feed, fed, onchange }: Props = $props();

  const isOpen = $derived(feed !== undefined);
  const drawn = asking<Result<Drawing>>((listener) =>
    isOpen && question ? prover.draw(question, listener) : undefined,
  );

  function ontoggle({ currentTarget: { open } }: { currentTarget: HTMLDetailsElement }): void {
    if (open !== isOpen) onchange({ feed: open ? '' : undefined, fed: 0 });
  }
</script>

<details open={isOpen} {ontoggle}>
  <summary>Why should I believe it?</summary>
  <div class="stack">
    <div class="pair">
      <p>
        Three green lights are a proof. Whoever leaves a position that you call losing can do so on
        every turn, and the opponent never can. The game must end, and your rule is right about the
        end. For values, the lights say that yours obey the mex rule.
      </p>
      <p>
        But nobody can try every size. So your rule becomes an <em>automaton</em>: a machine with
        finitely many states, which reads the piles in binary, a column at a time. Joined to a
        machine for the moves, it makes one that says yes only to counter-examples. If no path in
        that one leads to yes, there is none of any size.
      </p>
    </div>
    <div class="card">
      {#if drawn.result?.ok}
        <Automaton drawing={drawn.result.value} feed={feed ?? ''} {fed} {onchange} />
      {:else}
        <p>
          {drawn.result?.error ??
            drawn.failure ??
            (question
              ? 'Building the automaton…'
              : 'Write a rule, and its automaton appears here.')}
        </p>
      {/if}
    </div>
  </div>
</details>

<style>
  summary {
    color: var(--ink);
    font-size: 1.35rem;
    font-weight: 600;
  }
  details > .stack {
    gap: var(--gap);
    padding-top: var(--gap-s);
  }
</style>
