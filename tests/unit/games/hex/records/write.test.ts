import { expect, test } from 'vitest';
import { newMatch, playthroughOf } from '#gameplay/match.ts';
import { readMatchLink } from '#gameplay/matchLink.ts';
import { formatPosition } from '#engine/game.ts';
import { between, seeded } from '#engine/random.ts';
import { unwrap } from '#engine/result.ts';
import { parsePosition } from '#games/notation.ts';
import { playLink, recordOf } from '#gameplay/records.ts';
import { momentAt } from '#games/hex/records/replay.ts';
import { endOfLine, everyNode } from '#games/hex/records/tree.ts';
import { hexWorldLink } from '#games/hex/records/writeHexWorld.ts';
import { writeSgf } from '#games/hex/records/sgf.ts';
import { ENDS, firstGame, fixture, opened } from '../../../../support/records.ts';

const matchAt = (record, node) =>
  unwrap(readMatchLink(playLink(record, node).value.address.split('#')[1]));
const positionAt = (record, node) =>
  unwrap(playthroughOf(matchAt(record, node), parsePosition)).position;

test('opening and saving changes nothing but the header and the line breaks', () => {
  const text = fixture('annotated.sgf');
  const saved = writeSgf(opened(text));
  const wanted = text.replace('HexGui:0.10', 'Nim and Hex:1');
  expect(saved.replaceAll('\n', '')).toBe(wanted.replaceAll('\n', ''));
  expect(saved).toContain('Two lines,\nwith');
});

test('a dialect is saved as standard SGF', () => {
  expect(writeSgf(opened(fixture('old-hexgui.sgf')))).toContain(';W[swap-sides]');
  expect(writeSgf(opened(fixture('little-golem.txt'))).replaceAll('\n', '')).toBe(
    '(;FF[4]GM[11]CA[UTF-8]AP[Nim and Hex:1]SZ[13]EV[hex.mc.1.1]PB[[club\\] one\\\\]PW[Player 2]' +
      'RE[W+]GC[game #1]SO[https://www.littlegolem.net];B[a13];W[swap-pieces];B[c4];W[j9];B[resign])',
  );
});

test.each([
  [fixture('annotated.sgf'), 'hex:swap 4 a2 swap c2 b3 c3 pass b4', '4c1,a2:sc2b3c3:pb4:rw'],
  [fixture('old-hexgui.sgf'), 'hex 3 c1 a2 b2 a3 b3', '3c1,c1:Sa2b2a3b3'],
  [fixture('white-first.sgf'), 'hex 3 next=second a1 c2 b3', '3c1,:pa1c2b3'],
  [
    fixture('oblong-set-up.sgf'),
    'hex 4x3 first=a1,d3 second=b2 next=second c1 pass d1 a3',
    '4x3c1,a1b2d3c1:pd1a3',
  ],
  ['(;GM[11]SZ[2];B[a1];W[b1];B[a2];W[b2])', 'hex 2 first=a1,a2 second=b1,b2', '2c1,a1b1a2b2'],
  ['(;GM[11]SZ[3];W[b1];B[swap-pieces])', 'hex 3 first=a2 next=second', '3c1,a2'],
])('record %# ends as %s', (text, position, fragment) => {
  const record = opened(text);
  const end = endOfLine(record.root);
  expect(formatPosition(positionAt(record, end))).toBe(position);
  expect(hexWorldLink(record, end).value.address).toBe(`https://hexworld.org/board/#${fragment}`);
});

test('a link says what it leaves out, and only that', () => {
  const record = opened(fixture('annotated.sgf'));
  const start = 'The link leaves out variations, comments, the players’ names, the result';
  const end = 'and other details, such as dates, clocks or marks.';
  expect(playLink(record, record.root).value.leftOut).toBe(`${start}, who gave up ${end}`);
  expect(hexWorldLink(record, record.root).value.leftOut).toBe(`${start} ${end}`);

  const edited = opened('(;GM[11];B[a1];AE[a1];W[b2])');
  for (const link of [playLink, hexWorldLink]) {
    expect(link(edited, edited.root).value.leftOut).toContain('some later moves');
    expect(link(edited, endOfLine(edited.root)).value.leftOut).toContain('the earlier moves');
    const plain = opened(fixture('white-first.sgf'));
    expect(link(plain, plain.root).value.leftOut).toBe('');
  }
});

