// From a link to finished sheets, as plain data. It needs the Hex solver, so it runs in a worker.
import { deal } from '#activities/worksheets.ts';
import { fail, ok, type Result } from '#engine/result.ts';
import { writeStudentLink, type SheetLink } from '#formats/worksheet/link.ts';
import type { Dealt, Topic } from '#formats/worksheet/order.ts';
import { questionFor, type Key, type Question } from './questions.ts';

/** One version. Each topic has the number of its first question. */
export type Sheet = readonly {
  readonly topic: Topic;
  readonly from: number;
  readonly questions: readonly (Omit<Question, 'key'> & { readonly key: Key | undefined })[];
}[];

export interface Made {
  readonly sheets: readonly Sheet[];
  /** These two are for a teacher only. */
  readonly seed?: number;
  readonly studentLink?: string;
}

function sheetOf(version: readonly Dealt[], withKey: boolean): Sheet {
  return version.map(({ topic, problems }, index) => ({
    topic,
    from: version.slice(0, index).flatMap((earlier) => earlier.problems).length + 1,
    questions: problems
      .map(questionFor)
      .map(({ key, ...asked }) => ({ ...asked, key: withKey ? key() : undefined })),
  }));
}

export function makeSheets(link: SheetLink): Result<Made> {
  if ('order' in link) {
    const dealt = deal(link.order);
    const sheets = dealt.map((version) => sheetOf(version, link.withKey));
    if (!link.withKey) return ok({ sheets });
    return ok({ sheets, seed: link.order.seed, studentLink: writeStudentLink(dealt) });
  }
  try {
    return ok({ sheets: link.questions.map((version) => sheetOf(version, false)) });
  } catch {
    return fail('This link could not be opened. One of its questions is damaged.');
  }
}
