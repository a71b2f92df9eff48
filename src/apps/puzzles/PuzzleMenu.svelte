<script lang="ts">
  import { arrowKeys } from '#ui/arrowKeys.ts';
  import { ABOUT, IDEAS } from './puzzle.ts';
  import { PUZZLES } from './puzzleList.ts';

  interface Props {
    current: number;
    isSolved: (position: string) => boolean;
    onopen: (index: number) => void;
  }

  const { current, isSolved, onopen }: Props = $props();

  const COLUMNS = 6;
</script>

<nav class="stack live-only" aria-label="Puzzles">
  {#each IDEAS as idea (idea)}
    {const own = [...PUZZLES.entries()].filter(([, puzzle]) => puzzle.idea === idea)}
    {const tabStop = $derived(own.some(([index]) => index === current) ? current : own[0]?.[0])}
    <section>
      <h2>
        {ABOUT[idea].title}
        <span class="label">
          {own.filter(([, { position }]) => isSolved(position)).length} of {own.length} solved
        </span>
      </h2>
      <div
        role="toolbar"
        aria-label={ABOUT[idea].title}
        style:--columns={COLUMNS}
        {@attach arrowKeys(COLUMNS, 'button')}
      >
        {#each own as [index, { position }] (position)}
          <button
            type="button"
            class={{ solved: isSolved(position) }}
            tabindex={index === tabStop ? 0 : -1}
            aria-current={index === current}
            aria-label="Puzzle {index + 1}{isSolved(position) ? ', solved' : ''}"
            onclick={() => onopen(index)}
          >
            {index + 1}{isSolved(position) ? ' ✓' : ''}
          </button>
        {/each}
      </div>
    </section>
  {/each}
</nav>

<style>
  h2 {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    margin-bottom: 0.3rem;
  }
  div {
    display: grid;
    grid-template-columns: repeat(var(--columns), 1fr);
    gap: 0.3rem;
  }
  button {
    min-height: 2.2rem;
    border: 2px solid transparent;
    border-radius: var(--radius);
    background: var(--wash);
    font: 550 1rem var(--sans);
  }
  button:hover {
    border-color: var(--edge);
  }
  .solved {
    background: var(--win);
    color: var(--on-win);
  }
  button[aria-current='true'] {
    border-color: var(--accent);
  }
  @media (forced-colors: active) {
    button {
      border-width: 1px;
    }
    button[aria-current='true'] {
      border: 3px solid Highlight;
    }
  }
</style>