test.each([
  ['hex:swap 5', ['b1', 'swap', 'c3', 'd2'], 2, 'SZ[5];B[b1];W[swap-pieces];B[c3]'],
  ['hex 4x3 first=a1 next=second', ['b2'], 1, 'SZ[4:3]AB[a1]PL[W];W[b2]'],
  ['hex:swap 5', ['b1', 'c3'], 2, 'RU[Swap rule];B[b1]'],
  ['hex:swap misere 3', [], 0, 'RU[Reverse Hex, Swap rule]'],
  ['hex misere 2', ['a1', 'b1', 'a2'], 3, 'RU[Reverse Hex]RE[W+]'],
])('the match %s survives a file', (position, moves, cursor, piece) => {
  const match = newMatch(position, { moves, cursor, opponent: 'person' });
  const record = unwrap(recordOf(match));
  expect(matchAt(record, record.shown)).toEqual(match);
  expect(writeSgf(record)).toContain(piece);
  const again = opened(writeSgf(record));
  expect(matchAt(again, endOfLine(again.root))).toEqual({ ...match, cursor: moves.length });
});

test('a link holds the swap rule or says not, and an oblong board cannot have it', () => {
  const [square, oblong] = ['3', '3:2'].map((size) => opened(`(;GM[11]SZ[${size}]RU[Swap rule])`));
  expect(playLink(square, square.root).value.leftOut).toBe('');
  expect(hexWorldLink(square, square.root).value.leftOut).toContain('the swap rule');
  expect(formatPosition(positionAt(oblong, oblong.root))).toBe('hex 3x2');
  expect(playLink(oblong, oblong.root).value.leftOut).toContain('other details');
});

test('a line with no swap keeps the rule of its game, unless a swap of sides has used it', () => {
  for (const swap of ['swap-pieces', 'swap-sides']) {
    const record = opened(`(;GM[11]AP[x]SZ[3];B[b1](;W[${swap}])(;W[c3]))`);
    const [swapped, declined] = record.root.children[0].children;
    expect(formatPosition(positionAt(record, declined))).toBe('hex:swap 3 b1 c3');
    expect(formatPosition(positionAt(record, swapped))).toBe(
      swap === 'swap-sides' ? 'hex 3 b1' : 'hex:swap 3 b1 swap',
    );
  }
});

test('only Hex has a record', () => {
  expect(recordOf(newMatch('nim 1 2')).error).toContain('Only a game of Hex');
});

/** Saving loses nothing, and each kind of link leads to the same stones and the same turn. */
function expectFaithful(record) {
  const saved = writeSgf(record);
  expect(writeSgf(opened(saved))).toBe(saved);
  for (const node of everyNode(record.root)) {
    const { board, next } = momentAt(record, node);
    const { state } = positionAt(record, node);
    expect(state.board, saved).toEqual(board);
    if (!state.joined) expect(state.next, saved).toBe(next);
    const linked = opened(hexWorldLink(record, node).value.address);
    expect(momentAt(linked, linked.shown).board, saved).toEqual(board);
  }
}

const SPLICES = [
  ...'()[];\\,:\n\0é',
  ';W[swap]',
  ';B[swap-pieces]',
  ';B[]',
  ';AE[a2]',
  'PL[W]',
  ':s',
];

function mutated(text, random) {
  const from = between(0, text.length, random);
  const to = from + between(0, 9, random);
  const middles = [
    '',
    text.slice(from, to).repeat(2),
    text.slice(from, to).replace(/[BW]/, (tag) => (tag === 'B' ? 'W' : 'B')),
    SPLICES[between(0, SPLICES.length - 1, random)] + text.slice(from, to),
  ];
  return text.slice(0, from) + middles[between(0, middles.length - 1, random)] + text.slice(to);
}

test.each(Object.keys(ENDS))('each mutation of %s is refused or read faithfully', (name) => {
  const random = seeded(1901);
  const original = fixture(name);
  expectFaithful(opened(original));
  let refused = 0;
  for (let round = 0; round < 200; round++) {
    const once = mutated(original, random);
    const game = firstGame(round % 2 === 0 ? once : mutated(once, random));
    if (game.ok) expectFaithful(game.value);
    else expect(game.error).toMatch(/^[A-Z].{15,250}\.$/s);
    refused += Number(!game.ok);
  }
  expect(Math.min(refused, 200 - refused)).toBeGreaterThan(20);
});
