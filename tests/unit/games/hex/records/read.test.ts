import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { unwrap } from '#engine/result.ts';
import { commentOn, describeRecord, factsOf } from '#games/hex/records/describe.ts';
import { endOfLine, everyNode, lineTo, MOST_RECORD_BYTES } from '#games/hex/records/tree.ts';
import { encodingNote, readRecords, writeRecords } from '#games/hex/records/read.ts';
import { momentAt } from '#games/hex/records/replay.ts';
import { writeSgf } from '#games/hex/records/sgf.ts';
import { root } from '../../../../support/cli.ts';
import { endOf, ENDS, firstGame, fixture, opened } from '../../../../support/records.ts';

const FORMS = {
  'as written': (text) => text,
  'UTF-8 with a mark': (text) => Buffer.from(`\uFEFF${text}`),
  'UTF-16': (text) => Buffer.from(`\uFEFF${text}`, 'utf16le'),
  'UTF-16, high byte first': (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16(),
  'Latin-1': (text) => Buffer.from(text.replace('UTF-8', 'ISO-8859-1'), 'latin1'),
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  CR: (text) => text.replaceAll('\n', '\r'),
  'in a mail': (text) => `Hello (; here it is (at last):\n\n${text}\n-- \nSent by phone :)`,
  'quoted in a reply': (text) => `You wrote:\n${text.trim().replace(/^/gm, '> ')}\n`,
};

test.each(Object.entries(ENDS))('%s is the same record however it was saved', (name, end) => {
  const text = fixture(name);
  expect(endOf(opened(text))).toBe(end);
  for (const [form, save] of Object.entries(FORMS)) {
    expect(writeSgf(opened(save(text))), form).toBe(writeSgf(opened(text)));
  }
  expect(endOf(opened(text.toUpperCase()))).toBe(end);
  expect(endOf(opened(text.toLowerCase()))).toBe(end);
});

const samples = join(root, '..', 'shared', 'hex-records');
test('records that other programs wrote end where they should', ({ skip }) => {
  skip(!existsSync(samples), 'There are no sample records beside this checkout.');
  const expected = JSON.parse(readFileSync(join(samples, 'expected.json'), 'utf8'));
  for (const [name, end] of Object.entries(expected)) {
    const record = opened(readFileSync(join(samples, name)));
    const parts = [`${end.columns}x${end.rows}`, end.firstPlayerCells, end.secondPlayerCells];
    const wanted = [...parts, end.chain ?? ''].join(' ').trim();
    expect([endOf(record), endOf(opened(writeSgf(record)))], name).toEqual([wanted, wanted]);
    const said = ({ root }) =>
      everyNode(root).map(({ properties, children }) => [
        properties.filter(({ name }) => !/^(FF|GM|CA|AP|SZ)$/.test(name)),
        children.length,
      ]);
    expect(said(opened(writeSgf(record))), name).toEqual(said(record));
  }
});

const [SIDES, PIECES] = ['3x3 b1', '3x3  a2'];
test.each([
  ['AP[HexGui:0.9.0]', 'swap-pieces]', SIDES, 'second'],
  ['AP[HexGui:1.0.]', 'swap-pieces]', SIDES, 'second'],
  ['AP[HexGui:0.10]', 'swap-pieces]', PIECES, 'first'],
  ['AP[HexGui:0.10]', 'swap-pieces];W[c3]', '3x3  a2,c3', 'first'],
  ['', 'swap-pieces]', PIECES, 'first'],
  ['', 'swap-pieces];W[resign]', PIECES, 'first'],
  ['', 'swap-pieces];C[Now White again.];W[pass]', SIDES, 'first'],
  ['AP[HexGui:0.9.0]', 'swap-pieces];B[pass]', PIECES, 'second'],
  ['', 'swap]', SIDES, 'second'],
  ['', 'swap];B[]', PIECES, 'second'],
  ['', 'swap-sides];B[pass]', SIDES, 'second'],
])('%s with W[%s leaves %s, and the %s player to move', (application, rest, end, next) => {
  const record = opened(`(;GM[11]SZ[3]${application};B[b1];W[${rest})`);
  expect([endOf(record), momentAt(record, endOfLine(record.root)).next]).toEqual([end, next]);
});

test.each([
  ['(;GaMe[11]SiZe[2];AddBlack[a1];White[ b2 ])', '2x2 a1 b2'],
  ['(;GM[11]SZ[1]SZ[1];B[a1])', '1x1 a1  first'],
  ['(;B[a1])', '11x11 a1'],
  ['(;GM[11]SZ[1:2];B[a1];B[a2];AE[a1];W[a1])', '1x2 a2 a1 second'],
  ['(;GM[11]SZ[2];B[a1];W[b1];B[a2];W[b2])', '2x2 a1,a2 b1,b2 first'],
  ['See (hexworld.org/board/#3c1%2Cb1%3ASa3).', '3x3 b1 a3'],
  ['#4x3,:pd3', '4x3  d3'],
  ['(;GM[11]SZ[3]AB[a1:c1]AW[cb:bc])', '3x3 a1,b1,c1 b2,c2,b3,c3'],
  ['(;GM[11]SZ[3];B[cc];W[BA])', '3x3 c3 b1'],
  ['(;GM[11]SZ[3];B[b1];W[a2];B[c1];W[swap-pieces])', '3x3 b1 a2,a3'],
  ['https://trmph.com/hex/board#5,c3b4 1', '5x5 c3 b4'],
  ['https://hexworld.org/board/#11c1,f6c1\n1d7e5', '11x11 f6,d7 e5,c11'],
  ['1. hexworld.org/board/#3,a1\n2. hexworld.org/board/#3,b2', '3x3 a1'],
  ['hexworld.org/board/#3,a1\nSam\n', '3x3 a1'],
  ['hexworld.org/board/#3,a1\n\nb2', '3x3 a1'],
])('%s is read', (text, end) => expect(endOf(opened(text))).toBe(end));

test('names and comments are read as text, in the encoding that the file names', () => {
  const record = opened(fixture('annotated.sgf'));
  expect(describeRecord(record)).toBe(
    'Zoë <b> against Player ] 2, 4×4, 8 moves, 2020-02-03, Black won by resignation',
  );
  expect(commentOn(record.root)).toBe('Two lines,\nwith (brackets); and a \\ too.');
  expect(commentOn(opened('(;GM[11]C[un\\\r\nbroken])').root)).toBe('unbroken');
  // The second byte of this character is a backslash in ASCII.
  const japanese = Buffer.from('(;GM[11]CA[Shift_JIS]PB[\x95\x5c])', 'latin1');
  expect(factsOf(opened(japanese)).first).toBe('表');
});

test('a file of several games lists them all, and a bad one spoils no other', () => {
  const games = unwrap(readRecords(`(;GM[1])\n${fixture('little-golem.txt')}`));
  expect(games.map(({ read }) => read().error ?? describeRecord(read().value))).toEqual([
    'This is a record of Go, not of Hex.',
    '[club] one\\ against Player 2, 13×13, 5 moves, White won by resignation',
    'Player 2 against Player 3, 11×11, 0 moves, Black won',
  ]);
  expect(unwrap(readRecords(`${fixture('hexworld.txt')} hexworld.org/board/#5`))).toHaveLength(2);
});

test('a link that mail has wrapped anywhere is read whole, or refused', () => {
  const link = fixture('hexworld.txt').trim();
  const whole = writeSgf(opened(link));
  let refused = 0;
  for (let at = 1; at < link.length; at++) {
    for (const gap of ['\n', '\r\n> ']) {
      const game = firstGame(`See ${link.slice(0, at)}${gap}${link.slice(at)}.\nSam`);
      if (game.ok) expect(writeSgf(game.value), link.slice(0, at)).toBe(whole);
      else refused += Number(at > link.indexOf(','));
    }
  }
  expect(refused).toBeLessThan(6);
});

test('each game is decoded by its own CA, and a bad byte spoils only itself', () => {
  const file = Buffer.concat([
    Buffer.from('(;GM[11]CA[UTF-8]PB[Zoë]PW['),
    Buffer.from('\xff])(;PB[Zoë]CA[Latin1]GM[11](;C[ë])(;C[é]))', 'latin1'),
    Buffer.from('(;GM[11]PB[Zoë])(;GM[11]CA[nonsense]PB[Zoë])'),
  ]);
  const games = unwrap(readRecords(file));
  expect(games.map(({ read }) => factsOf(read().value).first)).toEqual(Array(4).fill('Zoë'));
  expect(writeRecords(games)).toContain('(;C[ë])(;C[é])');
  expect(encodingNote(games)).toContain('could not be read');
  expect(encodingNote(games.slice(1))).toBe('');
});

test('saving keeps every game of a file, even one that cannot be opened', () => {
  const others = ['(;GM[1]CA[Latin1]PB[Zoë];B[aA])', '(;GM[11];B[a1];W[a1])'];
  const file = Buffer.from(`${others.join('')}${fixture('little-golem.txt')}`, 'latin1');
  const saved = writeRecords(unwrap(readRecords(file)));
  expect(saved).toContain(others.join('\n').replace('Latin1', 'UTF-8'));
  const again = unwrap(readRecords(Buffer.from(saved)));
  expect([again.length, writeRecords(again)]).toEqual([4, saved]);
});

test('a HexWorld link opens at the position that it showed', () => {
  expect(lineTo(opened(fixture('hexworld.txt')).shown)).toHaveLength(5);
});

const nested = (depth) => `(;GM[11]${'(;C[x])(;C[y]'.repeat(depth)}${')'.repeat(depth + 1)}`;
const padded = (bytes) => `(;GM[11]C[${'x'.repeat(bytes - 12)}])`;

test.each([
  ['nothing', ' \n', 'it is empty'],
  ['a PNG', Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR(;B[a1])', 'latin1'), 'not text'],
  ['prose', 'Dear class,', 'No game was found in “Dear class,”'],
  ['Go', '(;GM[1]SZ[19];B[pd])', 'record of Go'],
  ['Go with no GM', '(;SZ[19];B[pd];W[dp])', 'record of Go'],
  ['another game', '(;GM[2])', 'GM[2]'],
  ['Little Golem’s Go', '(;EV[go19.ch]SO[littlegolem.net];B[pd])', '“go19.ch”, not of Hex'],
  ['Little Golem’s friendly Go', '(;EV[null]SO[littlegolem.net];B[dd])', 'record of Go'],
  ['a lost start', ';B[a1](;W[b1])(;W[c1]))', 'outside any game'],
  ['an extra bracket', '(;GM[11];B[a1])\n;W[b1])', 'line 2: “;W[b1]” is outside'],
  ['a lost bracket', '(;GM[11]\n\n;Ba1];W[b1])', 'line 3: “]” stands where a “[”'],
  ['a lost semicolon', '(;GM[11];B[a1]W[b1])', 'two moves'],
  ['a taken cell', '(;GM[11];B[a1];W[a1])', 'Move 2 of the record cannot be played. “a1” is'],
  ['a bad variation', '(;GM[11]SZ[3](;B[a1])(;B[a1];W[d1]))', 'Move 2 of a variation'],
  ['a bad set-up', '(;GM[11]SZ[3]AB[a4])', 'set-up stone of the record cannot be played. “a4”'],
  ['a bad corner', '(;GM[11]SZ[3]AB[a1:d1])', '“d1” is off the board'],
  ['three corners', '(;GM[11]SZ[3]AB[a1:b1:c1])', '“b1:c1” is not a cell'],
  ['a link that may go on', 'hexworld.org/board/#11,f6c1\nd7e5 is it', '“d7e5” follows it'],
  ['a row that may go on', 'hexworld.org/board/#11,f6c1\n1 is it', '“1” follows it'],
  ['a link with a space', 'hexworld.org/board/#11,f6c1 1d7e5', '“1d7e5” follows it'],
  ['an oblong swap', '(;GM[11]SZ[3:2];B[c1];W[swap-pieces])', 'square board'],
  ['a huge board', '(;GM[11]SZ[27])', 'from 1 to 26'],
  ['a cut-off link', 'https://hexworld.org/board/#11c1,a1b', '“b” is not a move'],
  ['a link with no size', 'https://hexworld.org/board/#', 'not with a size'],
  ['a long link', `hexworld.org/board/#3,${':p'.repeat(70_000)}`, '128 KB'],
  ['a large file', Buffer.from(padded(MOST_RECORD_BYTES + 1)), '5 MB'],
  ['large text', 'é'.repeat(MOST_RECORD_BYTES / 2 + 1), '5 MB'],
  ['deep variations', nested(1001), 'The limit is 1,000'],
])('%s is refused', (_, input, cause) => expect(firstGame(input).error).toContain(cause));

test('a record that is cut off anywhere says so', () => {
  const text = fixture('annotated.sgf').trim();
  for (let length = 1; length < text.length; length++) {
    expect(firstGame(text.slice(0, length)).error, String(length)).toContain('cut off');
  }
});

test.each([
  ['largest', padded(MOST_RECORD_BYTES)],
  ['deepest', nested(1000)],
  ['very long', `(;GM[11]${';B[pass]'.repeat(30_000)})`],
])('a %s record opens and saves', (_, text) => {
  expect(writeSgf(opened(text)).replace(/FF\[4\]|CA.*?SZ\[11\]|\n/g, '') === text).toBe(true);
});

test('a comment too long to show is cut with a notice, and is kept whole in the record', () => {
  const { root } = opened(`(;GM[11]C[${'x'.repeat(20_001)}])`);
  expect(commentOn(root)).toBe(`${'x'.repeat(20_000)}…\n(The rest is not shown. Saving keeps it.)`);
  expect(root.properties.at(-1).values[0]).toHaveLength(20_001);
});
