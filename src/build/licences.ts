// Writes the notices that the bundled libraries and fonts require, from the packages themselves.
import type { AstroIntegration } from 'astro';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';
import { routes } from '#platform/address.ts';

/** The package that a module is in. */
const PACKAGE = /.*\/node_modules\/((?:@[^/]+\/)?[^/]+)/;
/** In none of Vite's scripts: the fonts, the islands' inline loader, and the kernels' runtime. */
const BESIDE_THE_SCRIPTS = [
  '@fontsource-variable/source-sans-3',
  '@fontsource-variable/source-serif-4',
  'astro',
  'assemblyscript',
];
/** Nor is the notebook's sandbox, which esbuild bundles with whatever these depend on. */
const IN_THE_SANDBOX = ['acorn', 'sucrase'];

/** The fonts' own notices, which their packages' licence files leave out. */
const FONTS = `These fonts are under the SIL Open Font License 1.1, which is given in full below.

Source Sans 3: © 2023 Adobe (http://www.adobe.com/), with Reserved Font Name ‘Source’.
Source Serif 4: © 2014 - 2021 Adobe Systems Incorporated (http://www.adobe.com/), with Reserved
Font Name ‘Source’.
KaTeX's fonts: © 2009-2010 Design Science, Inc., © 2014-2018 Khan Academy, each with its name,
such as KaTeX_Main, as a Reserved Font Name.`;

interface Manifest {
  readonly version: string;
  readonly license: string;
  readonly dependencies?: Record<string, string>;
}

const read = (...path: string[]): string => readFileSync(join(...path), 'utf8').trim();
const section = (title: string, text: string): string => `==== ${title} ====\n\n${text}\n`;

export function licences(): AstroIntegration {
  const bundled = new Set<string>();
  let root = '';
  return {
    name: 'licences',
    hooks: {
      'astro:config:setup': ({ config, updateConfig }): void => {
        root = fileURLToPath(config.root);
        updateConfig({ vite: { plugins: [notingPackages(bundled)] } });
      },
      'astro:build:done': ({ dir }): void => {
        // The mark tells a browser the encoding, which a plain host does not.
        writeFileSync(new URL(routes.licences, dir), `\uFEFF${notices(root, bundled)}`);
      },
    },
  };
}

/** Vite's own `build.license` writes nothing under Astro. */
function notingPackages(names: Set<string>): Plugin {
  return {
    name: 'noting-packages',
    applyToEnvironment: ({ name }) => name === 'client',
    renderChunk(_code, { moduleIds }): void {
      for (const id of moduleIds) {
        const [, name] = PACKAGE.exec(id.replaceAll('\\', '/')) ?? [];
        if (name) names.add(name);
      }
    },
  };
}

function notices(root: string, bundled: ReadonlySet<string>): string {
  const folderOf = (name: string): string => join(root, 'node_modules', name);
  const inSandbox = new Set(IN_THE_SANDBOX);
  for (const name of inSandbox) {
    const { dependencies = {} } = manifestIn(folderOf(name));
    for (const needed of Object.keys(dependencies)) inSandbox.add(needed);
  }
  const names = [...new Set([...bundled, ...BESIDE_THE_SCRIPTS, ...inSandbox])].sort();
  return [
    section('Nim and Hex: the code', read(root, 'LICENSE')),
    section('Nim and Hex: the lessons', read(root, 'content', 'LICENSE.md')),
    section('Fonts', FONTS),
    ...names.map((name) => notice(name, folderOf(name))),
  ].join('\n');
}

function notice(name: string, folder: string): string {
  const { version, license } = manifestIn(folder);
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  const text = files.map((file) => read(folder, file)).join('\n\n');
  return section(`${name} ${version} (${license})`, text || 'The package holds no notice.');
}

function manifestIn(folder: string): Manifest {
  return JSON.parse(read(folder, 'package.json')) as Manifest;
}
