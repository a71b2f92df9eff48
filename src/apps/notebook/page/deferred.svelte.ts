// Slow drawing waits: for a pause in typing, or for its cell to come near the view.
import { flushSync } from 'svelte';
import type { Attachment } from 'svelte/attachments';

const PAUSE_MS = 200;

/** Follows some text once typing has paused, so that nothing slow is done at each key. */
export function settled(read: () => string): { readonly value: string } {
  let value = $state(read());
  $effect(() => {
    const latest = read();
    const timer = setTimeout(() => (value = latest), PAUSE_MS);
    return () => clearTimeout(timer);
  });
  return {
    get value() {
      return value;
    },
  };
}

/** Drawing all of a long notebook at once could freeze the page, so a cell waits for this. */
export function nearView(draw: () => void): Attachment {
  return (element) => {
    const watcher = new IntersectionObserver(
      (changes) => changes.some(({ isIntersecting }) => isIntersecting) && draw(),
      { rootMargin: '1500px' },
    );
    const drawForPrint = (): void => flushSync(draw);
    watcher.observe(element);
    addEventListener('beforeprint', drawForPrint);
    return () => {
      watcher.disconnect();
      removeEventListener('beforeprint', drawForPrint);
    };
  };
}
