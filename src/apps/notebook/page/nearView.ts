import { flushSync } from 'svelte';
import type { Attachment } from 'svelte/attachments';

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
