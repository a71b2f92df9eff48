// The built site's files. Pages are written as if the site were at "/", and are moved here.
import { mapAddresses } from '#platform/address.ts';
import type { AstroIntegration } from 'astro';
import {
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { HASHED_FOLDER, NOT_FOUND_PAGE } from '#platform/offlineNames.ts';

/** Puts `root`, which ends in a slash, in place of the slash that starts each address. */
export function relocate(html: string, root: string): string {
  return mapAddresses(html, (address) => address.replace(/^\/(?!\/)/, () => root));
}

function relocateStyles(css: string, root: string): string {
  return css.replace(/url\((["']?)\/(?!\/)/g, (_whole, mark: string) => `url(${mark}${root}`);
}

/** The way from a file back to the site's root: "../../" for "lessons/one/index.html". */
export function rootFrom(file: string): string {
  return '../'.repeat(file.split('/').length - 1) || './';
}

const MOVERS: Record<string, typeof relocate> = { '.html': relocate, '.css': relocateStyles };

/** Makes every address relative, so that the built site works from any folder of any host. */
export function relativeAddresses(): AstroIntegration {
  return {
    name: 'relative-addresses',
    hooks: {
      'astro:build:done': ({ dir }): void => {
        const folder = fileURLToPath(dir);
        for (const file of filesIn(folder)) {
          const move = MOVERS[extname(file)];
          if (!move || file === NOT_FOUND_PAGE) continue;
          const path = join(folder, file);
          writeFileSync(path, move(readFileSync(path, 'utf8'), rootFrom(file)));
        }
      },
    },
  };
}

interface FontSourcePlugin {
  postcssPlugin: string;
  Once(root: { walkDecls(name: string, visit: (source: { value: string }) => void): void }): void;
}

/** KaTeX ships each font three times. Every browser that runs the site reads WOFF2. */
export function woff2Only(): FontSourcePlugin {
  return {
    postcssPlugin: 'woff2-only',
    Once(root) {
      root.walkDecls('src', (source) => {
        source.value = source.value.replace(/,\s*url\([^)]+\.(woff|ttf)\)\s*format\([^)]+\)/g, '');
      });
    },
  };
}

/** Every file under a folder, as a relative path with forward slashes. Links are not followed. */
export function filesIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory()
      ? filesIn(join(folder, entry.name)).map((file) => `${entry.name}/${file}`)
      : [entry.name],
  );
}

/** Also removes the folders that this leaves empty. */
export function removeFile(folder: string, file: string): void {
  rmSync(join(folder, file));
  for (let parent = dirname(file); parent !== '.'; parent = dirname(parent)) {
    if (readdirSync(join(folder, parent)).length === 0) rmdirSync(join(folder, parent));
  }
}

/** File by file, and scripts before the pages that need them, so that a server never lacks one. */
export function replaceSite(folder: string, builtIn: string): void {
  const built = filesIn(builtIn);
  const files = new Set([...built.filter((file) => file.startsWith(HASHED_FOLDER)), ...built]);
  for (const file of files) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    renameSync(join(builtIn, file), join(folder, file));
  }
  for (const file of filesIn(folder)) if (!files.has(file)) removeFile(folder, file);
  rmSync(builtIn, { recursive: true });
}
