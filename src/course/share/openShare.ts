import { mount, unmount } from 'svelte';
import ShareDialog from './ShareDialog.svelte';
import type { Subject } from './subjects.ts';

export { activitySubject, gameSubject } from './subjects.ts';

export function openShare(subject: Subject): void {
  if (document.querySelector('dialog[open]')) return;
  const dialog = mount(ShareDialog, {
    target: document.body,
    props: { subject, onclose: () => void unmount(dialog) },
  });
}
