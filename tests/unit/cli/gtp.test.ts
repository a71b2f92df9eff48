import { once } from 'node:events';
import { expect, test } from 'vitest';
import { chooseHexMove } from '#games/hex/opponent.ts';
import { createSession } from '#cli/gtpSession.ts';
import { cli, startCli } from '../../support/cli.ts';

/** Sends each of the lines, and gives the last reply without its closing empty line. */
function start(hasSwapRule = false, log = () => {}) {
  const choose = (position) => chooseHexMove(position, 'perfect', { seed: 1, nodes: 3000 });
  const session = createSession({ version: '1.2', hasSwapRule, choose, log });
  return (...lines) => lines.map(session.answer).at(-1).replace(/\n\n$/, '');
}

const stonesIn = (send) =>
  send('showboard')
    .split('\n')
    .slice(2)
    .map((row) => row.replace(/[\d ]/g, ''))
    .join('/');

test('answers what HexGui sends on connecting', () => {
  const send = start();
  const lines = [
    'name',
    'version',
    'hexgui-analyze_commands',
    'boardsize 4 3',
    'clear_board',
    'play black c1',
    'play white a3',
  ];
  expect(lines.map((line) => send(line))).toEqual([
    '= Nim and Hex',
    '= 1.2',
    ...Array(5).fill('= '),
  ]);
  expect(send('showboard')).toBe('= \n  a b c d\n 1 . . B .\n  2 . . . .\n   3 W . . .');
});

test('takes numbers, comments, tabs, short colours and any letter case', () => {
  const send = start();
  expect(['', '  ', '# interrupt'].map((line) => send(line))).toEqual(['', '', '']);
  expect(send('7 protocol_version # why')).toBe('=7 2');
  expect(send('8 undo')).toBe('?8 cannot undo');
  send('BoardSize\t2', ' play  B A1 ', 'play b b1', 'play W b2');
  expect(stonesIn(send)).toBe('BB/.W');
});

test('knows each command that it lists, and no other', () => {
  const send = start();
  const names = send('list_commands').slice(2).split('\n');
  expect(names).toEqual(expect.arrayContaining(['genmove', 'quit']));
  for (const name of names) expect(send(`known_command ${name}`)).toBe('= true');
  expect(send('known_command constructor')).toBe('= false');
});

test('plays a whole game against itself, and then resigns', () => {
  const send = start();
  expect(send('boardsize 5', 'final_score')).toBe('? cannot score');
  let moves = 0;
  while (send(`genmove ${'bw'[moves % 2]}`) !== '= resign' && moves <= 25) moves++;
  expect(stonesIn(send).match(/[BW]/g)).toHaveLength(moves);
  expect(send('final_score')).toBe('= B+');
});

test.each([
  ['black', 'b3', 'B+'],
  ['white', 'c2', 'W+'],
])('%s joins its own sides', (colour, move, score) => {
  const send = start();
  const stones = colour === 'black' ? ['b b1', 'b b2', 'w a3'] : ['w a2', 'w b2', 'b c1'];
  send('boardsize 3', ...stones.map((stone) => `play ${stone}`));
  expect([send(`genmove ${colour}`), send('final_score')]).toEqual([`= ${move}`, `= ${score}`]);
});

test('undoes a move of any kind, and a new size clears the board', () => {
  const send = start();
  send('boardsize 2', 'play b a1', 'play w pass', 'genmove b', 'undo', 'undo');
  expect(stonesIn(send)).toBe('B./..');
  expect(send('boardsize 2 2', 'undo')).toMatch(/^\? cannot undo/);
  expect(stonesIn(send)).toBe('../..');
});

test.each([
  ['swap-sides', 'w', '.B./.../..W'],
  ['swap-pieces', 'w', '.B./.../..W'],
  ['swap-pieces', 'b', '.../W../..B'],
])('after %s, a move by %s shows what was swapped', (swap, colour, stones) => {
  const send = start();
  send('boardsize 3', 'play b b1', `play w ${swap}`, `play ${colour} c3`);
  expect(stonesIn(send)).toBe(stones);
  send('undo', 'undo');
  expect(stonesIn(send)).toBe('.B./.../...');
});

test('swaps only under the swap rule, only a strong stone, and only once', () => {
  const CELL = /^= [a-k]\d+$/;
  expect(start()('play b f6', 'genmove w')).toMatch(CELL);
  const send = start(true);
  expect(send('play b f6', 'genmove w')).toBe('= swap-sides');
  expect(send('genmove w')).toMatch(CELL);
  expect(send('clear_board', 'play b a1', 'genmove w')).toMatch(CELL);
  expect(send('clear_board', 'genmove b')).toMatch(/^= (a2|a3|k9|k10)$/);
  expect(send('boardsize 9 8', 'play b e4', 'genmove w')).toMatch(CELL);
});

