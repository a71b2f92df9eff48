// Joins the open notebook to the reader's library and to the address bar.
import { announce } from '#platform/announce.ts';
import { isPersistent, siteStorage } from '#platform/storage/collection.ts';
import { createNotebookStore, type Open } from '../store.ts';
import { readLink } from '../links.ts';
import { example, starters } from '#course/starterNotebooks.ts';
import { titleOf, type Notebook } from '#formats/notebook/notebook.ts';
import type { Sheet } from './sheet.svelte.ts';

const COPIED =
  'Another tab changed this notebook at the same time. Both versions are kept, and this one is now a copy.';
const DELETED = 'Another tab deleted this notebook. If you change it here, it will be kept again.';

/** Plain HTTP has no randomUUID. */
const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join('-');

export class Session {
  open = $state.raw<Open>();
  library = $state.raw<readonly Open[]>([]);
  unreadable = $state(0);
  /** Why the work is not being saved. */
  trouble = $state<string>();
  notice = $state.raw<{ text: string; isFault?: boolean }>();
  /** Every notebook deleted in this visit, with the way to bring it back. */
  deleted = $state.raw<readonly { title: string; restore: () => void }[]>([]);
  /** Whether the browser has refused to promise that it keeps what is stored. */
  mayBeDeleted = $state(false);

  readonly store = createNotebookStore(siteStorage(), newId, Date.now);
  readonly #sheet: Sheet;
  readonly #onleave: () => void;
  #hasAskedToPersist = false;

  constructor(sheet: Sheet, onleave: () => void) {
    this.#sheet = sheet;
    this.#onleave = onleave;
  }

  /** Opens what the address asks for, or else what this tab, or any, last had open. */
  followAddress(): void {
    const linked = readLink(location.hash, starters);
    if (linked?.ok) return this.adopt(linked.value.notebook, linked.value.isForeign);
    const wanted: string | undefined = history.state?.notebook;
    if (!this.open || (wanted && wanted !== this.open.id)) this.reopen(wanted, !!linked);
    if (linked) this.refuse(`This link could not be opened. ${linked.error}`);
    return undefined;
  }

  adopt(notebook: Notebook, isForeign = false): void {
    this.store.adopt(notebook, isForeign);
    this.#show();
  }

  reopen(id: string | undefined, keepsAddress = false): void {
    if (!this.store.reopen(id)) this.store.adopt(example, false);
    this.#show(keepsAddress);
  }

  save(): void {
    if (!this.#hasAskedToPersist)
      void isPersistent('persist').then((is) => (this.mayBeDeleted = !is));
    this.#hasAskedToPersist = true;
    const wasDeleted = this.notice?.text === DELETED;
    if (this.store.save(this.#sheet) === 'copied') return this.#becomeCopy();
    // Reading the whole library at each key would be slow.
    const open = (this.open = this.store.current() as Open);
    this.library = [open, ...this.library.filter(({ id }) => id !== open.id)];
    this.trouble = this.store.trouble();
    if (wasDeleted) this.notice = undefined;
    return undefined;
  }

  trust(): void {
    this.store.trust();
    this.open = this.store.current();
  }

  remove(): void {
    const { id, kept } = this.open as Open;
    const restore = this.store.remove(id);
    this.reopen(undefined);
    this.deleted = [...this.deleted, { title: titleOf(kept), restore }];
  }

  bringBack(wanted: Session['deleted'][number]): void {
    this.deleted = this.deleted.filter((other) => other !== wanted);
    wanted.restore();
    this.#show();
  }

  hear(): void {
    const news = this.store.hear();
    if (news === 'copied') return this.#becomeCopy();
    this.store.retry();
    this.#refresh();
    if (news === 'changed') this.#sheet.update((this.open as Open).kept);
    if (news === 'deleted') this.notice = { text: DELETED };
    return undefined;
  }

  refuse(text: string): void {
    this.notice = { text, isFault: true };
    announce(text);
  }

  #becomeCopy(): void {
    this.#refresh();
    this.#sheet.title = (this.open as Open).kept.title;
    this.#mark();
    this.notice = { text: COPIED };
  }

  #show(keepsAddress = false): void {
    this.#onleave();
    this.#refresh();
    this.#sheet.replace((this.open as Open).kept, this.store.runs());
    this.notice = undefined;
    // Where nothing can be stored, a link is the only way back to what it held.
    if (!keepsAddress && !this.trouble) this.#mark();
  }

  /** A reload then finds this notebook, and does not open a link a second time. */
  #mark(): void {
    history.replaceState({ notebook: this.open?.id }, '', location.href.replace(/#.*/, ''));
  }

  #refresh(): void {
    this.open = this.store.current();
    this.library = this.store.list();
    this.unreadable = this.store.unreadable().length;
    this.trouble = this.store.trouble();
  }
}
