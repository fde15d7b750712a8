import { SIZE, type Square, squareAt, stepsApart } from '../../../engine/grid';
import { GROUND } from '../../../engine/ground';
import { BLOCKED, Distances } from '../../../engine/paths';
import { squaresOf } from '../areas';
import type { Gait } from '../content';
import { Player } from '../player';
import type { Trace } from '../state';
import type { Facts } from '../view';
import { type Bearings, likeliest } from './bearings';
import { type Prospects, STEPS } from './prospects';

/** What to do next. `isSearch` means that `at` is only somewhere to listen from. */
export interface Errand {
  aim: Gait | 'chest' | 'leave';
  at: Square;
  isSearch: boolean;
}

/** After so many moves, where a wanderer was last heard says nothing. */
const STALE = 20;
/** A round of these brings nearly all of the room within earshot. */
const ROUND = [squareAt(6, 6), squareAt(13, 6), squareAt(13, 13), squareAt(6, 13)];
const MOVES_A_LEG = 12;
const TOLL = { waking: 20, follower: 4, tiptoe: 2 };

/** The nearest ground that is still unsmelt, and so mostly unheard too; failing that, round and round. */
function listeningPost({ chests, self, moves }: Facts, aim: Errand['aim']): Square {
  const far = squaresOf(chests).filter((square) => stepsApart(square, self.at) > 3);
  if (far.length < (aim === 'chest' ? 1 : 30)) return ROUND[Math.floor(moves / MOVES_A_LEG) % ROUND.length] as Square;
  const middle = likeliest(chests);
  const remoteness = (square: Square): number => 2 * stepsApart(square, self.at) + stepsApart(square, middle);
  return far.reduce((best, square) => (remoteness(square) < remoteness(best) ? square : best));
}

export function whereabouts(facts: Facts, bearings: Bearings, aim: Gait | 'chest'): Square | undefined {
  const { items, scented, traces, moves, self } = facts;
  if (aim === 'chest') {
    const seen = items.filter((item) => item.kind === 'chest').map((item) => item.at);
    const smelt = squaresOf(scented);
    if (smelt.length > 0) return seen.find((at) => smelt.includes(at)) ?? likeliest(scented);
    return seen[0];
  }
  const trace = traces.find((it) => it.monster.gait === aim);
  if (aim === 'sleeps') return trace?.monster.at ?? bearings.key ?? undefined;
  if (!trace || (aim !== 'patrols' && moves - trace.move > STALE)) return undefined;
  return trace.move === moves || stepsApart(trace.monster.at, self.at) > 1 ? trace.monster.at : undefined;
}

/** The way to an errand, giving a berth to the follower, and to the sleeper and its key until their turn comes. */
export function routeTo({ aim, at }: Errand, { traces, moves }: Facts, { grid, key }: Bearings): Distances {
  const lair = (gait: Gait): Trace | undefined => traces.find((it) => it.monster.gait === gait && aim !== gait);
  const [sleeper, follower] = [lair('sleeps'), lair('follows')];
  return new Distances([at], (square) => {
    if (grid[square] !== GROUND.floor.mark) return BLOCKED;
    const paces = (trace: Trace | undefined): number => (trace ? stepsApart(square, trace.monster.at) : SIZE);
    if (paces(sleeper) <= 1 || (sleeper && square === key)) return TOLL.waking;
    if (follower?.move === moves && paces(follower) <= 1) return TOLL.follower;
    return paces(sleeper) <= 2 ? TOLL.tiptoe : 1;
  });
}

/** The first step of the best plan for beating the sleeper, and once that is done, the key and the exit. */
export function errandFor(facts: Facts, bearings: Bearings, prospects: Prospects): Errand {
  const { abroad, self, talents, chestsLeft } = facts;
  const player = new Player(self, talents);
  let best: Errand = { aim: 'leave', at: bearings.exit, isSearch: false };
  if (!abroad.includes('sleeps') || player.hasKey) return best;

  let most = -1;
  for (const aim of chestsLeft > 0 ? [...abroad, 'chest' as const] : abroad) {
    const at = whereabouts(facts, bearings, aim);
    const paces = at === undefined ? STEPS.unheard : stepsApart(self.at, at);
    // The sleeper has to be visited in the end, so the way to it is no loss, and it waits for whatever else is worth doing.
    const steps = aim === 'sleeps' ? 0 : paces;
    const chance =
      aim === 'chest'
        ? prospects.afterChest(player, [], chestsLeft)
        : prospects.afterFight(player, [], chestsLeft, aim);
    const worth = chance * prospects.delay(steps);
    if (worth <= most) continue;
    most = worth;
    best = { aim, at: at ?? listeningPost(facts, aim), isSearch: at === undefined };
  }
  return best;
}
