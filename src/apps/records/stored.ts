// The files that have been opened here. They are in IndexedDB, since one of 5 MB would fill the
// storage that holds a student's answers.
import { scope } from '#platform/storage/scope.ts';
import type { Work } from './editor.ts';

export const EMPTY_BOARD = '(;GM[11]SZ[11])';
/** Of those with no move added. The others are all kept. */
const MOST_KEPT = 8;

export type Source = Uint8Array | string;

export interface StoredFile {
  readonly version: 1;
  readonly id: string;
  readonly title: string;
  readonly seenAt: number;
  readonly work: Work;
}

const finished = <T>(request: IDBRequest<T>): Promise<T> =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** Sources are stored apart, so that a step through a game does not write the whole file again. */
async function inStores<T>(
  use: (files: IDBObjectStore, sources: IDBObjectStore) => Promise<T>,
): Promise<T> {
  const names = ['files', 'sources'];
  const opening = indexedDB.open(`${scope()}records`);
  opening.onupgradeneeded = () => names.forEach((name) => opening.result.createObjectStore(name));
  const database = await finished(opening);
  const transaction = database.transaction(names, 'readwrite');
  // It closes when the transaction ends, and so never keeps Clear waiting.
  database.close();
  const committed = new Promise((resolve, reject) => {
    [transaction.oncomplete, transaction.onabort] = [resolve, reject];
  });
  const [result] = await Promise.all([
    use(transaction.objectStore('files'), transaction.objectStore('sources')),
    committed,
  ]);
  return result;
}

/** The latest first. A file of a later version is left alone. */
async function allIn(files: IDBObjectStore): Promise<StoredFile[]> {
  const all = await finished<StoredFile[]>(files.getAll());
  return all.filter(({ version }) => version === 1).sort((a, b) => b.seenAt - a.seenAt);
}

export const storedFiles = (): Promise<StoredFile[]> => inStores(allIn).catch(() => []);

export const sourceOf = (id: string): Promise<Source | undefined> =>
  inStores((_, sources) => finished<Source>(sources.get(id))).catch(() => undefined);

/**
 * Replaces `earlier`, unless another tab has changed its moves: then both are kept.
 * Gives all the files, with this one first, or nothing if the browser will not store it.
 */
export async function store(
  source: Source,
  title: string,
  work: Work,
  earlier?: StoredFile,
): Promise<StoredFile[] | undefined> {
  return inStores(async (files, sources) => {
    const all = await allIn(files);
    const movesOf = (file?: StoredFile): string => JSON.stringify(file?.work.edits);
    const own = all.find((file) => file.id === earlier?.id && movesOf(file) === movesOf(earlier));
    const id = own?.id ?? crypto.getRandomValues(new Uint32Array(2)).join();
    const file: StoredFile = { version: 1, id, title, seenAt: Date.now(), work };
    files.put(file, id);
    if (!own) sources.put(source, id);
    const others = all.filter((other) => other !== own);
    const spare = others.filter((other) => other.work.edits.length === 0).slice(MOST_KEPT - 1);
    for (const other of spare) [files, sources].forEach((from) => from.delete(other.id));
    return [file, ...others.filter((other) => !spare.includes(other))];
  }).catch(() => undefined);
}
