import type { AstroIntegration } from 'astro';
import { readFileSync, writeFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { filesIn } from './files.ts';
import { NOT_FOUND_PAGE, relocate, relocateStyles, rootFrom } from './relocate.ts';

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
