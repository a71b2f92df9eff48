<!-- The two boards of the stealing argument. The reader is Black on both, or is the thief. -->
<script lang="ts">
  import { hexGame, hexSetUp, LAB_SIDES, notationOf } from '#games/hex/rules.ts';
  import * as v from 'valibot';
  import BoardHead from '#games/common/BoardHead.svelte';
  import TypedMove from '#games/common/TypedMove.svelte';
  import { adviser } from '#gameplay/adviser.ts';
  import { unwrap } from '#engine/result.ts';
  import type { Place } from '#authoring/place.ts';
  import { numberBetween } from '#figures/schemas.ts';
  import Stateful from '#figures/Stateful.svelte';
  import { cellName, mirrorCell, parseCell } from '#games/hex/board.ts';
  import type { Pair, Side } from '#games/hex/stealing.ts';
  import Button from '#ui/Button.svelte';
  import Feedback from '#ui/Feedback.svelte';
  import Segmented from '#ui/Segmented.svelte';
  import Stepper from '#ui/Stepper.svelte';
  import {
    aboutFold,
    FOLD_ACTIONS,
    FOLDED,
    foldedViews,
    foldInWords,
    howItEnded,
    PROOF_PLAYERS,
    RECOLOURED,
    TITLES,
    whatHappened,
    type Naming,
  } from './narration.ts';
  import PairBoards from './PairBoards.svelte';
  import { momentsOf, objection, runSchema, withChoice, type Role, type Run } from './run.ts';

  interface Props {
    place: Place;
    opening: Run;
    role: Role;
    naming: Naming;
    sizes: boolean;
    foldable: boolean;
  }

  const { place, opening, role, naming, sizes, foldable }: Props = $props();

  const PAUSE_MS = 650;
  const schema = $derived(
    v.object({
      run: runSchema(role),
      fold: numberBetween(0, FOLDED),
      game: v.picklist(['scripted', 'free']),
    }),
  );
  let now: v.InferOutput<typeof schema> = $derived({ run: opening, fold: 0, game: 'scripted' });

  /** True after the reader's move, while the other side answers by itself. */
  let isAnswering = $state(false);
  let refusal = $state<string>();
  let element = $state<HTMLElement>();

  const run = $derived(now.run);
  const moments = $derived(momentsOf(run, role));
  const pair = $derived(moments[run.cursor] as Pair);
  const { due } = $derived(pair);
  const isReadersTurn = $derived(
    due.kind !== 'over' && (due.kind === 'black') === (role === 'black'),
  );
  const hasNext = $derived(run.cursor < moments.length - 1);
  const isWaitingAtClash = $derived(
    role === 'black' && due.kind !== 'over' && [due.kind, pair.last?.kind].includes('clash'),
  );
  const turn = $derived(
    isReadersTurn && 'on' in due && now.fold === 0
      ? {
          on: due.on,
          seat: role === 'black' ? ('second' as const) : ('first' as const),
          words: naming === 'proof' ? 'Next move' : 'Your move',
        }
      : undefined,
  );

  const request = $derived.by(() => {
    if (isWaitingAtClash) return 'Choose Next to see what White does.';
    if (!isReadersTurn || !('on' in due)) return '';
    const board = due.on.toUpperCase();
    if (due.kind === 'black') {
      if (naming === 'boards') return `Now play Black on ${board}.`;
      return hasNext
        ? ''
        : `Choose a move for ${PROOF_PLAYERS[due.on].toLowerCase()}, on ${board}.`;
    }
    if (due.kind === 'spare') return 'Put a spare on any empty cell of A.';
    return due.kind === 'copy'
      ? `Copy ${cellName(pair.a, due.from)} to ${board}.`
      : 'Choose the spare, to count it as your copy.';
  });

  function show(next: Run, answering = false): void {
    now = { ...now, run: next, fold: 0 };
    isAnswering = answering;
    refusal = undefined;
  }

  const stepTo = (cursor: number): Run => ({ ...run, cursor });
  const restart = (side: number): void =>
    show({ side, black: [], spares: [], cursor: role === 'black' ? 1 : 0 });

  function foldOn(): void {
    const fold = (now.fold + 1) % FOLD_ACTIONS.length;
    show(run);
    now = { ...now, fold };
  }

  function choose(side: Side, cell: number): string | undefined {
    const fault = now.fold > 0 ? 'Unfold the boards first.' : objection(pair, role, side, cell);
    if (!fault) show('cell' in due ? stepTo(run.cursor + 1) : withChoice(run, role, cell), true);
    return fault;
  }

  function ontyped(text: string): string | undefined {
    const cell = parseCell(pair.a, text);
    return cell.ok ? choose('on' in due ? due.on : 'a', cell.value) : cell.error;
  }

  // White copies by itself, but waits at a clash, which deserves a slow look.
  $effect(() => {
    if (role !== 'black' || !isAnswering || isReadersTurn || !hasNext) return undefined;
    if (isWaitingAtClash) return undefined;
    const timer = setTimeout(() => show(stepTo(run.cursor + 1), true), PAUSE_MS);
    return () => clearTimeout(timer);
  });

  // Black's move against the thief. In the scripted game, its first move on B asks for the spare's cell.
  $effect(() => {
    if (role !== 'thief' || due.kind !== 'black' || hasNext) return undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const playSoon = (cell: number): void =>
      void (timer = setTimeout(() => show(withChoice(run, role, cell)), PAUSE_MS));
    const board = pair[due.on];
    const asksForSpare = now.game === 'scripted' && run.black.length === 1;
    if (asksForSpare) playSoon(mirrorCell(board, pair.spare as number));
    const cancel = asksForSpare
      ? undefined
      : adviser.move({ game: hexGame(), state: hexSetUp(board, 'second') }, 'perfect', run.cursor, {
          done: ({ move }) => playSoon(unwrap(parseCell(board, move))),
          failed: (reason) => (refusal = reason),
        });
    return () => {
      cancel?.();
      clearTimeout(timer);
    };
  });

  // A keyboard on one board follows the turn to the other.
  $effect(() => {
    if (!turn || !element?.querySelector('[role="grid"] :focus-visible')) return;
    element.querySelector<SVGElement>(`[data-side="${turn.on}"] [tabindex="0"]`)?.focus();
  });
