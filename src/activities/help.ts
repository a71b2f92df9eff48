import { inline, named, type Contents } from '#authoring/parts.ts';

/** What the author wrote for a reader who is stuck, as HTML. */
export interface Help {
  readonly hint: string;
  readonly solution: string;
}

export function helpIn(contents: Contents): Help {
  const joined = (name: 'Hint' | 'Solution'): string =>
    named(contents, name).map(inline).join('<br>');
  return { hint: joined('Hint'), solution: joined('Solution') };
}
