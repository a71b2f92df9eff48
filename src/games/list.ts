// Every game, one line each. A lesson's scripts load only their own games, through onPage.ts.
export { definition as chomp } from './chomp/rules.ts';
export { definition as circle } from './circle/rules.ts';
export { definition as hex } from './hex/rules.ts';
export { definition as kayles } from './kayles/rules.ts';
export { definition as multiheap } from './multiheap/rules.ts';
export { definition as nim } from './nim/rules.ts';
export { definition as octal } from './octal/rules.ts';
export { definition as pocket } from './pocket/rules.ts';
export { definition as split } from './split/rules.ts';
export { definition as staircase } from './staircase/rules.ts';
export { definition as subtraction } from './subtraction/rules.ts';
export { definition as sum } from './sum/rules.ts';
export { definition as tictactoe } from './tictactoe/rules.ts';
export { definition as twentyone } from './twentyone/rules.ts';
export { definition as wythoff } from './wythoff/rules.ts';
