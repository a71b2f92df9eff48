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
