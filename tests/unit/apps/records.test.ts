import { expect, test } from 'vitest';
import { Editor } from '#apps/records/editor.ts';
import { between, seeded } from '#engine/random.ts';
import { unwrap } from '#engine/result.ts';
import { fixture } from '../../support/records.ts';

const open = (source, work) => unwrap(Editor.open(source, work));
const movesIn = (editor) =>
  editor
    .file()
    .text.replaceAll('\n', '')
    .replace(/^.*?SZ\[3\]|\)$/g, '');
const [B2, C3] = [4, 8];

function after(moves, ...actions) {
  const editor = open(`(;GM[11]SZ[3]${moves})`);
  editor.do({ type: 'go', to: editor.view().end });
  for (const [type, to] of actions) editor.do({ type, to });
  return editor;
}

test.each([
  [';B[a1];W[resign]', ';B[a1](;W[resign])(;W[b2])', 'Black won by resignation'],
  [';B[a1];B[forfeit];C[Late]', ';B[a1](;B[forfeit];C[Late])(;W[b2])', 'White won by forfeit'],
  ['RE[B+T];B[a1]', 'RE[B+T];B[a1](;C[The game ended here.])(;W[b2])', 'Black won on time'],
])('a move tried after %s is a variation, and the result stands', (moves, saved, result) => {
  const editor = after(moves, ['play', B2]);
  expect(movesIn(editor)).toBe(saved);
  expect(editor.view()).toMatchObject({ isMainLine: false, isAdded: true, facts: { result } });
  editor.do({ type: 'delete' });
  expect(movesIn(editor)).toBe(moves);
  editor.do({ type: 'undo' });
  expect(movesIn(editor)).toBe(saved);
  expect(movesIn(after(saved, ['play', C3]))).toBe(`${saved}(;W[c3])`);
});

test('an unfinished game goes on, a known move is followed, and only added moves can be deleted', () => {
  expect(movesIn(after(';B[a1]', ['play', B2], ['play', C3]))).toBe(';B[a1];W[b2];B[c3]');
  expect(movesIn(after(';B[a1]', ['play', B2], ['play', C3], ['step', -1], ['delete']))).toBe(
    ';B[a1]',
  );
  const editor = after(';B[b2]', ['go', 0], ['play', B2], ['delete'], ['play', B2]);
  expect([movesIn(editor), editor.view().work.edits]).toEqual([';B[b2]', []]);
});

test('Next retraces a variation, and Main line goes to where it began', () => {
  const moves = ';B[a1](;W[b1])(;W[c1];B[a2])';
  const steps = [
    ['go', 1],
    ['branch', 1],
    ['go', 0],
    ['go', 3],
  ];
  expect(after(moves, ...steps).view().status).toBe('Move 3: Black plays a2');
  expect(after(moves, ...steps, ['return'], ['step', 1]).view().status).toBe(
    'Move 2: White plays b1',
  );
});

test('stored work of version 1 opens', () => {
  const work = JSON.parse(
    '{"game":0,"node":5,"edits":[{"game":0,"node":2,"move":{"seat":"second","play":"c3"}},{"game":0,"node":4},{"game":0,"node":3,"move":{"seat":"first","play":"b2"}}]}',
  );
  const editor = open('(;GM[11]SZ[3](;B[a1];W[a2])(;B[b1]))', work);
  expect(movesIn(editor)).toBe('(;B[a1];W[a2];B[b2])(;B[b1])');
  expect(editor.view().status).toBe('Move 3: Black plays b2');
});

test('whatever is done survives a reload, keeps each result, and can all be undone', () => {
  const source = `(;GM[1])${fixture('annotated.sgf')}${fixture('little-golem.txt')}`;
  const types = [
    'play',
    'play',
    'play',
    'go',
    'go',
    'branch',
    'choose',
    'delete',
    'undo',
    'return',
  ];
  const [editor, untouched, random] = [open(source), open(source), seeded(7)];
  for (let round = 0; round < 300; round++) {
    editor.do({ type: types[between(0, types.length - 1, random)], to: between(0, 9, random) });
    const { work, board } = editor.view();
    const reloaded = open(source, work);
    expect([reloaded.file(), reloaded.view().board]).toEqual([editor.file(), board]);
    expect(editor.contents()).toEqual(untouched.contents());
  }
  const { length } = editor.view().work.edits;
  expect(length).toBeGreaterThan(20);
  for (let count = 0; count < length; count++) editor.do({ type: 'undo' });
  expect(editor.file()).toEqual(untouched.file());
});