</script>

<Stateful
  {place}
  positions={[pair.a, pair.b].map((board) =>
    notationOf(board, due.kind === 'black' ? 'second' : 'first'),
  )}
  bind:now
  {schema}
  share="Link to this run"
>
  <div class="board" bind:this={element}>
    <BoardHead
      status={due.kind === 'over'
        ? 'Finished'
        : due.kind === 'black'
          ? 'Black’s move'
          : 'White’s move'}
      goal={naming === 'proof'
        ? 'The thief plays White on A'
        : `You are ${role === 'black' ? 'Black' : 'White'} on both`}
    />
    <PairBoards
      views={foldedViews(pair, now.fold)}
      titles={TITLES[naming]}
      {turn}
      folded={now.fold === FOLDED}
      onpick={(side, cell) => (refusal = choose(side, cell))}
    />
    <TypedMove during={pair} shown={false} example="b2" onmove={ontyped} />
  </div>
  <div class="commentary lengthy">
    <Feedback fromStart>
      {#if refusal}
        {refusal} <b>{howItEnded(pair, naming)}</b>
      {:else if now.fold > 0}
        {aboutFold(pair, now.fold)}
        {#if now.fold === RECOLOURED}<span class="unseen">{foldInWords(pair)}</span>{/if}
      {:else}
        {whatHappened(pair, naming)} <b>{howItEnded(pair, naming) ?? request}</b>
      {/if}
    </Feedback>
  </div>
  <div class="controls">
    {#if foldable}<Button primary onclick={foldOn}>{FOLD_ACTIONS[now.fold]}</Button>{/if}
    <Button disabled={run.cursor === 0} onclick={() => show(stepTo(run.cursor - 1))}>Back</Button>
    <Button
      primary={hasNext && !foldable && role === 'black' && (!isAnswering || due.kind !== 'copy')}
      disabled={!hasNext}
      onclick={() => show(stepTo(run.cursor + 1))}
    >
      {role === 'thief' && 'cell' in due ? 'Copy it for me' : 'Next'}
    </Button>
    <Button onclick={() => restart(run.side)}>Restart</Button>
    {#if sizes}
      <div class="settings">
        <Stepper label="Board size" value={run.side} {...LAB_SIDES} onchange={restart} />
      </div>
    {/if}
    {#if role === 'thief'}
      <Segmented
        legend="Black plays"
        options={{ scripted: 'Scripted clash', free: 'Free game' }}
        value={now.game}
        onchange={(game) => {
          now = { ...now, game };
          restart(run.side);
        }}
      />
    {/if}
  </div>
  {#if hasNext}
    <ol class="paper-only">
      {#each moments.slice(run.cursor + 1) as moment, index (index)}<li>
          {whatHappened(moment, naming)}
          {howItEnded(moment)}
        </li>{/each}
    </ol>
  {/if}
</Stateful>
