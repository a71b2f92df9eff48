// The edition of the built site that runs from file://. It knows no particular page or script.
import { build } from 'esbuild';
import { createHash } from 'node:crypto';
import { basename, extname, join } from 'node:path';
import { mapAddresses, withIndexPage } from '#platform/address.ts';
import { HASHED_FOLDER, MANIFEST, NOT_FOUND_PAGE, REGISTRATION } from '#platform/offlineNames.ts';
import { rootFrom } from '../relocate.ts';

export type Files = Map<string, Buffer>;

const LOADER = 'offline-edition.js';
const REFUSED_LINK = /<link rel="(preload|modulepreload|manifest)"[^>]*>/g;
const MODULE_SCRIPT = /<script type="module" src="([^"]+)"><\/script>/g;
/** Astro repeats these in hundreds of pages, so all but the short ones become files. */
const INLINE = /<(script|style)>(.*?)<\/\1>/gs;
const SHORT = 600;

interface Module {
  readonly code: string;
  readonly imports: readonly string[];
}

/** `loader` is the code of editionLoader.ts. */
export async function offlineEdition(folder: string, site: Files, loader: string): Promise<Files> {
  const isModule = (file: string): boolean =>
    file.startsWith(HASHED_FOLDER) && file.endsWith('.js');
  const modules = await standaloneModules(folder, [...site.keys()].filter(isModule));

  const edition: Files = new Map();
  const addAsset = (name: string, text: string): void =>
    void edition.set(HASHED_FOLDER + name, Buffer.from(text));
  addAsset(LOADER, loader);
  for (const [name, { code }] of modules) {
    addAsset(name, `offlineEdition.add(${JSON.stringify(name)},${JSON.stringify(code)})`);
  }
  for (const [file, content] of site) {
    if (isModule(file) || file === NOT_FOUND_PAGE || file === MANIFEST) continue;
    if (extname(file) === '.html') {
      const assets = rootFrom(file) + HASHED_FOLDER;
      const page = withoutRepeats(forFiles(String(content)), assets, addAsset);
      edition.set(file, Buffer.from(withModules(page, assets, modules)));
    } else if (extname(file) === '.css') {
      // With no preloading, an optional font would always come too late.
      const styles = String(content).replaceAll('font-display:optional', 'font-display:block');
      edition.set(file, Buffer.from(styles));
    } else {
      edition.set(file, content);
    }
  }
  return edition;
}

/** A module in a data: address has no folder, so it is bundled again to call others by name. */
async function standaloneModules(folder: string, files: string[]): Promise<Map<string, Module>> {
  const { outputFiles, metafile } = await build({
    absWorkingDir: folder,
    entryPoints: files.map((file) => join(folder, file)),
    outdir: '.',
    bundle: true,
    format: 'esm',
    minifyWhitespace: true,
    metafile: true,
    write: false,
    allowOverwrite: true,
    define: {
      'import.meta.url': 'offlineEdition.assets',
      'document.head.appendChild': 'offlineEdition.addToHead',
    },
    plugins: [
      {
        name: 'bare-imports',
        setup: ({ onResolve }) =>
          onResolve({ filter: /^\.\// }, ({ path }) => ({ path: basename(path), external: true })),
      },
    ],
  });
  return new Map(
    outputFiles.map(({ path, text }) => {
      const imports = metafile.outputs[basename(path)]?.imports.map((found) => found.path) ?? [];
      return [basename(path), { code: text, imports }];
    }),
  );
}

function forFiles(html: string): string {
  const page = html
    .replace('<html', '<html data-offline-edition')
    .replace(`<script>${REGISTRATION}</script>`, '')
    .replace(REFUSED_LINK, '');
  return (
    mapAddresses(page, (address) => (address.startsWith('.') ? withIndexPage(address) : address))
      // This one names the site's folder, from which the scripts make their own links.
      .replace(/(<link rel="home" href="[./]+)index\.html/, '$1')
  );
}

function withoutRepeats(
  html: string,
  assets: string,
  addAsset: (name: string, text: string) => void,
): string {
  return html.replace(INLINE, (whole, tag: string, text: string) => {
    // An address in a style is relative to the page that holds it.
    if (text.length < SHORT || /url\(["']?\./.test(text)) return whole;
    const hash = createHash('sha256').update(text).digest('hex').slice(0, 12);
    const name = `inline.${hash}.${tag === 'style' ? 'css' : 'js'}`;
    addAsset(name, text);
    return tag === 'style'
      ? `<link rel="stylesheet" href="${assets}${name}">`
      : `<script src="${assets}${name}"></script>`;
  });
}

/** A page carries each module that it could come to import, and no other. */
function withModules(html: string, assets: string, modules: ReadonlyMap<string, Module>): string {
  const needed = new Set<string>();
  const page = mapAddresses(html, (address) => {
    const name = basename(address);
    if (address !== assets + name || !modules.has(name)) return address;
    needed.add(name);
    return name;
  }).replace(MODULE_SCRIPT, '<script type="module">import"$1"</script>');
  for (const name of needed) for (const next of modules.get(name)?.imports ?? []) needed.add(next);
  if (needed.size === 0) return page;

  const scripts = [LOADER, ...needed].map((name) => `<script src="${assets}${name}"></script>`);
  // The import map must come before any module.
  return page.replace('</title>', `$&${scripts.join('')}<script>offlineEdition.start()</script>`);
}
