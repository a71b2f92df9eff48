import * as v from 'valibot';
import { onTestFinished } from 'vitest';
import { ReplySchema } from '#apps/notebook/outputs.ts';
import { startKernel } from '#apps/notebook/sandbox/kernel.ts';

/** The sandbox's kernel, in this process. Each reply must pass the page's check. */
export function session() {
  const before = Object.getOwnPropertyDescriptors(globalThis);
  onTestFinished(() => {
    for (const name of Object.getOwnPropertyNames(globalThis)) {
      if (!(name in before)) Reflect.deleteProperty(globalThis, name);
    }
  });
  let outputs = [];
  let cell = 0;
  const kernel = startKernel((reply) => {
    const { output } = v.parse(ReplySchema, JSON.parse(reply));
    if (output) outputs.push(output);
  });

  async function run(source) {
    outputs = [];
    await kernel.run({ run: ++cell, cell, source });
    return outputs;
  }

  /** All the words that a cell shows. */
  const said = async (source) => (await run(source)).flatMap(({ text }) => text ?? []).join('\n');

  return { run, said };
}
