// Reads what an author wrote in an exercise's tag, when the site is built.
import type { AstroGlobal } from 'astro';
import { parse } from 'node-html-parser';
import * as v from 'valibot';
import { expertOutcome, isExpertPerfect } from '#advice/experts.ts';
import {
  buttonText,
  exerciseContents,
  inline,
  named,
  whyOf,
  type Contents,
  type Part,
  type PartName,
} from '#authoring/parts.ts';
import { hasMetValues, placeOf, voiceOf } from '#authoring/place.ts';
import { exerciseProps, flag, positions, readProps, refuse } from '#authoring/props.ts';
import { STANDARD_BUDGET } from '#engine/answer.ts';
import { formatPosition, type Position } from '#engine/game.ts';
import { newMatch, type Match } from '#gameplay/match.ts';
import { wordOf, type Coach, type Commentary } from '#games/definition.ts';
import type { ViewProps } from './activity.ts';
import {
  AIDS,
  canStandIn,
  solved,
  type Coaching,
  type PositionQuestion,
  type Solved,
} from './positions.ts';
import { generalCommentary, solve } from './solve.ts';

type Tag = Pick<AstroGlobal, 'props' | 'slots' | 'locals'>;
type Framed = Omit<ViewProps<unknown>, 'question'> & { contents: Contents };

const COACHES = import.meta.glob<Coach>('../games/*/coach.ts', { eager: true, import: 'coach' });
const MOST_MOVES = 200;

/** `parts` are those that it takes besides a hint and a solution, and `shows` the games it draws. */
export async function readExercise(
  { props, slots, locals }: Tag,
  { parts = [], shows = [] }: { parts?: PartName[]; shows?: readonly Position[] } = {},
): Promise<Framed> {
  const contents = await exerciseContents(slots, parts);
  const joined = (name: PartName): string => named(contents, name).map(inline).join('<br>');
  const help = { hint: joined('Hint'), solution: joined('Solution') };
  return { place: placeOf(locals, String(props.id), ...shows), contents, help };
}

/** An option as it is shown, its reason, and its plain words for a student's progress. */
export function readOption(part: Part): { html: string; why: string; words: string } {
  const html = buttonText(part);
  const spoken = parse(html);
  for (const copy of spoken.querySelectorAll('[aria-hidden], annotation, .gloss')) copy.remove();
  // Otherwise 2³ would be 23.
  for (const power of spoken.querySelectorAll('msup > :last-child')) power.prepend('^');
  return { html, why: whyOf(part), words: spoken.text.replace(/\s+/g, ' ').trim() };
}

/** What a <Slip> says, whether or not that is wrapped in a <Why>. */
export const readReason = (slip: Part): string => inline(slip) || whyOf(slip);

/** A game in which the reader has the seat with this fate. Where it is a draw, the winner is second. */
export function matchTo(fate: 'win' | 'lose', at: string, position: Position): Match {
  const { outcome, reason } = expertOutcome(position, STANDARD_BUDGET);
  if (outcome === 'unknown')
    refuse(at, `The winner of “${formatPosition(position)}” is unknown. ${reason}`);
  if (position.game.ending(position.state)) refuse(at, 'This game is already over.');
  const seat = (outcome === 'win') === (fate === 'win') ? 'first' : 'second';
  return newMatch(position, { seat });
}

/** Checks that positions can be set, and finds the words for them: their game's own, if it has any. */
export function coachingFor(
  { props, locals }: Tag,
  starts: readonly Position[],
  use: keyof Coach['limits'],
): { coaching: Coaching; words: Commentary } {
  const at = String(props.at);
  const [folder, ...others] = new Set(starts.map(({ game }) => wordOf(game)));
  const coach = others.length === 0 ? COACHES[`../games/${folder}/coach.ts`] : undefined;
  const limit = coach?.limits[use];
  const coaching = { coach: coach && folder, limit, voice: voiceOf(locals) };
  for (const start of starts) {
    const { game, state } = start;
    if (game.ending(state)) refuse(at, 'This game is already over.');
    if (limit && !canStandIn(start, coaching))
      refuse(at, `This exercise has room for ${limit.piles} piles of up to ${limit.size}.`);
    if (!limit && (!isExpertPerfect(start) || game.countMoves(state) > MOST_MOVES))
      refuse(at, 'This position is too large to be sure of solving.');
    if (expertOutcome(start, STANDARD_BUDGET).outcome === 'draw')
      refuse(at, 'This position is a draw, so nobody can force a win.');
  }
  return { coaching, words: coach ?? generalCommentary(hasMetValues(locals)) };
}

/** For a tag whose positions are separated by "|". */
export async function readPositionExercise(
  tag: Tag,
  asksFor: 'winner' | 'move',
): Promise<Framed & { question: PositionQuestion }> {
  const { at, position, aid, drill } = readProps(tag.props, {
    ...exerciseProps,
    position: positions,
    aid: v.optional(v.picklist(AIDS), 'none'),
    drill: flag,
  });
  const { coaching, words } = coachingFor(tag, position, 'question');
  if (!coaching.coach && (drill || aid !== 'none'))
    refuse(at, 'This game has no drill and no aid. For practice, separate positions by "|".');
  if (new Set(position.map(formatPosition)).size < position.length)
    refuse(at, 'The same position is given twice.');
  const rounds = position.map((start) => {
    const moves = asksFor === 'move' ? start.game.moves(start.state) : [];
    return solved(start, solve(start).winningMoves, words, coaching.voice, moves);
  }) as [Solved, ...Solved[]];
  const question = { ...coaching, rounds, aid, drill: drill || rounds.length > 1 };
  return { ...(await readExercise(tag, { shows: position })), question };
}
