// Keeps what follows an unanswered question out of sight. It is inlined above the lesson's steps
// and hides them by a style, so that nothing is drawn and then taken away.
import { scope } from '#platform/storage/scope.ts';
import type { PlaceReached, SavedFigure, Work } from '#formats/progress/records.ts';

/**
 * Each id of the lesson in order. One that is waited for has its step, and the answer that will do.
 * In a step marked "Going further", it holds back only the rest of that step.
 */
export type Landmark = readonly [
  id: string,
  step?: string,
  awaits?: 'any' | 'right',
  isFurther?: boolean,
];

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
/** The questions that hold something back. Only the last can be outside a side road. */
let waiting: Landmark[] = [];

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

function foldAfter([id, step, , isFurther]: Landmark): string {
  return isFurther
    ? `#${id}~:not(.lesson-fold){display:none!important}#${step}>.lesson-fold{display:flex}`
    : `#${id}~*,#${step}~*,#lesson-fold+nav{display:none!important}#lesson-fold{display:flex}`;
}

/** Gives each side road that can wait a Skip of its own. */
function addFolds(): void {
  for (const step of new Set(landmarks.map(([, step, , isFurther]) => isFurther && step))) {
    if (!step) continue;
    const fold = byId('lesson-fold')?.cloneNode(true) as HTMLElement;
    fold.removeAttribute('id');
    fold.querySelector('[name=whole]')?.remove();
    fold.querySelector('span')?.replaceChildren('This step goes on when you have answered.');
    byId(step)?.append(fold);
  }
}

/** Opens the lesson up to an id, or `beyond` it. Returns whether more came into view. */
function reach(target: string | undefined, beyond = 0): boolean {
  const before = waiting.join();
  const index = landmarks.findIndex(([id]) => id === target);
  if (index >= 0) passed = Math.max(passed, index + beyond);
  const ahead = whole.checked ? [] : landmarks.slice(passed).filter(([, step]) => step);
  waiting = ahead.slice(0, ahead.findIndex(([, , , isFurther]) => !isFurther) + 1 || undefined);
  if (waiting.join() === before) return false;
  style.textContent = `@media screen{${waiting.map(foldAfter).join('')}}`;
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
addEventListener('DOMContentLoaded', addFolds);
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
  const button = (target as Element).closest<HTMLButtonElement>('.lesson-fold button');
  const sideRoad = button?.closest('.step');
  const question = sideRoad ? waiting.find(([, step]) => step === sideRoad.id) : waiting.at(-1);
  if (!button || !question) return;
  const [id, step] = question;
  if (button.name === 'whole') whole.click();
  else {
    write(SKIPPED, { at: Date.now(), state: { past: id }, opening: {} });
    reach(id, 1);
  }
  // The button has moved on or gone, so the focus goes to the first thing that has appeared.
  const next = document.querySelector<HTMLElement>(
    `#${id}~:not(script,style,.lesson-fold),#${step}~.step h2`,
  );
  next?.setAttribute('tabindex', '-1');
  next?.focus();
  byId('announcer')?.replaceChildren('The lesson goes on.');
});
