// An exercise's answer in words, for the student's progress.
import { wordsOf } from '#platform/announce.ts';
import { winner } from '#engine/playthrough.ts';
import { unwrap } from '#engine/result.ts';
import { count } from '#engine/words.ts';
import type { Reader } from '#games/reader.ts';
import type { Answer } from '#formats/progress/records.ts';
import { playthroughOf, type Match } from '#gameplay/match.ts';

/** With no words, nothing has been answered. */
export function marked(words: string | false | null | undefined, isRight: boolean): Answer {
  return words ? { outcome: isRight ? 'right' : 'tried', words } : { outcome: 'open', words: '' };
}

/** Only ever a lesson's own HTML. */
export function plain(html: string): string {
  return wordsOf(Object.assign(document.createElement('p'), { innerHTML: html }));
}

export function played(match: Match, read: Reader): Answer {
  const { position, seat, cursor } = match;
  const won = winner(unwrap(playthroughOf(match, read)));
  const ending = won === seat ? 'won' : won ? 'not won' : 'unfinished';
  return marked(
    cursor > 0 && `${position}, going ${seat}: ${ending} after ${count(cursor, 'move')}`,
    won === seat,
  );
}
