// unfold.ts as the text of one small script, when the site is built.
import { buildSync } from 'esbuild';

export const UNFOLD = buildSync({
  entryPoints: ['src/course/unfolding/unfold.ts'],
  bundle: true,
  minify: true,
  format: 'iife',
  target: 'es2022',
  write: false,
}).outputFiles[0]?.text;
