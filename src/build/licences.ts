// Writes the notices that the bundled libraries and fonts require, from the packages themselves.
import type { AstroIntegration } from 'astro';
import { build } from 'esbuild';
import { readFileSync, writeFileSync } from 'node:fs';
import license, { type Dependency } from 'rollup-plugin-license';
import type { Plugin } from 'vite';
import { routes } from '#platform/address.ts';

/** In no bundle: the fonts, the islands' inline loader, and the kernels' runtime. */
const UNBUNDLED = [
  '@fontsource-variable/source-sans-3',
  '@fontsource-variable/source-serif-4',
  'astro',
  'assemblyscript',
].map((name) => `node_modules/${name}/package.json`);
const BUNDLED_BY_ESBUILD = ['src/cli/main.ts', 'src/apps/notebook/sandbox/worker.ts'];

/** The fonts' own notices, which their packages' licence files leave out. */
const FONTS = `These fonts are under the SIL Open Font License 1.1, which is given in full below.

Source Sans 3: © 2023 Adobe (http://www.adobe.com/), with Reserved Font Name ‘Source’.
Source Serif 4: © 2014 - 2021 Adobe Systems Incorporated (http://www.adobe.com/), with Reserved
Font Name ‘Source’.
KaTeX's fonts: © 2009-2010 Design Science, Inc., © 2014-2018 Khan Academy, each with its name,
such as KaTeX_Main, as a Reserved Font Name.`;

const section = (title: string, text: string): string => `==== ${title} ====\n\n${text.trim()}\n`;

export function licences(): AstroIntegration {
  const notices = new Set<string>();
  function note({ name, version, license, licenseText, noticeText }: Dependency): void {
    const text = [licenseText ?? 'The package holds no notice.', noticeText].join('\n');
    notices.add(section(`${name} ${version} (${license})`, text));
  }
  const collector = (): Plugin =>
    license({ sourcemap: false, thirdParty: (found) => found.forEach(note) }) as Plugin;

  return {
    name: 'licences',
    hooks: {
      'astro:config:setup': ({ updateConfig }): void => {
        const inPages: Plugin = {
          ...collector(),
          applyToEnvironment: ({ name }) => name === 'client',
        };
        updateConfig({ vite: { plugins: [inPages], worker: { plugins: () => [collector()] } } });
      },
      'astro:build:done': async ({ dir }): Promise<void> => {
        await showOtherFiles(collector());
        const text = [
          section('Nim and Hex: the code', readFileSync('LICENSE', 'utf8')),
          section('Nim and Hex: the lessons', readFileSync('content/LICENSE.md', 'utf8')),
          section('Fonts', FONTS),
          ...[...notices].sort(),
        ].join('\n');
        // The mark tells a browser the encoding, which a plain host does not.
        writeFileSync(new URL(routes.licences, dir), `\uFEFF${text}`);
      },
    },
  };
}

/** Gives the plugin what Vite does not bundle, as if it were one more chunk. */
async function showOtherFiles({ renderChunk, generateBundle }: Plugin): Promise<void> {
  const { metafile } = await build({
    entryPoints: BUNDLED_BY_ESBUILD,
    outdir: 'unwritten',
    bundle: true,
    format: 'esm',
    platform: 'node',
    metafile: true,
    write: false,
  });
  const files = [...UNBUNDLED, ...Object.keys(metafile.inputs)];
  const modules = Object.fromEntries(files.map((file) => [file, { renderedLength: 1 }]));
  (renderChunk as (code: string, chunk: object) => void)('', { modules });
  (generateBundle as () => void)();
}
