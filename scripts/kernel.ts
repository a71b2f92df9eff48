// Compiles the Hex kernels from AssemblyScript, each into a module that holds its bytes.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './launcher/process.mjs';

export const KERNELS = ['solver', 'player'];

export const kernelSource = (name: string): string => `src/games/hex/${name}/kernel`;
export const kernelModule = (name: string): string =>
  join(root, 'src', 'games', 'hex', name, 'kernelBytes.ts');

const OPTIONS = [
  ...['-O3', '--noAssert', '--enable', 'simd', '--runtime', 'stub', '--use', 'abort='],
  // It warns that a vector cannot cross to JavaScript, even of functions that stay inside.
  ...['--disableWarning', '112'],
];

export async function compileKernel(name: string): Promise<void> {
  const { main } = await import('assemblyscript/asc');
  let bytes: Uint8Array | string = '';
  const { error, stderr } = await main(
    [`${kernelSource(name)}/index.ts`, '--baseDir', root, '--outFile', 'kernel.wasm', ...OPTIONS],
    { writeFile: (_name, contents) => void (bytes = contents) },
  );
  if (error) throw new Error(`The Hex ${name}'s kernel did not compile.\n${stderr.toString()}`);
  const header = `// Compiled from ${kernelSource(name)} by scripts/kernel.ts.`;
  const list = [...bytes].join();
  writeFileSync(
    kernelModule(name),
    `${header}\nexport const KERNEL_BYTES = new Uint8Array([${list}]);\n`,
  );
}
