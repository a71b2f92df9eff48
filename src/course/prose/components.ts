import type { ComponentName, EXERCISES } from '#authoring/vocabulary.ts';
import Board from '#figures/Board.astro';
import Bundles from '#games/nim/figures/Bundles.astro';
import EveryMove from '#games/nim/figures/EveryMove.astro';
import GameGraph from '#figures/graphs/GameGraph.astro';
import GameTree from '#figures/trees/GameTree.astro';
import Connections from '#games/hex/figures/Connections.astro';
import ExtraStone from '#games/hex/figures/ExtraStone.astro';
import Openings from '#games/hex/figures/Openings.astro';
import Paint from '#games/hex/figures/Paint.astro';
import Hunt from '#games/nim/figures/Hunt.astro';
import Duel from '#figures/values/Duel.astro';
import GoldenLines from '#games/wythoff/figures/GoldenLines.astro';
import Ladder from '#figures/values/Ladder.astro';
import MexGraph from '#figures/values/MexGraph.astro';
import Sequence from '#figures/values/Sequence.astro';
import NimSumTable from '#games/nim/figures/NimSumTable.astro';
import Pennies from '#figures/trees/Pennies.astro';
import PileGrid from '#figures/graphs/PileGrid.astro';
import PileLine from '#figures/graphs/PileLine.astro';
import Worked from '#games/nim/figures/Worked.astro';
import BreakIt from '#games/hex/figures/stealing/BreakIt.astro';
import ChompTheft from '#games/chomp/figures/ChompTheft.astro';
import Tally from '#games/hex/figures/stealing/Tally.astro';
import TwoBoards from '#games/hex/figures/stealing/TwoBoards.astro';
import Notebook from './Notebook.astro';
import Claim from './Claim.astro';
import Definition from './Definition.astro';
import Diagram from './Diagram.astro';
import Entry from './Entry.astro';
import Fact from './Fact.astro';
import Losing from './Losing.astro';
import Check from './parts/Check.astro';
import Hint from './parts/Hint.astro';
import Line from './parts/Line.astro';
import Option from './parts/Option.astro';
import Solution from './parts/Solution.astro';
import Why from './parts/Why.astro';
import Power from './Power.astro';
import Proof from './Proof.astro';
import Show from './Show.astro';
import Step from './Step.astro';
import Strips from './Strips.astro';
import Term from './Term.astro';
import Theorem from './Theorem.astro';
import Winning from './Winning.astro';

/** Each tag in an activity's folder, by the name of its file. */
const exercises = Object.fromEntries(
  Object.entries(
    import.meta.glob('../../activities/*/*.astro', { eager: true, import: 'default' }),
  ).map(([path, tag]) => [/(\w+)\.astro$/.exec(path)?.[1], tag]),
) as Record<(typeof EXERCISES)[number], unknown>;

/** Handed to every lesson, so that authors import nothing. */
export const components = {
  ...exercises,
  Board,
  BreakIt,
  Bundles,
  Check,
  ChompTheft,
  Claim,
  Connections,
  Definition,
  Diagram,
  Duel,
  Entry,
  EveryMove,
  ExtraStone,
  Fact,
  GameGraph,
  GameTree,
  GoldenLines,
  Hint,
  Hunt,
  Ladder,
  Line,
  Losing,
  MexGraph,
  NimSumTable,
  Notebook,
  Openings,
  Option,
  Paint,
  Pennies,
  PileGrid,
  PileLine,
  Power,
  Proof,
  Sequence,
  Show,
  Solution,
  Step,
  Strips,
  Tally,
  Term,
  Theorem,
  TwoBoards,
  Why,
  Winning,
  Worked,
} satisfies Record<ComponentName, unknown>;
