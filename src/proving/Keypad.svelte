<!-- Every piece of a rule as a button, since a phone's keyboard hides most of them. -->
<script lang="ts">
  import { arrowKeys } from '#ui/arrowKeys.ts';

  interface Props {
    letters: readonly string[];
    /** False until a lesson's reader has met it. */
    hasNimSum: boolean;
    onpiece: (piece: string) => void;
    onrubout: () => void;
  }

  const { letters, hasNimSum, onpiece, onrubout }: Props = $props();

  const RUB_OUT = '⌫';
  const NAMES: Record<string, string> = {
    '(': 'Open a bracket',
    ')': 'Close a bracket',
    ',': 'Comma',
    '⊕': 'Nim-sum',
    [RUB_OUT]: 'Rub out',
  };

  const rows = $derived([
    [...letters, ...'(),', RUB_OUT],
    [...'1234567890'],
    [...(hasNimSum ? '+−×⊕' : '+−×'), ...'=≠<≤>≥'],
    'mod and or not odd even min max'.split(' '),
  ]);
  let tabStop = $state('(');

  function press(key: string): void {
    if (key === RUB_OUT) onrubout();
    else if (/odd|even|min|max/.test(key)) onpiece(`${key}(`);
    else if (key === ',') onpiece(', ');
    else onpiece(/^[\w()]$/.test(key) ? key : ` ${key} `);
  }
</script>

<div role="toolbar" aria-label="Pieces of a rule" {@attach arrowKeys()}>
  {#each rows as row, index (index)}
    <div class="keys">
      {#each row as key (key)}
        <!-- A press leaves the caret in the box, if that is where it was. -->
        <button
          type="button"
          class={{ letter: letters.includes(key) }}
          aria-label={NAMES[key]}
          tabindex={key === (rows.flat().includes(tabStop) ? tabStop : '(') ? 0 : -1}
          onfocus={() => (tabStop = key)}
          onmousedown={(event) => event.preventDefault()}
          onclick={() => press(key)}
        >
          {key}
        </button>
      {/each}
    </div>
  {/each}
</div>

<style>
  .keys {
    display: flex;
    flex-wrap: wrap;
    gap: 3px;
    margin-top: 3px;
  }
  button {
    flex: 1;
    min-width: 1.5rem;
    height: 2.3rem;
    border-radius: 6px;
    background: var(--wash);
    font-size: var(--compact);
    font-weight: 550;
  }
  button:hover {
    background: var(--rule);
  }
  .letter {
    color: var(--accent);
    font: italic 600 1.15rem var(--serif);
  }
</style>
