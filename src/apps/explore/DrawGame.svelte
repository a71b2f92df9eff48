<!-- Draw a game, and see every position labelled with its value. -->
<script lang="ts">
  import { announce } from '#platform/announce.ts';
  import { ok, type Result } from '#engine/result.ts';
  import { listed } from '#engine/words.ts';
  import Button from '#ui/Button.svelte';
  import Feedback from '#ui/Feedback.svelte';
  import { BOARD, refocus } from '#ui/focus.ts';
  import Segmented from '#ui/Segmented.svelte';
  import TextForm from '#ui/TextForm.svelte';
  import {
    BLANK,
    has,
    labelsOf,
    movesFrom,
    nameAt,
    withArrow,
    withoutArrow,
    withoutPosition,
    withPosition,
    withTypedArrows,
    type Drawing,
  } from './drawing.ts';
  import DrawingBoard from './DrawingBoard.svelte';
  import MexStrip from './MexStrip.svelte';
  import { mexInWords } from './wording.ts';

  const { drawing, onchange }: { drawing: Drawing; onchange: (next: Drawing) => void } = $props();

  let tool = $state<'draw' | 'explain'>('draw');
  let pressed = $state<string>();
  let earlier = $state.raw<Drawing[]>([]);
  let refusal = $state<string>();
  let text = $state('');
  let card = $state<HTMLElement>();

  const valueOf = $derived(labelsOf(drawing));
  const chosen = $derived(pressed && has(drawing, pressed) ? pressed : undefined);

  function change(next: Result<Drawing>, done: string): void {
    pressed = undefined;
    refusal = next.ok ? undefined : next.error;
    if (!next.ok) return;
    const now = labelsOf(next.value);
    const news = next.value.positions
      .filter(({ name }) => !has(drawing, name) || now(name) !== valueOf(name))
      .map(({ name }) => `${name} now has value ${now(name)}.`);
    announce([done, ...news].join(' '));
    earlier = [...earlier, drawing];
    onchange(next.value);
  }

  function press(spot: number): void {
    const name = nameAt(drawing, spot);
    if (!name && tool === 'draw') change(withPosition(drawing, spot), 'Added a position.');
    else if (name && chosen && name !== chosen && tool === 'draw') {
      change(withArrow(drawing, chosen, name), `Drew an arrow from ${chosen} to ${name}.`);
    } else [pressed, refusal] = [name === chosen ? undefined : name, undefined];
  }

  function remove(next: Drawing, what: string): void {
    change(ok(next), `Removed ${what}.`);
    void refocus(card, BOARD);
  }

  function undo(): void {
    onchange(earlier.at(-1) ?? drawing);
    [earlier, pressed, refusal] = [earlier.slice(0, -1), undefined, undefined];
    announce('Undone.');
  }

  function submit(typed: string): string | undefined {
    const next = withTypedArrows(drawing, typed);
    if (!next.ok) return next.error;
    change(next, `Drew ${typed}.`);
    text = '';
    return undefined;
  }
</script>

<div class="card stack" bind:this={card}>
  <div class="controls">
    <Segmented
      legend="Tool"
      options={{ draw: 'Draw', explain: 'Explain' }}
      value={tool}
      onchange={(next) => (tool = next)}
    />
    <Button disabled={earlier.length === 0} onclick={undo}>Undo</Button>
    <Button disabled={drawing.positions.length === 0} onclick={() => change(ok(BLANK), 'Cleared.')}>
      Clear
    </Button>
  </div>
  <DrawingBoard
    {drawing}
    {valueOf}
    {chosen}
    onpress={press}
    onescape={() => (pressed = undefined)}
  />
  {#if refusal}
    <Feedback tone="wrong" denial="Not drawn.">{refusal}</Feedback>
  {:else if chosen}
    {const moves = $derived(movesFrom(drawing, chosen))}
    <Feedback>
      <b>{chosen} has value {valueOf(chosen)}.</b>
      {#if moves.length > 0}It leads to {listed(
          moves.map((to) => `${to}\u00a0(${valueOf(to)})`),
        )}.{/if}
      {mexInWords(valueOf(chosen), moves.length > 0)}
      {#if tool === 'draw'}Press another position to draw an arrow to it.{/if}
    </Feedback>
    <MexStrip reached={moves.map(valueOf)} value={valueOf(chosen)} />
    <div class="controls">
      <Button onclick={() => remove(withoutPosition(drawing, chosen), chosen)}>
        Remove {chosen}
      </Button>
      {#each moves as to (to)}
        <Button
          onclick={() =>
            remove(withoutArrow(drawing, chosen, to), `the arrow from ${chosen} to ${to}`)}
        >
          Remove {chosen} → {to}
        </Button>
      {/each}
    </div>
  {:else}
    <p class="label live-only">
      {tool === 'draw'
        ? 'Press a dot to add a position. Press one position and then another to draw an arrow.'
        : 'Press a position to see why it has its value.'}
    </p>
  {/if}
  <TextForm
    label="Or type arrows"
    action="Draw"
    placeholder="F to G, G to H"
    bind:text
    onsubmit={submit}
  />
</div>
