// Takes over from start.ts: restores a lesson's work, follows other tabs, and says what goes wrong.
import { tick } from 'svelte';
import { announce, hush } from '#platform/announce.ts';
import { isPersistent, storageTrouble } from '#platform/storage/collection.ts';
import { isTemporaryAddress } from '#platform/storage/scope.ts';
import type { Attempt } from '#formats/progress/records.ts';
import { shownAttempt } from '../standing.ts';
import { openStore, watchStorage } from '../store.ts';
import { changed, figures, listener, type Figure } from './figures.ts';
import { createSaver, type Notes } from './saver.ts';

/** The student's words only ever go in as text. */
function element(name: string, className: string, ...children: (Node | string)[]): HTMLElement {
  const made = Object.assign(document.createElement(name), { className });
  made.append(...children);
  return made;
}

const button = (words: string, onclick: () => void): HTMLElement =>
  Object.assign(element('button', 'as-link', words), { onclick });

/** `bar` holds the lines of SavingNotices.astro. Returns the way to save the place reached. */
export function takeOver(bar: HTMLElement, lesson: string): (step: string) => void {
  const store = openStore();
  const saver = createSaver(store, lesson, showNotes);
  const [mayBeDeleted, carryOn] = ['.may-be-deleted', '.carry-on'].map(
    (name) => bar.querySelector(name) as HTMLElement,
  ) as [HTMLElement, HTMLElement];
  let persistence: Promise<boolean> | undefined;
  let isExported = false;

  function showLine(line: Element | null, words: string | undefined): void {
    line?.toggleAttribute('hidden', words === undefined);
    line?.querySelector('.blank')?.replaceChildren(words ?? '');
  }

  function warn(trouble = saver.trouble()): void {
    const line = bar.querySelector<HTMLElement>('.unsaved');
    if (trouble && line?.hidden) announce(`Nothing is being saved. ${trouble}`);
    showLine(line, trouble);
  }

  function exportAll(): void {
    store.export(saver.unsaved);
    isExported = true;
  }

  async function goBackTo(id: string, { state }: Attempt): Promise<void> {
    const figure = figures.get(id) as Figure;
    const read = await figure.read(state);
    if (!read.ok) return;
    figure.show(read.value);
    saver.save(figure, true);
    document.querySelector<HTMLElement>(`#${id} textarea`)?.focus();
  }

  function linesFor(id: string, { work, hidden, trouble }: Notes): HTMLElement[] {
    if (!work) return [];
    const { latest, others } = work;
    const version = (attempt: Attempt): HTMLElement[] => [
      element('q', '', attempt.words),
      button('Carry on with this version', () => void goBackTo(id, attempt)),
    ];
    const lines: HTMLElement[] = [];
    if (trouble) {
      const wayOut = button('Export your work as a file', exportAll);
      lines.push(element('p', 'warning', `Nothing is being saved. ${trouble} `, wayOut));
    } else if (hidden === 'edited' && latest.outcome !== 'open') {
      const words = 'This exercise has changed since you answered it. Your answer is still kept:';
      lines.push(element('p', '', words, element('q', '', latest.words)));
    } else if (latest.outcome === 'written') {
      const linked = ['The box shows what the link holds. Your own answer is kept:'];
      const words = hidden ? [...linked, ...version(latest)] : ['Saved on this device.'];
      lines.push(element('p', '', ...words));
    }
    const versions = others.filter(({ outcome }) => outcome === 'written').flatMap(version);
    const summary = element('summary', '', 'You also wrote this, elsewhere or earlier');
    return versions.length > 0 ? [...lines, element('details', '', summary, ...versions)] : lines;
  }

  /** The small print under an exercise. */
  function showNotes(id: string, notes: Notes): void {
    const frame = document.getElementById(id);
    frame?.classList.toggle('solved', shownAttempt(notes.work)?.outcome === 'right');
    const old = frame?.querySelector('.kept');
    const fresh = element('div', 'kept label live-only', ...linesFor(id, notes));
    // Left alone, a version that the student has opened to copy from stays open.
    if (fresh.textContent === (old?.textContent ?? '')) return;
    old?.remove();
    if (fresh.textContent) frame?.querySelector('.card')?.append(fresh);
  }

  function savePlace(step: string): void {
    const written = store.places.write(lesson, { step, at: Date.now() });
    if (!written.ok) warn(written.error);
  }

  function offerPlace(): void {
    const step = document.getElementById(store.places.read(lesson)?.step ?? '');
    const isOffered = step?.matches('.step ~ .step:not(#sources)');
    showLine(carryOn, isOffered ? step?.querySelector('h2 a')?.textContent : undefined);
    carryOn.setAttribute('href', `#${step?.id ?? ''}`);
  }

  /** Asked at the first answer, since a browser may put the question to the student. */
  async function askToPersist(): Promise<void> {
    if (await (persistence ??= isPersistent('persist'))) return;
    // It stands at the lesson's end, which is where a student leaves.
    if (mayBeDeleted.parentElement === bar) bar.parentElement?.append(mayBeDeleted);
    mayBeDeleted.hidden = isTemporaryAddress() || saver.trouble() !== undefined;
  }

  async function restore(figure: Figure, afresh: boolean): Promise<void> {
    if (!(await saver.restore(figure, afresh))) return;
    // Old feedback is not read out as its exercise is restored, a screen ahead of the reader.
    await tick();
    hush();
  }

  const isLesson = bar.dataset.keeps === 'lesson';
  listener.started = (figure) => void restore(figure, true);
  listener.changed = (figure) => {
    saver.save(figure);
    isExported = false;
    warn();
    if (!figure.answer) return;
    void askToPersist();
    const step = document.getElementById(figure.id)?.closest('.step')?.id;
    if (isLesson && step && step !== store.places.read(lesson)?.step) savePlace(step);
  };
  if (isLesson && scrollY < innerHeight && !location.hash) offerPlace();
  for (const figure of figures.values()) {
    listener[changed.has(figure) ? 'changed' : 'started']?.(figure);
  }

  function retry(): void {
    saver.retry();
    warn(saver.trouble() ?? storageTrouble());
  }

  watchStorage(() => {
    retry();
    figures.forEach((figure) => void restore(figure, false));
    if (!carryOn.hidden) offerPlace();
  });
  addEventListener('focus', () => saver.trouble() && retry());
  addEventListener('beforeunload', (event) => {
    saver.retry();
    if (saver.trouble() && !isExported) event.preventDefault();
  });
  for (const wayOut of bar.querySelectorAll('button')) wayOut.onclick = exportAll;
  warn(saver.trouble() ?? storageTrouble());
  if (isTemporaryAddress()) showLine(bar.querySelector('.room'), '');
  if (store.unreadable().some(({ id }) => id.split('/')[0] === lesson)) {
    showLine(bar.querySelector('.set-aside'), '');
  }
  return savePlace;
}
