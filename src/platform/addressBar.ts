/** Browsers refuse an address that changes at the rate of a held key. */
const QUIET_MS = 150;

export interface AddressBar {
  /** Makes an entry that Back returns from. */
  push(fragment: string): void;
  replace(fragment: string): void;
  /** Drops a change that is waiting, which belongs to the entry just left. */
  forget(): void;
}

export function addressBar(): AddressBar {
  let waiting: string | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function flush(): void {
    clearTimeout(timer);
    timer = waiting === undefined ? undefined : setTimeout(flush, QUIET_MS);
    if (waiting !== undefined) history.replaceState(null, '', `#${waiting}`);
    waiting = undefined;
  }

  return {
    push(fragment) {
      flush();
      history.pushState(null, '', `#${fragment}`);
    },
    replace(fragment) {
      waiting = fragment;
      if (!timer) flush();
    },
    forget: () => (waiting = undefined),
  };
}
