import type { Answer } from '#engine/answer.ts';
import type { Choice } from '#engine/opponents.ts';
import { adviser } from '#gameplay/adviser.ts';
import type { Move, Position } from '#engine/game.ts';
import { asking } from '#gameplay/asking.svelte.ts';
import type { Strength } from '#engine/levels.ts';

/** With no words yet, the search goes on. */
export interface Hint {
  readonly move?: Move;
  readonly words?: string;
}

interface Question {
  readonly position: Position;
  readonly seed: number;
  readonly strength: Strength;
}

/** `questionOf` gives nothing while no hint is wanted. */
export function hinting(questionOf: () => Question | undefined): () => Hint | undefined {
  const question = $derived(questionOf());
  const answer = asking<Answer>(
    (listener) => question && adviser.answer(question.position, listener),
  );
  // With no win to show, the hint is the computer's own choice, and is called no more than that.
  const wantsGuess = $derived(
    answer.result?.winningMoves.length === 0 && answer.result.outcome !== 'loss',
  );
  const guess = asking<Choice>((listener) =>
    question && wantsGuess
      ? adviser.move(question.position, 'perfect', question.seed, listener)
      : undefined,
  );

  return () => {
    if (!question) return undefined;
    const failure = answer.failure ?? guess.failure;
    if (failure || !answer.result) return failure ? { words: failure } : {};
    const { game, state } = question.position;
    const { outcome, reason, winningMoves } = answer.result;
    const why = game.howToMove ? ` ${reason}` : '';
    if (outcome === 'loss')
      return {
        words: `No move wins against best play. Keep the game long, and hope for a slip.${why}`,
      };
    const move = winningMoves[0] ?? guess.result?.move;
    if (!move) return {};
    const order = game.describe(state, move);
    if (winningMoves[0]) return { move, words: `A winning move: ${order}.${why}` };
    if (outcome === 'draw')
      return { move, words: `No move forces a win. To keep the draw, ${order}.` };
    if (outcome === 'win')
      return {
        move,
        words: `Some move wins, but none could be found. As a guess only, the computer would ${order}.`,
      };
    const caution =
      question.strength === 'limited'
        ? `No winning move could be found. ${reason} As a guess only`
        : 'No win could be proved here. As an estimate only';
    return { move, words: `${caution}, the computer would ${order}.` };
  };
}
