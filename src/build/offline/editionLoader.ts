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

  /** Vite loads a script's styles, and preloads its imports, by links that file:// would refuse. */
  addToHead(element: Element): Element {
    element.removeAttribute('crossorigin');
    return element.matches('[rel$="preload"]') ? element : document.head.appendChild(element);
  },
};

Object.assign(window, { offlineEdition });

export {};
