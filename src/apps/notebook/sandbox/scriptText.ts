// A build step: `import text from './file.ts?script-text'` is that file and all that it imports,
// as the text of one classic script.
import type { AstroUserConfig } from 'astro';
import { build } from 'esbuild';
import { resolve } from 'node:path';

type Plugin = NonNullable<NonNullable<AstroUserConfig['vite']>['plugins']>[number];

const SUFFIX = '?script-text';

export function scriptText(): Plugin {
  return {
    name: 'script-text',
    enforce: 'pre',
    async load(id, options) {
      if (!id.endsWith(SUFFIX)) return undefined;
      if (options?.ssr) return 'export default ""';
      const { outputFiles, metafile } = await build({
        entryPoints: [id.slice(0, -SUFFIX.length)],
        bundle: true,
        minify: true,
        format: 'iife',
        target: 'es2022',
        write: false,
        metafile: true,
      });
      for (const file of Object.keys(metafile.inputs)) this.addWatchFile(resolve(file));
      return `export default ${JSON.stringify(outputFiles[0]?.text)}`;
    },
  };
}
