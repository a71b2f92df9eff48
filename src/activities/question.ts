// What the exercises that ask about one position share.
import * as v from 'valibot';
import { chance } from '#platform/chance.ts';
import { formatPosition } from '#engine/game.ts';
import type { Place } from '#authoring/place.ts';
import { maybeMatch, notationFitting, numberBetween } from '#figures/schemas.ts';
import { freshPosition } from '#games/nim/drills.ts';
import { AIDS, BUNDLE_ROOM, pilePosition } from '#games/nim/capacity.ts';
import type { Voice } from '#games/nim/voice.ts';
import type { Match } from '#gameplay/match.ts';
import type { Help } from './help.ts';

export const QUESTION_AIDS = [...AIDS, 'blank'] as const;
export type QuestionAid = (typeof QUESTION_AIDS)[number];

export interface QuestionProps {
  readonly place: Place;
  readonly help: Help;
  readonly opening: string;
  readonly voice: Voice;
  readonly aid: QuestionAid;
  readonly drill: boolean;
}

export interface QuestionState {
  readonly position: string;
  /** The reader's answer, in the exercise's own words. */
  readonly given: string | null;
  readonly working: readonly number[];
  readonly match: Match | null;
}

export function questionSchema(
  isAnswer: (given: string, position: string) => boolean,
): v.GenericSchema<QuestionState> {
  return v.pipe(
    v.object({
      position: notationFitting(BUNDLE_ROOM),
      given: v.nullable(v.string()),
      working: v.array(numberBetween(0, BUNDLE_ROOM.size)),
      match: maybeMatch,
    }) as v.GenericSchema<QuestionState>,
    v.check(({ given, position }) => given === null || isAnswer(given, position)),
  );
}

export function asked(position: string): QuestionState {
  return { position, given: null, working: [], match: null };
}

export function another(opening: string, current: string): QuestionState {
  const fresh = freshPosition(pilePosition(opening), pilePosition(current).state, chance());
  return asked(formatPosition(fresh));
}