test('HexGui undoes our swap and its stone with one undo, and redoes only the stone', () => {
  const send = start(true);
  expect(send('boardsize 5 5', 'play black c3', 'genmove white')).toBe('= swap-sides');
  expect([send('undo'), stonesIn(send).includes('B')]).toEqual(['= ', false]);
  expect(send('play black c3')).toBe('= ');
  expect(send('genmove white')).toMatch(/^= [a-e]\d$/);
  expect(send('undo', 'undo', 'play black b4', 'genmove white')).toBe('= swap-sides');
  expect(send('clear_board', 'play black b4', 'genmove white')).toBe('= swap-sides');
});

test('other programs undo our swap as a move of its own', () => {
  const send = start(true);
  send('boardsize 3', 'play b b2', 'genmove w', 'undo', 'play w a1');
  expect(stonesIn(send)).toBe('W../.B./...');
  expect(send('undo', 'genmove w')).toMatch(/^= /);
  expect(send('clear_board', 'play b b2', 'genmove w', 'undo', 'genmove w')).toBe('= swap-sides');
  expect([send('undo', 'undo'), send('undo')]).toEqual(['= ', '? cannot undo']);
});

test('our own stone is never swapped, since a person may have swapped it unannounced', () => {
  const choose = ({ game, state }) => ({
    move: [...game.moves(state)].includes('swap') ? 'swap' : state.history.length ? 'a1' : 'b2',
  });
  const { answer } = createSession({ version: '1', hasSwapRule: true, choose });
  expect(['genmove b', 'genmove w'].map(answer)).toEqual(['= b2\n\n', '= a1\n\n']);
  expect(['clear_board', 'play b b2', 'genmove w'].map(answer).at(-1)).toBe('= swap-sides\n\n');
});

test('has every command that the protocol requires', () => {
  const required =
    'protocol_version name version known_command list_commands quit boardsize clear_board komi play genmove';
  const send = start();
  for (const name of required.split(' ')) expect(send(`known_command ${name}`)).toBe('= true');
  expect([send('komi 6.5'), send('komi -100')]).toEqual(['= ', '= ']);
});

test.each([
  ['fly', 'unknown command', '“fly”'],
  ['toString', 'unknown command', '“tostring”'],
  ['play black', 'syntax error', 'write “play COLOUR MOVE”'],
  ['undo 2', 'syntax error', 'write “undo”'],
  ['komi much', 'syntax error', '“much” is not a number'],
  ['genmove red', 'syntax error', '“red” is not a colour'],
  ['play w a1', 'illegal move', 'a1'],
  ['play w c1', 'illegal move', '“c1” is off the board'],
  ['play w 11', 'illegal move', '“11” is not a cell'],
  ['play b swap-sides', 'illegal move', 'Only White may swap'],
  ['boardsize 27', 'unacceptable size', 'from 1 to 26, not “27”'],
  ['boardsize 5 0', 'unacceptable size', 'not “0”'],
  ['boardsize 2.5', 'unacceptable size', 'not “2.5”'],
  [`play w b1${' '.repeat(200_000)}`, 'syntax error', 'over 128 KB'],
])(
  'refusal %# has the protocol’s words, logs its cause, and changes nothing',
  (line, words, cause) => {
    const logged = [];
    const send = start(false, (text) => logged.push(text));
    expect(send('boardsize 2', 'play b a1', line)).toBe(`? ${words}`);
    expect(logged).toEqual([expect.stringContaining(cause)]);
    expect(stonesIn(send)).toBe('B./..');
  },
);

test('the command keeps standard output for replies, and reads a file from Windows', () => {
  const input = '\uFEFFboardsize 1\r\ngenmove b\r\nquit\r\nname\r\n';
  expect(cli(['gtp', '--seconds', '60', '--level', 'Strong'], { input })).toMatchObject({
    stdout: '= \n\n= a1\n\n= \n\n',
    stderr: 'a1: proved to be as good as any move.\n',
    status: 0,
  });
});

test('the command calls an estimate an estimate', () => {
  const { stderr } = cli(['gtp', '--level', 'steady', '--seconds', '60'], {
    input: 'play b f6\ngenmove w',
  });
  expect(stderr).toMatch(/^\w+: an estimated \d+% chance/);
});

test('the command answers at once, and quits while its input is still open', async () => {
  const child = startCli(['gtp']);
  child.stdin.write('name\n');
  expect(String(await once(child.stdout, 'data'))).toBe('= Nim and Hex\n\n');
  child.stdin.write('quit\n');
  expect(await once(child, 'exit')).toEqual([0, null]);
});

test.each([
  [['--seconds', '0'], '--seconds needs a number above 0'],
  [['--level', 'god'], 'random, gentle, steady or perfect'],
  [['game.sgf'], 'from standard input'],
])('misuse %j of the command names its cause', (args, cause) => {
  expect(cli(['gtp', ...args], { input: '' })).toMatchObject({
    stdout: '',
    stderr: expect.stringContaining(cause),
    status: 2,
  });
});
