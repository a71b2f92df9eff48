import { parse } from 'node-html-parser';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { newMatch } from '#gameplay/match.ts';
import { writeStateLink } from '#platform/links/stateLink.ts';
import { codeFor, embedSnippet, LONGEST_CODED_LINK } from '#course/share/handout.ts';
import { reachableRoot } from '#platform/publicAddress.ts';
import { readStateFile, writeStateFile } from '#formats/stateFile.ts';
import { activitySubject, fragmentFor, gameSubject } from '#course/share/subjects.ts';
import { figures } from '#progress/lesson/figures.ts';
import { readCode } from '../../support/codes.ts';

const ROOM = 'http://192.168.1.20:4713/';
const fixture = (name) =>
  readFileSync(new URL(`../../fixtures/shared/${name}`, import.meta.url), 'utf8');
const read = (content) => readStateFile(new Blob([content]));

test.each([
  'http://127.0.0.1:4713/',
  'http://localhost:4713/',
  'http://nim.localhost/',
  'http://[::1]:4713/',
  'http://0.0.0.0:4713/',
  'file:///media/my%20stick/',
])('%s is for this device only, so the room’s address stands in', (home) => {
  expect([reachableRoot(home, ROOM), reachableRoot(home, undefined)]).toEqual([ROOM, undefined]);
});

test.each(['https://school.example/maths/', 'http://10.0.0.7:4713/', 'https://localhost.example/'])(
  '%s is shared as it is',
  (home) => expect(reachableRoot(home, ROOM)).toBe(home),
);

test('the longest link that gets a code is read back whole, and a longer one gets none', () => {
  const link = `${ROOM}play/#nim`.padEnd(LONGEST_CODED_LINK, '+12+345');
  const { side, path } = codeFor(link);
  const dark = new Set(path.match(/M\d+ \d+/g));
  const rows = Array.from({ length: side }, (_, y) =>
    Array.from({ length: side }, (_, x) => dark.has(`M${x} ${y}`)),
  );
  expect(readCode(rows)).toBe(link);
  expect(codeFor(`${link}6`)).toBeUndefined();
});

test('an embed keeps a title and a state as text', () => {
  const [title, fragment] = ['"><b>Tom & Ann\'s', writeStateLink({ text: '"></iframe>&lt;\'' })];
  const { childNodes } = parse(embedSnippet(`${ROOM}figures/a/b/#${fragment}`, title));
  expect(childNodes).toHaveLength(1);
  expect(childNodes[0].attributes).toMatchObject({
    title,
    src: `${ROOM}figures/a/b/?embed#${fragment}`,
  });
});

function subjectOf(figure, from = 'page') {
  figures.set('b', { positions: () => [], ...figure });
  return activitySubject({ id: 'b', title: '', route: 'figures/a/b/' }, from);
}

test('an exercise is shared as it stands from its page, and without its answer from a slide', () => {
  const [answered, asked] = [{ moves: ['p1-1'] }, { moves: [] }];
  const figure = { state: () => answered, handout: () => asked, positions: () => ['nim 2 5'] };
  expect(subjectOf(figure)).toMatchObject({ state: answered, position: 'nim 2 5' });
  expect(subjectOf(figure, 'slide')).toMatchObject({
    state: asked,
    fragment: writeStateLink(asked),
    position: undefined,
  });
});

test('a state too large for a link has no link, and comes back whole from its file', async () => {
  const piles = Array(1000).fill('9'.repeat(100));
  const moves = piles.slice(0, 300).map((size, pile) => `p${pile + 1}-${size}`);
  const match = newMatch(`nim ${piles.join(' ')}`, { moves });
  let opened;
  const subject = gameSubject(match, (given) => (opened = given));
  expect(subject.fragment).toBeUndefined();
  const { value } = await read(writeStateFile(subject.route, subject.state));
  expect(subject.adopt(value.state)).toBeUndefined();
  expect(opened).toEqual(match);

  const figure = subjectOf({ state: () => ({ match }) });
  expect(figure).toMatchObject({ fragment: undefined, state: { match } });
});

test('a file of version 1 opens, however an editor has saved it', async () => {
  const text = fixture('game-v1.json');
  const spaced = JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n');
  const wide = Buffer.from(`\ufeff${text}`, 'utf16le');
  for (const content of [text, `\ufeff${spaced}`, wide, Buffer.from(wide).swap16()]) {
    const { route, state } = (await read(content)).value;
    expect(fragmentFor(route, state).value).toBe('nim+1+3+6+11&moves=p4-7&opponent=person&v=1');
  }
});

test.each([
  [(text) => text.slice(0, -20), 'cut off'],
  [(text) => text.replace('"version":1', '"version":2'), 'version 2'],
  [(text) => text.replace('"play/"', '"../elsewhere/"'), '“route”'],
  [() => '{"kind":"other"}', 'not a game or a figure'],
  [(text) => text.replace('"version":1,', ''), '“version”'],
  [() => '', 'empty'],
  [() => new Uint8Array(21 * 2 ** 20), '20 MB'],
])('a bad file is refused with the cause: %#', async (spoil, cause) => {
  expect((await read(spoil(fixture('game-v1.json')))).error).toContain(cause);
});

test('a game that cannot be played is refused, and changes nothing', () => {
  const subject = gameSubject(newMatch('nim 1'), () => expect.unreachable());
  expect(subject.adopt(newMatch('nim 1', { moves: ['p1-2'] }))).toBeTruthy();
  expect(subject.adopt({ position: 'nim 1' })).toContain('damaged');
});
