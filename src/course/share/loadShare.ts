type Sharing = typeof import('./openShare.ts');

/** Loads the share panel on first use, so that it costs a page nothing until then. */
export function withSharing(use: (sharing: Sharing) => void): void {
  import('./openShare.ts').then(use, () =>
    alert('The share panel could not be loaded. Reload the page and try again.'),
  );
}
