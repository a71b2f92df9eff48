// Saves and restores one lesson's figures and exercises.
import { mergeWork, withAttempt, type SavedFigure, type Work } from '#formats/progress/records.ts';
import { COULD_NOT_LOAD } from '#games/onPage.ts';
import type { Store } from '../store.ts';
import { isSame, type Figure } from './figures.ts';

/** What to tell the student beside an exercise. */
export interface Notes {
  readonly work: Work | undefined;
  /** Why the stored answer is not on show: the exercise has been edited, or shows a link's. */
  readonly hidden?: 'edited' | 'linked' | undefined;
  /** Why the answer is not saved. */
  readonly trouble?: string | undefined;
}

export interface Saver {
  /** What the storage has refused, which is still there to export. */
  readonly unsaved: { work: Map<string, Work>; figures: Map<string, SavedFigure> };
  trouble(): string | undefined;
  /**
   * Brings the figure into line with what is stored, and returns whether that may have changed it.
   * `afresh` says that it has just started, or has just opened a link.
   */
  restore(figure: Figure, afresh?: boolean): Promise<boolean>;
  /** With `keepsOld`, the answer that is replaced joins the earlier ones. */
  save(figure: Figure, keepsOld?: boolean): void;
  /** Tries again to store what was refused. */
  retry(): void;
}

/** Only shared fields count, so that a kind of figure can gain one. */
function opensTheSame(figure: Figure, before: object): boolean {
  const was = new Map(Object.entries(Object(figure.upgrade(before))));
  return Object.entries(figure.opening).every(
    ([name, value]) => !was.has(name) || isSame(was.get(name), value),
  );
}

const stampOf = (saved: SavedFigure | undefined): string => JSON.stringify(saved?.state ?? null);

export function createSaver(
  store: Store,
  lesson: string,
  onnotes: (id: string, notes: Notes) => void,
): Saver {
  const unsaved: Saver['unsaved'] = { work: new Map(), figures: new Map() };
  /** The stored state that each figure was last told of, and why it is not on show. */
  const known = new Map<string, { stamp: string; hidden?: Notes['hidden'] }>();
  let trouble: string | undefined;
  const keyOf = (id: string): string => `${lesson}/${id}`;

  function writeWork(key: string, work: Work): void {
    const written = store.work.write(key, work);
    if (written.ok) unsaved.work.delete(key);
    else unsaved.work.set(key, work);
    if (!written.ok) trouble = written.error;
    onnotes(key.slice(lesson.length + 1), { work, trouble: written.ok ? undefined : trouble });
  }

  function writeFigure(key: string, saved: SavedFigure): void {
    const written = store.figures.write(key, saved);
    if (written.ok) unsaved.figures.delete(key);
    else unsaved.figures.set(key, saved);
    if (!written.ok) trouble = written.error;
  }

  function retry(): void {
    for (const [key, saved] of [...unsaved.figures]) writeFigure(key, saved);
    // Another tab may have answered too.
    for (const [key, work] of [...unsaved.work]) {
      writeWork(key, mergeWork(work, store.work.read(key) ?? work));
    }
  }

  return {
    unsaved,
    retry,
    trouble: () => (unsaved.work.size + unsaved.figures.size > 0 ? trouble : undefined),

    async restore(figure, afresh = false) {
      const { id, answer } = figure;
      const key = keyOf(id);
      if (afresh) known.delete(id);
      if (unsaved.work.has(key) || unsaved.figures.has(key)) return false;
      const work = answer && store.work.read(key);
      const saved = answer ? work?.latest : store.figures.read(key);
      const stamp = stampOf(saved);
      const isNews = stamp !== (known.get(id)?.stamp ?? stampOf(undefined));
      if ((saved?.at ?? 0) < figure.linkedAt) {
        const isOnShow = !work || work.latest.words === answer?.().words;
        known.set(id, { stamp, hidden: isOnShow ? undefined : 'linked' });
      } else if (isNews) {
        const before = figure.state();
        const read =
          saved && opensTheSame(figure, saved.opening) && (await figure.read(saved.state));
        const isOffline = read && !read.ok && read.error === COULD_NOT_LOAD;
        if (isOffline || figure.state() !== before) return false;
        if (read && read.ok) figure.show(read.value);
        // A state can fit the schema and mean something else, as when options have been shuffled.
        const isShown = read && read.ok && answer?.().words === work?.latest.words;
        if (!isShown) figure.show(figure.opening);
        known.set(id, { stamp, hidden: saved && !isShown ? 'edited' : undefined });
      }
      if (answer) onnotes(id, { work, hidden: known.get(id)?.hidden });
      return isNews;
    },

    save({ id, opening, state, answer }, keepsOld = false) {
      const key = keyOf(id);
      const saved = { at: Date.now(), state: state(), opening };
      const { stamp, hidden } = known.get(id) ?? {};
      known.set(id, { stamp: stampOf(saved) });
      if (answer) {
        const before = unsaved.work.get(key) ?? store.work.read(key);
        const wasSeen = !keepsOld && !hidden && stamp === stampOf(before?.latest);
        writeWork(key, withAttempt(before, { ...answer(), ...saved }, wasSeen));
      } else writeFigure(key, saved);
      if (!unsaved.work.has(key) && !unsaved.figures.has(key)) retry();
    },
  };
}
