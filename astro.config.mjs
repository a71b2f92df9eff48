import { unified } from '@astrojs/markdown-remark';
import mdx from '@astrojs/mdx';
import svelte from '@astrojs/svelte';
import { defineConfig } from 'astro/config';
import { resolve } from 'node:path';
import rehypeKatex from 'rehype-katex';
import remarkMath from 'remark-math';
import { rehypeRefuseBadFormulas } from './src/authoring/formulas.ts';
import { remarkOutline } from './src/authoring/outline.ts';
import { remarkRecalledTerms } from './src/authoring/recalledTerms.ts';
import { remarkUnbroken } from './src/authoring/unbroken.ts';
import { scriptText } from './src/apps/notebook/sandbox/scriptText.ts';
import { relativeAddresses, woff2Only } from './src/build/relocate.ts';
import { licences } from './src/build/licences.ts';
import { offlineEditions } from './src/build/offline/build.ts';

/**
 * Astro's Svelte integration, with our own entry point in the browser.
 * @returns {import('astro').AstroIntegration}
 */
function svelteWithGames() {
  const { name, hooks } = svelte();
  const clientEntrypoint = resolve('src/build/islandClient.ts');
  return {
    name,
    hooks: {
      'astro:config:setup': (setup) =>
        hooks['astro:config:setup']?.({
          ...setup,
          addRenderer: (renderer) => setup.addRenderer({ ...renderer, clientEntrypoint }),
        }),
    },
  };
}

/** With all that they import, these are what any lesson needs, whichever games it shows. */
const LESSON_SCRIPTS =
  /(islandClient|iterables|engine.(binary|mistakes)|pileLayout|arrowKeys|selecting)\.ts$|(figures.Board|activities.(Exercise|Verdict)|BoardHead|CellTable|TypedMove)\.svelte$/;

/** The kinds of exercise that nearly every lesson has, and no other page. */
const EXERCISE_SCRIPTS = /(Debate|(choice|explain|find-move|order-proof).View)\.svelte$/;

/** @type {import('vite').Rolldown.RolldownOptions} */
const clientBundling = {
  // Svelte does not declare its modules free of side effects, so every page would load them all.
  treeshake: {
    moduleSideEffects: [
      { test: /svelte[\\/]src[\\/](?!internal.(flags|disclose))/, sideEffects: false },
    ],
  },
  // What most lessons share travels in a few files, since dozens of tiny ones compress badly.
  output: {
    codeSplitting: {
      groups: [
        { name: 'lesson', test: LESSON_SCRIPTS },
        { name: 'nim', test: /nim.(rules\.ts|(Aid|Board)\.svelte)$/ },
        { name: 'cells', test: /common.cells\.ts$/ },
        { name: 'hex', test: /hex.(rules\.ts|Board\.svelte)$/ },
        { name: 'laboratory', test: /TwoBoards\.svelte$/ },
        { name: 'exercises', test: EXERCISE_SCRIPTS },
      ],
    },
  },
};

export default defineConfig({
  integrations: [mdx(), svelteWithGames(), relativeAddresses(), licences(), offlineEditions()],
  markdown: {
    // Looking for styles, the dev server also compiles the starter notebooks, with their own fences.
    syntaxHighlight: { type: 'shiki', excludeLangs: ['math', 'position'] },
    processor: unified({
      remarkPlugins: [remarkMath, remarkRecalledTerms, remarkUnbroken, remarkOutline],
      rehypePlugins: [rehypeKatex, rehypeRefuseBadFormulas],
    }),
  },
  trailingSlash: 'always',
  devToolbar: { enabled: false },
  // GitHub Pages hides folders whose names start with an underscore.
  build: { assets: 'assets' },
  vite: {
    plugins: [scriptText()],
    environments: { client: { build: { rolldownOptions: clientBundling } } },
    // The tests build faulty lessons from a folder of their own.
    resolve: { alias: { '@content': resolve(process.env.CONTENT_FOLDER ?? 'content') } },
    // Boards that one page loads late and another at once are meant to be imported both ways.
    // The notebook's script holds an editor and KaTeX, and is larger than Vite expects.
    build: {
      chunkSizeWarningLimit: 1200,
      rolldownOptions: { checks: { ineffectiveDynamicImport: false } },
    },
    css: { postcss: { plugins: [woff2Only()] } },
    // Scripts find each other relative to themselves. relativeAddresses() sees to the rest.
    experimental: { renderBuiltUrl: (_file, { ssr }) => (ssr ? undefined : { relative: true }) },
  },
});
