<!-- A match in play: the board, and the computer taking its turns. -->
<script lang="ts">
  import type { Adviser } from '#advice/adviser.ts';
  import type { Cancel } from '#platform/workers.ts';
  import type { Look } from '#games/common/board.ts';
  import GameBoard from '#games/GameBoard.svelte';
  import { adviser } from './adviser.ts';
  import { announce } from '#platform/announce.ts';
  import { lastMoveOf, spokenPosition, statusOf } from './commentary.ts';
  import { isComputer, turnSeed, withPlaythrough, type Match } from './match.ts';
  import type { Move } from '#engine/game.ts';
  import { advance, seatOfTurn, winner, type Playthrough } from '#engine/playthrough.ts';
  import { unwrap } from '#engine/result.ts';
  import { capitalised } from '#engine/words.ts';

  interface Props {
    match: Match;
    playthrough: Playthrough;
    onchange: (match: Match) => void;
    look?: Look | undefined;
    /** A move to show without playing it, such as a hint. */
    suggested?: Move | undefined;
    showTyping?: boolean;
    /** A move for the computer to prefer, in a position that it has lost anyway. */
    scripted?: (() => Move | undefined) | undefined;
    /** Finds the computer's moves, in place of the engine. */
    player?: Pick<Adviser, 'move'>;
  }

  const {
    match,
    playthrough,
    onchange,
    look,
    suggested,
    showTyping,
    scripted,
    player = adviser,
  }: Props = $props();

  /** Lets the reader's own move be drawn and seen before the computer starts to think. */
  const PAUSE_MS = 300;
  const SHOWING_MS = 650;

  /** The move that the computer is about to play. */
  let intended = $state<Move>();
  let trouble = $state<string>();

  const { position, start } = $derived(playthrough);
  const { game, state: now } = $derived(position);
  const isOver = $derived(winner(playthrough) !== undefined);
  const isComputersTurn = $derived(!isOver && isComputer(match, seatOfTurn(match.cursor)));
  const isLookingBack = $derived(match.cursor < match.moves.length);
  const status = $derived(statusOf(match, playthrough));
  const lastMove = $derived(lastMoveOf(match, playthrough));

  const message = $derived.by(() => {
    if (trouble) return trouble;
    if (intended) return `The computer will ${game.describe(now, intended)}.`;
    return suggested ? `${capitalised(game.describe(now, suggested))}?` : lastMove;
  });

  function play(move: Move): void {
    onchange(withPlaythrough(match, unwrap(advance(playthrough, move))));
  }

  function onmove(words: string): string | undefined {
    if (isComputersTurn) return 'It is the computer’s move.';
    const move = game.readMove(now, words);
    if (!move.ok) return move.error;
    play(move.value);
    return undefined;
  }

  // Any change to the match ends this effect, so a move for a position that has gone never lands.
  $effect.pre(() => {
    if (!isComputersTurn || isLookingBack || match.opponent === 'person') return undefined;
    const level = match.opponent;
    let cancel: Cancel | undefined;
    function intend({ move }: { move: Move }): void {
      intended = move;
      timer = setTimeout(() => play(move), SHOWING_MS);
    }
    let timer = setTimeout(() => {
      const move = scripted?.();
      if (move) return intend({ move });
      cancel = player.move(position, level, turnSeed(match), {
        done: intend,
        failed: (reason) => (trouble = reason),
      });
    }, PAUSE_MS);
    return () => {
      cancel?.();
      clearTimeout(timer);
      intended = trouble = undefined;
    };
  });

  const news = $derived(
    [
      isLookingBack && 'Gone back.',
      lastMove,
      spokenPosition(position),
      status.replace(/[^!]$/, '$&.'),
    ]
      .filter(Boolean)
      .join(' '),
  );
  let hasStarted = false;
  $effect(() => {
    const text = news;
    if (hasStarted) announce(text);
    hasStarted = true;
  });
</script>

<GameBoard
  {position}
  {start}
  moves={playthrough.moves.slice(0, playthrough.cursor)}
  {status}
  {message}
  active={!isOver && !isComputersTurn}
  shown={intended ?? suggested}
  {look}
  {showTyping}
  {onmove}
/>
