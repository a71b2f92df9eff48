import type { AstroGlobal } from 'astro';
import * as v from 'valibot';
import { exerciseContents, type Contents } from '#authoring/parts.ts';
import { placeOf, voiceOf } from '#authoring/place.ts';
import { exerciseProps, flag, notationIn, readProps } from '#authoring/props.ts';
import { BUNDLE_ROOM } from '#games/nim/capacity.ts';
import { helpIn } from './help.ts';
import { QUESTION_AIDS, type QuestionProps } from './question.ts';

/** Reads the tag of an exercise that asks about one position. */
export async function readQuestion(
  astro: Pick<AstroGlobal, 'props' | 'slots' | 'locals'>,
): Promise<{ contents: Contents; question: QuestionProps }> {
  const { id, position, aid, drill } = readProps(astro.props, {
    ...exerciseProps,
    position: notationIn(BUNDLE_ROOM),
    aid: v.optional(v.picklist(QUESTION_AIDS), 'none'),
    drill: flag,
  });
  const contents = await exerciseContents(astro.slots);
  const place = placeOf(astro.locals, id);
  const voice = voiceOf(astro.locals);
  return {
    contents,
    question: { place, help: helpIn(contents), opening: position, voice, aid, drill },
  };
}
