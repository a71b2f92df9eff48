// All that a lesson loads for progress until there is something to restore, merge or say.
import { scope } from '#platform/storage/scope.ts';
import { isInRoom } from '../temporaryAddress.ts';
import { attemptAt, exercises, listener } from './exercises.ts';
import { quickSave } from './quickSave.ts';

/** The steps, as the reader's eye comes to each. */
export interface Reading {
  readonly steps: readonly Element[];
  reach(step: Element): void;
}

export function startKeeping(): void {
  const bar = document.querySelector<HTMLElement>('[data-keeps]');
  const { keeps: page, lesson } = bar?.dataset ?? {};
  const isFramed = page === 'alone' && top !== self;
  if (!bar || !lesson || isFramed || bar.closest('[data-embedded], [data-presenting]')) return;

  let loading: Promise<void> | undefined;
  const load = (): void => {
    loading ??= import('./keeper.ts').then(
      ({ keep }) => keep(bar, lesson, reading),
      // With the network gone, saving carries on.
      () => (loading = undefined),
    );
  };

  let furthest = 0;
  const reading: Reading = {
    steps: page === 'lesson' ? [...document.querySelectorAll('.step')] : [],
    reach(step) {
      const index = this.steps.indexOf(step);
      if (index <= furthest) return;
      furthest = index;
      if (!quickSave(`place ${lesson}`, { step: step.id, at: Date.now() })) load();
    },
  };
  const observer = new IntersectionObserver(
    (entries) => entries.forEach((entry) => entry.isIntersecting && reading.reach(entry.target)),
    { rootMargin: '-35% 0px -64%' },
  );
  for (const step of reading.steps) observer.observe(step);

  listener.changed = (exercise) => {
    quickSave(`work ${lesson}/${exercise.id}`, { latest: attemptAt(exercise), others: [] });
    load();
  };
  if ([...exercises.values()].includes(true)) load();
  addEventListener('storage', load);
  const isOurs = (key: string): boolean => key.startsWith(scope()) && key.includes(` ${lesson}`);
  try {
    if (Object.keys(localStorage).some(isOurs) || isInRoom()) load();
  } catch {
    load();
  }
}
