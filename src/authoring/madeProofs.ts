// A theorem is proved by the reader, or says that it is only cited.
import type { Root } from 'mdast';
import { basename } from 'node:path';
import { visit } from 'unist-util-visit';
import { attribute, isComponent, type SourceFile } from './outline.ts';

/** OrderProof.astro sees to it that a proof which `proves` has its wrong lines. */
export function remarkMadeProofs(): (tree: Root, file: SourceFile) => void {
  return (tree, file) => {
    const proved = new Set<unknown>();
    visit(tree, (node) => {
      if (isComponent(node) && node.name === 'OrderProof') proved.add(attribute(node, 'proves'));
    });
    visit(tree, (node) => {
      if (!isComponent(node) || node.name !== 'Theorem') return;
      const id = String(attribute(node, 'id'));
      if (proved.has(id) || attribute(node, 'cited')) return;
      throw new Error(
        `${basename(file.path)}, line ${node.position?.start.line}: The theorem "${id}" has no made proof. ` +
          `Add an <OrderProof proves="${id}">, or name its source with cited="…" if the course does not prove it.`,
      );
    });
  };
}
