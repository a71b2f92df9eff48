// Takes over from start.ts: restores a lesson's work, follows other tabs, and says what goes wrong.
import { tick } from 'svelte';
import { hush } from '#platform/announce.ts';
import { exportProgress } from '../export.ts';
import { mergeProgress } from '#formats/progress/merge.ts';
import { isInRoom } from '../temporaryAddress.ts';
import { openStore } from '../store.ts';
import { keepAnswers } from './answers.ts';
import { openBar } from './bar.ts';
import { exercises, listener } from './exercises.ts';
import { showNotes } from './notes.ts';
import { keepPlace } from './place.ts';
import type { Reading } from './start.ts';

export function keep(element: HTMLElement, lesson: string, reading: Reading): void {
  const store = openStore();
  const bar = openBar(element, exportAll);
  const answers = keepAnswers(store.work, lesson, (id, notes) => {
    showNotes(id, notes, exportAll);
    bar.warn(answers.trouble());
  });
  const place = keepPlace(store.places, lesson, reading, bar.warn);

  function exportAll(): void {
    exportProgress(mergeProgress(store.read(), { work: answers.unsaved, places: new Map() }));
  }

  // An exercise that stands alone shows what its link holds.
  const restores = element.dataset.keeps !== 'alone';
  listener.started = (exercise) => {
    if (restores) void quietly(() => answers.restore(exercise));
  };
  listener.changed = (exercise) => {
    answers.save(exercise);
    place.returnTo(exercise.id);
  };
  for (const [exercise, isChanged] of exercises) {
    if (isChanged) listener.changed(exercise);
    else listener.started(exercise);
  }

  store.watch(() => {
    for (const exercise of exercises.keys()) listener.started?.(exercise);
    if (!place.step()) bar.offer(undefined);
  });
  if (scrollY < innerHeight && !location.hash) bar.offer(place.step());
  bar.warn(answers.trouble() ?? store.trouble());
  if (isInRoom()) bar.show('room');
  if (store.unreadable().some(({ id }) => id.split('/')[0] === lesson)) bar.show('set-aside');
}

/** Old feedback is not read out as its exercise is restored, a screen ahead of the reader. */
async function quietly(restore: () => Promise<boolean>): Promise<void> {
  if (!(await restore())) return;
  await tick();
  hush();
}
