// Joins the open notebook to the reader's library and to the address bar.
import { announce } from '#platform/announce.ts';
import { siteStorage, type Unreadable } from '#platform/storage/collection.ts';
import { createKeeper, type Open } from '../keeping/keeper.ts';
import { readLink } from '#formats/notebook/link.ts';
import { example, starters } from '#course/starterNotebooks.ts';
import { titleOf, type Notebook } from '#formats/notebook/notebook.ts';
import type { Sheet } from './sheet.svelte.ts';

const COPIED =
  'Another tab changed this notebook at the same time. Both versions are kept, and this one is now a copy.';
const DELETED = 'Another tab deleted this notebook. If you change it here, it will be kept again.';

/** Plain HTTP has no randomUUID. */
const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join('-');

export class Desk {
  open = $state.raw<Open>();
  library = $state.raw<readonly Open[]>([]);
  unreadable = $state.raw<readonly Unreadable[]>([]);
  /** Why the work is not being saved. */
  trouble = $state<string>();
  notice = $state.raw<{ text: string; isFault?: boolean; undo?: () => void }>();

  readonly keeper = createKeeper(siteStorage(), newId, Date.now);
  readonly #sheet: Sheet;
  readonly #onleave: () => void;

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
    this.keeper.adopt(notebook, isForeign);
    this.#show();
  }

  reopen(id: string | undefined, keepsAddress = false): void {
    if (!this.keeper.reopen(id)) this.keeper.adopt(example, false);
    this.#show(keepsAddress);
  }

  save(): void {
    const wasDeleted = this.notice?.text === DELETED;
    if (this.keeper.save(this.#sheet) === 'copied') return this.#becomeCopy();
    // Reading the whole library at each key would be slow.
    const open = (this.open = this.keeper.current() as Open);
    this.library = [open, ...this.library.filter(({ id }) => id !== open.id)];
    this.trouble = this.keeper.trouble();
    if (wasDeleted) this.notice = undefined;
    return undefined;
  }

  trust(): void {
    this.keeper.trust();
    this.open = this.keeper.current();
  }

  remove(): void {
    const { id, kept } = this.open as Open;
    const restore = this.keeper.remove(id);
    this.reopen(undefined);
    const undo = (): void => {
      restore();
      this.#show();
    };
    this.notice = { text: `“${titleOf(kept)}” is deleted.`, undo };
  }

  hear(): void {
    const news = this.keeper.hear();
    if (news === 'copied') return this.#becomeCopy();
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
    this.#sheet.replace((this.open as Open).kept);
    this.notice = undefined;
    // Where nothing can be stored, a link is the only way back to what it held.
    if (!keepsAddress && !this.trouble) this.#mark();
  }

  /** A reload then finds this notebook, and does not open a link a second time. */
  #mark(): void {
    history.replaceState({ notebook: this.open?.id }, '', location.href.replace(/#.*/, ''));
  }

  #refresh(): void {
    this.open = this.keeper.current();
    this.library = this.keeper.list();
    this.unreadable = this.keeper.unreadable();
    this.trouble = this.keeper.trouble();
  }
}
