// The names that every cell can use: for completion, and for the list beside the notebook.

export const CATALOGUE = {
  nimSum: ['nimSum(1, 3, 6, 11)', 'Adds in binary without carrying.'],
  mex: ['mex(0, 1, 3)', 'The first whole number that is missing.'],
  binary: ['binary(11)', 'A number’s binary digits, as text.'],
  range: ['range(0, 20)', 'The whole numbers from one to the other, with both ends.'],
  solve: ["solve('nim 1 3 6 11')", 'Who wins, by which moves, and why.'],
  wins: ["wins('hex 3 b2')", 'Whether the player to move can force a win.'],
  loses: ["loses('nim 1 2 3')", 'Whether the player to move loses against best play.'],
  grundy: ["grundy('kayles 7')", 'The Grundy value.'],
  position: ["position('wythoff 3 5')", 'A position. Its .state is its piles, or its stones.'],
  moves: ["moves('nim 1 2')", 'The positions that one move can reach.'],
  play: ["play('hex 3', 'b2')", 'The position after a move.'],
  sum: ["sum('nim 3', 'kayles 5')", 'Games side by side, ours or yours.'],
  upTo: ["upTo('nim 3 3')", 'Every position up to this one, smallest first.'],
  reachable: ["reachable('kayles 4')", 'Every position that can follow this one.'],
  game: [
    'game((n) => (n > 1 ? [n - 1, n - 2] : []))',
    'Your own game, from the list of moves. Call the result to make a position.',
  ],
  testConjecture: [
    "testConjecture(([a, b]) => a === b, 'nim 9 9')",
    'Looks for the smallest counter-example to a test for “this position loses”.',
  ],
  prove: [
    "prove('nim a b c', 'a xor b xor c = 0')",
    'Proves a rule for “this position loses” at every size, or finds its smallest counter-example.',
  ],
  testStrategy: [
    "testStrategy(([n]) => [n - 1], 'subtraction:1,2 9')",
    'Looks for the smallest game that a strategy wrongly loses.',
  ],
  steal: [
    'steal((hex) => hex.empty[0], 3)',
    'Plays a Hex strategy as Black on two boards at once.',
  ],
  board: ["board('nim 3 4 5')", 'A board, against the computer.'],
  plot: ["plot('kayles 100')", 'One pile’s values, a list of numbers, or [x, y] points.'],
  grid: ["grid('wythoff 20 20')", 'Which positions of two piles win.'],
  graph: ["graph('nim 1 2')", 'The positions, with an arrow for each move.'],
  table: ['table([{ pile: 5, value: 2 }])', 'A list of rows, as a table.'],
  binaryTable: ['binaryTable(1, 3, 6, 11)', 'Piles in binary, above their nim-sum.'],
  show: ["show('so far', 42)", 'Prints values in the middle of a cell, as console.log does.'],
} as const satisfies Record<string, readonly [example: string, about: string]>;

export type ApiName = keyof typeof CATALOGUE;
