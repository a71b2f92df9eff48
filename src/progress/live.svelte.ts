// What is stored, for the pages that show it. It follows other tabs.
import { onMount } from 'svelte';
import type { Progress } from '#formats/progress/records.ts';
import { openStore, watchStorage, type Store } from './store.ts';

let store: Store | undefined;
let progress = $state.raw<Progress>();

function refresh(): void {
  progress = store?.read();
}

/** `value` is missing at build time, and until the first component that asks has started. */
export function liveProgress(): { readonly value: Progress | undefined; refresh(): void } {
  onMount(() => {
    if (store) return;
    store = openStore();
    watchStorage(refresh);
    refresh();
  });
  return {
    get value() {
      return progress;
    },
    refresh,
  };
}
