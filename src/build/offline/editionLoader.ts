// The first script of each page in the edition for a memory stick. A browser loads no module
// from file://, so each comes as text in a classic script, and an import map gives it its name.

const assets = new URL('.', (document.currentScript as HTMLScriptElement).src).href;
const imports: Record<string, string> = {};

const offlineEdition = {
  assets,

  add(name: string, code: string): void {
    const named = `${code}\n//# sourceURL=${name}`;
    imports[name] = `data:text/javascript;charset=utf-8,${encodeURIComponent(named)}`;
  },

  start(): void {
    const map = document.createElement('script');
    map.type = 'importmap';
    map.textContent = JSON.stringify({ imports });
    document.currentScript?.after(map);
  },

  /** Stands in for the bundler's preloading, whose requests file:// would refuse. */
  preload(files: readonly string[]): [] {
    for (const file of files.filter((name) => name.endsWith('.css'))) {
      const { href } = new URL(file, assets);
      if ([...document.querySelectorAll('link')].some((link) => link.href === href)) continue;
      document.head.append(
        Object.assign(document.createElement('link'), { rel: 'stylesheet', href }),
      );
    }
    return [];
  },
};

Object.assign(window, { offlineEdition });

export {};
