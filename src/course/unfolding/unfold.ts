// Keeps what follows an unanswered question out of sight. It is inlined above the lesson's steps
// and hides them by a style, so that nothing is drawn and then taken away.
import { scope } from '#platform/storage/scope.ts';
import type { PlaceReached, SavedFigure, Work } from '#formats/progress/records.ts';

/** Each id of the lesson in order. One that is waited for has its step, and the answer that will do. */
export type Landmark = readonly [id: string, step?: string, awaits?: 'any' | 'right'];

const { dataset } = document.currentScript as HTMLElement;
const { lesson } = dataset;
const landmarks = JSON.parse(dataset.landmarks as string) as Landmark[];
const byId = (id: string): HTMLElement | null => document.getElementById(id);
const whole = byId('whole-lesson') as HTMLInputElement;
const style = document.head.appendChild(document.createElement('style'));
const WHOLE = 'setting whole-lesson';
/** The last skip is kept as a figure's state, so that it is exported and cleared with the rest. */
const SKIPPED = `figure ${lesson}/lesson-fold`;

/** How many landmarks are behind the reader. */
let passed = 0;
let waiting: Landmark | undefined;

// Without storage, or with a damaged record, the lesson still unfolds for this visit.
function read<Value>(name: string): Value | undefined {
  try {
    return JSON.parse(localStorage[scope() + name]).value;
  } catch {
    return undefined;
  }
}

function write(name: string, value: unknown): void {
  try {
    const key = scope() + name;
    if (JSON.parse(localStorage[key] ?? '{"version":1}').version === 1)
      localStorage[key] = JSON.stringify({ version: 1, value });
  } catch {
    // The lesson says elsewhere that nothing is being saved.
  }
}

/** Opens the lesson up to an id, or `beyond` it. Returns whether more came into view. */
function reach(target: string | undefined, beyond = 0): boolean {
  const before = waiting;
  const index = landmarks.findIndex(([id]) => id === target);
  if (index >= 0) passed = Math.max(passed, index + beyond);
  waiting = whole.checked ? undefined : landmarks.slice(passed).find(([, step]) => step);
  if (waiting === before) return false;
  style.textContent = waiting
    ? `@media screen{#${waiting[0]}~*,#${waiting[1]}~*,#lesson-fold+nav{display:none!important}#lesson-fold{display:flex}}`
    : '';
  return true;
}

/** An answer that only a person can mark counts as a right one. */
function answered(target: string, isWrong: boolean): boolean {
  const [, , awaits] = landmarks.find(([id]) => id === target) ?? [];
  return (awaits === 'any' || (awaits === 'right' && !isWrong)) && reach(target, 1);
}

function followLink(): void {
  const target = location.hash.slice(1);
  const [id, suffix] = target.split('--');
  const hasOpened = reach(id, suffix === 'after' ? 1 : 0);
  const element = byId(target);
  if (element?.matches('.formal')) element.setAttribute('open', '');
  if (hasOpened) element?.scrollIntoView();
}

whole.checked = read(WHOLE) === true;
reach(read<PlaceReached>(`place ${lesson}`)?.step);
reach((read<SavedFigure>(SKIPPED)?.state as { past?: string } | undefined)?.past, 1);
for (const [id] of landmarks) {
  const work = read<Work>(`work ${lesson}/${id}`);
  const outcome = (work?.best ?? work?.latest)?.outcome;
  if (outcome && outcome !== 'open') answered(id, outcome === 'tried');
}
followLink();
addEventListener('DOMContentLoaded', followLink);
addEventListener('hashchange', followLink);

whole.onchange = () => {
  write(WHOLE, whole.checked);
  reach(undefined);
};

addEventListener('answered', (event) => {
  const { id, verdict } = (event as CustomEvent).detail;
  if (answered(id, verdict === 'wrong')) event.preventDefault();
});

// A phrase that sets a figure does not change the address, and needs its figure in view first.
addEventListener(
  'click',
  ({ target }) =>
    reach((target as Element).closest<HTMLAnchorElement>('[data-cue]')?.hash.slice(1)),
  true,
);

addEventListener('click', ({ target }) => {
  const { name } = (target as Element).closest<HTMLButtonElement>('#lesson-fold button') ?? {};
  if (!name || !waiting) return;
  const [id, step] = waiting;
  if (name === 'whole') whole.click();
  else {
    write(SKIPPED, { at: Date.now(), state: { past: id }, opening: {} });
    reach(id, 1);
  }
  // The button has moved on or gone, so the focus goes to the first thing that has appeared.
  const next = document.querySelector<HTMLElement>(`#${id}~:not(script,style),#${step}~.step h2`);
  next?.setAttribute('tabindex', '-1');
  next?.focus();
  byId('announcer')?.replaceChildren('The lesson goes on.');
});
