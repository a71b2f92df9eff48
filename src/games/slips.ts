// Apart from list.ts, so that no page loads these sentences with its games.
import type { Game } from '#engine/game.ts';
import type { GameSlips } from './common/slip.ts';
import { wordOf } from './definition.ts';
import { slips as circle } from './circle/slips.ts';
import { slips as hex } from './hex/slips.ts';
import { slips as kayles } from './kayles/slips.ts';
import { slips as subtraction } from './subtraction/slips.ts';
import { slips as twentyone } from './twentyone/slips.ts';
import { slips as wythoff } from './wythoff/slips.ts';

const SLIPS: Record<string, GameSlips> = { circle, hex, kayles, subtraction, twentyone, wythoff };

export const slipsOf = (game: Game): GameSlips => SLIPS[wordOf(game)] ?? {};
