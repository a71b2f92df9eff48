// The link to a figure in a given state: state=JSON&v=1
import * as v from 'valibot';
import { fail, ok, type Result } from '#engine/result.ts';
import { encodePart, LINK_VERSION, readSettings, splitFragment } from './fragment.ts';

export function writeStateLink(state: unknown): string {
  return `state=${encodePart(JSON.stringify(state))}&v=${LINK_VERSION}`;
}

/** Undefined for a link that holds no state. */
export function readStateLink<State>(
  fragment: string,
  schema: v.GenericSchema<State>,
): Result<State> | undefined {
  const parts = splitFragment(fragment);
  const settings = parts.ok ? readSettings(parts.value) : parts;
  if (!settings.ok) return settings;
  const text = settings.value.get('state');
  if (text === undefined) return undefined;

  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    return fail('Its state cannot be read. The link may have been cut short.');
  }
  return readState(value, schema);
}

export function readState<State>(value: unknown, schema: v.GenericSchema<State>): Result<State> {
  const parsed = v.safeParse(schema, value, { abortEarly: true });
  if (parsed.success) return ok(parsed.output);
  const field = v.getDotPath(parsed.issues[0]);
  return fail(`Its ${field ? `“${field.slice(0, 30)}”` : 'state'} does not fit this figure.`);
}
