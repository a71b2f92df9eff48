// Keeps together what a browser would break across two lines.
import type { PhrasingContent, Root } from 'mdast';
import { SKIP, visit } from 'unist-util-visit';

const DASHED_PILES = /(\b\d+(?:-\d+)+\b)/;
const PUNCTUATION = /^[.,:;?!)’”]+/;

export function remarkUnbroken(): (tree: Root) => void {
  return (tree) => {
    keepPilesWhole(tree);
    keepStopsWithTerms(tree);
  };
}

/** "1-3-6-11" would break at a hyphen. */
function keepPilesWhole(tree: Root): void {
  visit(tree, 'text', (node, index, parent) => {
    const pieces = node.value.split(DASHED_PILES);
    if (!parent || index === undefined || pieces.length === 1) return undefined;
    const nodes = pieces.map((value, at) => (at % 2 === 0 ? text(value) : unbroken(text(value))));
    parent.children.splice(index, 1, ...nodes);
    return [SKIP, index + pieces.length];
  });
}

/** A term is a button, and a line may break after any button. */
function keepStopsWithTerms(tree: Root): void {
  visit(tree, 'mdxJsxTextElement', (node, index, parent) => {
    if (node.name !== 'Term' || !parent || index === undefined) return undefined;
    const next = parent.children[index + 1];
    const stop = next?.type === 'text' ? PUNCTUATION.exec(next.value)?.[0] : undefined;
    if (next?.type !== 'text' || !stop) return undefined;
    next.value = next.value.slice(stop.length);
    parent.children[index] = unbroken(node, text(stop));
    return SKIP;
  });
}

const text = (value: string): PhrasingContent => ({ type: 'text', value });

function unbroken(...children: PhrasingContent[]): PhrasingContent {
  return {
    type: 'mdxJsxTextElement',
    name: 'span',
    attributes: [{ type: 'mdxJsxAttribute', name: 'class', value: 'unbroken' }],
    children,
  };
}
