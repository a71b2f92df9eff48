import { parseArgs } from 'node:util';
import { quote } from '#engine/words.ts';

export class UsageError extends Error {}

export interface Arguments {
  readonly words: readonly string[];
  readonly switches: ReadonlySet<string>;
  readonly values: ReadonlyMap<string, string>;
}

/** Splits a command's arguments into plain words, switches, and options that take a value. */
export function readArguments(
  args: string[],
  known: { switches?: string[]; values?: string[] },
): Arguments {
  const options = Object.fromEntries(
    (known.values ?? []).map((name) => [name, { type: 'string' as const }]),
  );
  const { tokens } = parseArgs({ args, options, strict: false, tokens: true });
  const wordIndices = new Set<number>();
  const switches = new Set<string>();
  const values = new Map<string, string>();

  for (const token of tokens) {
    if (token.kind === 'option-terminator') continue;
    // "-3" and "-" belong to a position, whose reader has a better message for them.
    if (token.kind === 'positional' || /^-\d/.test(args[token.index] ?? '')) {
      wordIndices.add(token.index);
    } else if (known.values?.includes(token.name)) {
      if (!token.value) throw new UsageError(`${token.rawName} needs a value.`);
      values.set(token.name, token.value);
    } else if (known.switches?.includes(token.name)) {
      if (token.value !== undefined) throw new UsageError(`${token.rawName} takes no value.`);
      switches.add(token.name);
    } else {
      throw new UsageError(`${quote(token.rawName)} is not an option of this command.`);
    }
  }
  return { words: args.filter((_, index) => wordIndices.has(index)), switches, values };
}

export function readSeconds(text: string): number {
  const seconds = Number(text);
  if (seconds > 0 && Number.isFinite(seconds)) return seconds;
  throw new UsageError(`--seconds needs a number above 0, such as 2.5, not ${quote(text)}.`);
}
