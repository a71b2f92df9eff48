<!-- A rule's automaton, to be fed the digits of a position one column at a time. -->
<script lang="ts">
  import { indices } from '#engine/iterables.ts';
  import type { Drawing } from '#engine/prover/conjecture.ts';
  import { count, listed } from '#engine/words.ts';
  import Button from '#ui/Button.svelte';
  import Feedback from '#ui/Feedback.svelte';
  import TextForm from '#ui/TextForm.svelte';
  import { columnsOf, exitsOf, pictureOf, trailOf } from './automaton.ts';
  import AutomatonPicture from './AutomatonPicture.svelte';
  import { readNumbers } from './sizes.ts';

  interface Props {
    drawing: Drawing;
    feed: string;
    fed: number;
    onchange: (changes: { feed?: string; fed: number }) => void;
  }

  const { drawing, feed, fed, onchange }: Props = $props();

  const USUAL_NUMBERS = [5n, 5n, 0n, 3n, 3n, 0n, 6n, 6n, 0n, 1n, 1n];
  const COLUMNS_IN_SIGHT = 10;

  const { states, readsValue } = $derived(drawing);
  const names = $derived(readsValue ? [...drawing.letters, 'the value'] : drawing.letters);
  const typed = $derived(readNumbers(names, feed));
  const numbers = $derived(typed.ok ? typed.value : USUAL_NUMBERS.slice(0, names.length));
  const columns = $derived(columnsOf(numbers));
  const done = $derived(Math.min(fed, columns.length));
  const trail = $derived(trailOf(drawing, columns.slice(0, done)));
  const here = $derived(trail.at(-1) as number);
  const picture = $derived(pictureOf(drawing));
  /** As numbers are written, with the units at the right. A long one is shown a part at a time. */
  const inSight = $derived.by(() => {
    const first = Math.max(0, Math.min(done - 2, columns.length - COLUMNS_IN_SIGHT));
    return indices(columns.length)
      .slice(first, first + COLUMNS_IN_SIGHT)
      .reverse();
  });

  const remark = $derived.by(() => {
    if (done === 0) return 'It starts in state 1, and reads from the right.';
    const moved = `It reads ${columns[done - 1]}, and ${here === trail.at(-2) ? 'stays in' : 'goes to'} state ${here + 1}.`;
    if (done < columns.length) return moved;
    const meanings = readsValue
      ? ['gives another value', 'gives this value']
      : ['calls this winning', 'calls this losing'];
    const accepts = states[here]?.accepts;
    return `${moved} That was the last column. This state says ${accepts ? 'yes' : 'no'}, so your rule ${meanings[Number(accepts)]}.`;
  });

  function setNumbers(text: string): string | undefined {
    const read = readNumbers(names, text);
    if (read.ok) onchange({ feed: read.value.join(' '), fed: 0 });
    return read.ok ? undefined : read.error;
  }
</script>

<div class="pair">
  <div class="stack">
    {#if picture}<AutomatonPicture {drawing} {picture} {trail} />{/if}
    <p class="label">
      Your rule’s automaton has {count(states.length, 'state')}{picture
        ? '. A double ring says yes'
        : ', and is too tangled to draw'}. A column is one digit from {names.length > 1
        ? 'each of '
        : ''}{listed(names)}.
    </p>
    <details open={!picture && states.length <= 12}>
      <summary>The automaton as a table</summary>
      <table class="states">
        <thead>
          <tr>
            <th scope="col">State</th>
            <th scope="col">Says</th>
            <th scope="col">Next state</th>
          </tr>
        </thead>
        <tbody>
          {#each states as state, index (index)}
            <tr aria-current={index === here ? 'step' : undefined}>
              <th scope="row">{index + 1}</th>
              <td>{state.accepts ? 'yes' : 'no'}</td>
              <td>
                {#each exitsOf(state) as [to, leading] (to)}
                  <p><b>{to + 1}</b> after {listed(leading, 'or')}</p>
                {/each}
              </td>
            </tr>
          {/each}
        </tbody>
      </table>
    </details>
  </div>
  <div class="stack">
    <TextForm
      label="Choose {listed(names)}"
      action="Load"
      text={numbers.join(', ')}
      onsubmit={setNumbers}
    />
    <table class="digits">
      <caption class="label">
        In binary{columns.length > COLUMNS_IN_SIGHT ? `: part of ${columns.length} columns` : ''}
      </caption>
      <tbody>
        {#each names as name, row (name)}
          <tr>
            <th scope="row">{name}</th>
            {#each inSight as place (place)}
              <td class={{ read: place < done, next: place === done }}>{columns[place]?.[row]}</td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
    <div class="controls">
      <Button
        primary
        disabled={done === columns.length}
        onclick={() => onchange({ fed: done + 1 })}
      >
        Feed a column
      </Button>
      <Button disabled={done === columns.length} onclick={() => onchange({ fed: columns.length })}>
        Feed all
      </Button>
      <Button disabled={done === 0} onclick={() => onchange({ fed: 0 })}>Rewind</Button>
    </div>
    <Feedback fromStart>{remark}</Feedback>
  </div>
</div>

<style>
  table {
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }
  .states {
    width: 100%;
  }
  .states :is(th, td) {
    padding: 0.25rem 0.5rem;
    border-bottom: 1px solid var(--rule);
    text-align: left;
    vertical-align: top;
  }
  [aria-current] {
    background: var(--wash);
  }
  .digits {
    margin-inline: auto;
    font-size: 1.15rem;
    text-align: center;
  }
  .digits th {
    padding-right: var(--gap-m);
    font: italic 1rem var(--serif);
    text-align: right;
  }
  .digits td {
    width: 1.8rem;
  }
  .read {
    color: var(--ink-soft);
    font-weight: 350;
  }
  .next {
    background: var(--wash);
    color: var(--accent);
    font-weight: 750;
  }
</style>
