// Argue a theorem against a sceptic. This marks every argument, so a page never imports it.
import type { Argument } from './argument.ts';
import { bouton } from './arguments/bouton.ts';
import { stealing } from './arguments/stealing.ts';
import { activityOf } from './debate.ts';

/** By the name that an author writes. */
export const ARGUMENTS: Readonly<Record<string, Argument<unknown>>> = {
  bouton,
  stealing,
};

export const activity = activityOf(({ argument }) => ARGUMENTS[argument] as Argument<unknown>);
