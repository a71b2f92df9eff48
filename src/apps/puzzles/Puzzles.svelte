<!-- The puzzles page. The address holds the puzzle and the moves, as a game link. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { announce } from '#platform/announce.ts';
  import { newMatch, type Match } from '#gameplay/match.ts';
  import { readMatchLink, writeMatchLink } from '#gameplay/matchLink.ts';
  import { unwrap } from '#engine/result.ts';
  import { address, routes } from '#platform/address.ts';
  import { PUZZLE_WORK } from '#formats/progress/records.ts';
  import { liveProgress } from '#progress/live.svelte.ts';
  import { openStore } from '#progress/store.ts';
  import { BOARD, refocus } from '#ui/focus.ts';
  import Fault from '#ui/Fault.svelte';
  import Workbench from '#ui/Workbench.svelte';
  import type { Puzzle } from './puzzle.ts';
  import { PUZZLES } from './puzzleList.ts';
  import PuzzleMenu from './PuzzleMenu.svelte';
  import PuzzleTable from './PuzzleTable.svelte';

  const OPENING = newMatch((PUZZLES[0] as Puzzle).position);

  let match = $state.raw(OPENING);
  let fault = $state.raw<{ text: string; fragment?: string }>();
  let table = $state<HTMLElement>();
  /** Whether the reader has played this game from its start, and not opened it from a link. */
  let isOwn = $state(true);
  const stored = liveProgress();
  let unsaved = $state.raw<{ positions: string[]; trouble?: string }>({ positions: [] });

  const idOf = (position: string): string => PUZZLE_WORK + position.replace(/\W+/g, '-');
  const isSolved = (position: string): boolean =>
    unsaved.positions.includes(position) || !!stored.value?.work.has(idOf(position));

  /** A solved puzzle is kept as an answer is, so that it is exported and cleared with the rest. */
  function markSolved(): void {
    const { position, moves } = match;
    if (!isOwn || isSolved(position)) return;
    const answer = { outcome: 'right', words: moves.join(' ') } as const;
    const latest = { ...answer, at: Date.now(), state: { moves }, opening: {} };
    const written = openStore().work.write(idOf(position), { latest, others: [] });
    if (written.ok) stored.refresh();
    else unsaved = { positions: [...unsaved.positions, position], trouble: written.error };
  }

  const numberOf = ({ position }: Match): number =>
    PUZZLES.findIndex((puzzle) => puzzle.position === position);
  const index = $derived(numberOf(match));

  function change(next: Match): void {
    const way = next.position === match.position ? 'replaceState' : 'pushState';
    [match, fault] = [next, undefined];
    isOwn ||= next.cursor === 0;
    history[way]({ isOwn }, '', `#${unwrap(writeMatchLink(next))}`);
  }

  function open(wanted: number): void {
    change(newMatch((PUZZLES[wanted % PUZZLES.length] as Puzzle).position));
    void refocus(table, BOARD);
  }

  function openLink(): void {
    if (location.hash === '#main') return;
    const read = location.hash ? readMatchLink(location.hash) : undefined;
    if (!read || (read.ok && numberOf(read.value) >= 0)) {
      // Whatever else the link says, the reader is White and the defence is perfect.
      const { position, moves, cursor } = read?.value ?? OPENING;
      [match, fault] = [newMatch(position, { moves, cursor }), undefined];
      isOwn = cursor === 0 || history.state?.isOwn === true;
      return;
    }
    fault = read.ok
      ? { text: 'This position is not one of the puzzles.', fragment: location.hash.slice(1) }
      : { text: `This link could not be opened. ${read.error}` };
    announce(fault.text);
  }

  onMount(openLink);
</script>

<svelte:window onpopstate={openLink} />

{#if fault}
  <Fault>
    {fault.text}
    {#if fault.fragment}
      <a href={address(routes.play, fault.fragment)}>Open it on the Play page</a>
    {/if}
  </Fault>
{/if}
{#if unsaved.trouble}<Fault>Your solved puzzles are not being saved. {unsaved.trouble}</Fault>{/if}
<Workbench label="The puzzle" bind:table>
  {#key index}
    <PuzzleTable
      puzzle={PUZZLES[index] as Puzzle}
      number={index + 1}
      {match}
      onchange={change}
      {isOwn}
      onsolved={markSolved}
      onnext={() => open(index + 1)}
    />
  {/key}
  {#snippet side()}<PuzzleMenu current={index} {isSolved} onopen={open} />{/snippet}
</Workbench>
