// A later lesson's first use of a glossary word offers its definition, with nothing to type.
import type { Parent, Root, RootContent } from 'mdast';
import type { MdxJsxTextElement } from 'mdast-util-mdx';
import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { SKIP, visit } from 'unist-util-visit';
import { EXERCISES, isOneOf } from './vocabulary.ts';

export interface Recall {
  readonly id: string;
  /** The lesson that introduces it, and so needs no reminder. */
  readonly lesson: string;
  readonly pattern: RegExp;
}

function patternFor(words: string): RegExp {
  const choices = words.split('|').map((phrase) =>
    phrase
      .trim()
      .replace(/[.*+?^${}()[\]\\]/g, '\\$&')
      .replace(/['’]/g, "['’]")
      .replace(/\s+/g, '\\s+'),
  );
  return new RegExp(`(?<![\\p{L}-])(?:${choices.join('|')})s?(?![\\p{L}-])`, 'iu');
}

/** Entry.astro checks these props properly when the glossary is built. */
export function recallsIn(glossary: string): Recall[] {
  return [...glossary.matchAll(/<Entry\s[^>]*>/g)].flatMap(([tag]) => {
    const [id, met, words] = ['id', 'met', 'recall'].map(
      (name) => new RegExp(`\\s${name}="([^"]+)"`).exec(tag)?.[1],
    );
    return id && met && words
      ? { id, lesson: met.replace(/#.*/, ''), pattern: patternFor(words) }
      : [];
  });
}

function hasTerm(tree: Root, id: string): boolean {
  let isFound = false;
  visit(tree, 'mdxJsxTextElement', ({ name, attributes }) => {
    isFound ||= name === 'Term' && attributes.some(({ value }) => value === id);
  });
  return isFound;
}

/** Only in plain prose: an exercise's text can end up inside a button. */
function markFirstUse(tree: Root, { id, pattern }: Recall): void {
  let isDone = hasTerm(tree, id);
  visit(tree, (node: Root | RootContent, index, parent: Parent | undefined) => {
    if (isDone || ('name' in node && isOneOf(EXERCISES, node.name))) return SKIP;
    if (node.type !== 'text' || parent?.type !== 'paragraph' || index === undefined)
      return undefined;
    const found = pattern.exec(node.value);
    if (!found) return undefined;
    const term: MdxJsxTextElement = {
      type: 'mdxJsxTextElement',
      name: 'Term',
      attributes: [
        { type: 'mdxJsxAttribute', name: 'id', value: id },
        { type: 'mdxJsxAttribute', name: 'again', value: null },
      ],
      children: [{ type: 'text', value: found[0] }],
    };
    const [before, after] = [
      node.value.slice(0, found.index),
      node.value.slice(found.index + found[0].length),
    ];
    parent.children.splice(index, 1, { type: 'text', value: before }, term, {
      type: 'text',
      value: after,
    });
    isDone = true;
    return SKIP;
  });
}

export function recall(tree: Root, slug: string, recalls: readonly Recall[]): void {
  for (const entry of recalls) if (entry.lesson !== slug) markFirstUse(tree, entry);
}

export function remarkRecalledTerms(): (tree: Root, file: { path: string }) => void {
  return (tree, { path }) => {
    const glossary = join(dirname(path), '..', 'glossary.mdx');
    if (basename(dirname(path)) !== 'lessons' || !existsSync(glossary)) return;
    const slug = basename(path).replace(/^\d+-|\.mdx$/g, '');
    recall(tree, slug, recallsIn(readFileSync(glossary, 'utf8')));
  };
}
