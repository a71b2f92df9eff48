<!-- The puzzles page. The address holds the puzzle and the moves, as a game link. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { announce } from '#platform/announce.ts';
  import { newMatch, type Match } from '#gameplay/match.ts';
  import { readMatchLink, writeMatchLink } from '#gameplay/matchLink.ts';
  import { unwrap } from '#engine/result.ts';
  import { address, routes } from '#platform/address.ts';
  import { BOARD, refocus } from '#ui/focus.ts';
  import Fault from '#ui/Fault.svelte';
  import Workbench from '#ui/Workbench.svelte';
  import type { Puzzle } from './puzzle.ts';
  import { PUZZLES } from './puzzleList.ts';
  import PuzzleMenu from './PuzzleMenu.svelte';
  import PuzzleTable from './PuzzleTable.svelte';
  import { solvedPuzzles } from './solved.svelte.ts';

  const OPENING = newMatch((PUZZLES[0] as Puzzle).position);

  let match = $state.raw(OPENING);
  let fault = $state.raw<{ text: string; fragment?: string }>();
  let table = $state<HTMLElement>();
  const solved = solvedPuzzles();

  const numberOf = ({ position }: Match): number =>
    PUZZLES.findIndex((puzzle) => puzzle.position === position);
  const index = $derived(numberOf(match));

  function change(next: Match): void {
    const way = next.position === match.position ? 'replaceState' : 'pushState';
    [match, fault] = [next, undefined];
    history[way](null, '', `#${unwrap(writeMatchLink(next))}`);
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
{#if solved.trouble}<Fault>Your solved puzzles are not being saved. {solved.trouble}</Fault>{/if}
<Workbench label="The puzzle" bind:table>
  {#key index}
    <PuzzleTable
      puzzle={PUZZLES[index] as Puzzle}
      number={index + 1}
      {match}
      onchange={change}
      onsolved={() => solved.add(match.position, match.moves)}
      onnext={() => open(index + 1)}
    />
  {/key}
  {#snippet side()}<PuzzleMenu current={index} isSolved={solved.has} onopen={open} />{/snippet}
</Workbench>
