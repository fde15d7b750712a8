import { holds } from '../../../engine/area';
import type { Advice } from '../../../engine/game';
import { beside, type Square, stepsApart } from '../../../engine/grid';
import { percent } from '../../../engine/odds';
import { squaresOf } from '../areas';
import { FAIR_ODDS, oddsAgainst } from '../combat';
import { monsterOf } from '../gaits';
import { isAsleep } from '../monster';
import { Player } from '../player';
import type { MonsterData } from '../state';
import type { RoomView } from '../view';
import { Bearings } from './bearings';
import { Foresight } from './foresight';
import type { Future } from './future';

/** The monsters that can be seen or heard now, nearest first. */
const about = ({ facts }: RoomView): MonsterData[] =>
  facts.traces.filter((it) => it.move === facts.moves).map((it) => it.monster);

function whyWait(view: RoomView): string {
  const near = about(view);
  const ear = near.find((monster) => isAsleep(monster) || monster.gait === 'listens');
  if (ear && view.facts.self.stride > 0) return `Pause, so that the ${ear.name} won't hear your next step.`;
  const mover = near.find((monster) => !isAsleep(monster));
  return mover ? `Keep still, and let the ${mover.name} move first.` : 'Keep still, and listen.';
}

function whyStep(view: RoomView, to: Square, plan: Future, bearings: Bearings): string {
  const { self, talents, key, exit } = view.facts;
  const player = new Player(self, talents);
  const near = about(view);
  const prey = near.find((monster) => monster.gait === plan.beaten[0] && monster.skill > 0);
  if (prey) {
    const { win } = oddsAgainst(player, prey);
    const odds = `you would win ${percent(win)}`;
    if (prey.at === to)
      return `Fight the ${prey.name}: ${odds}, and ${win >= FAIR_ODDS ? 'gain a point of skill' : 'nothing else looks better'}.`;
    if (win >= FAIR_ODDS && stepsApart(to, prey.at) < stepsApart(self.at, prey.at))
      return `Close on the ${prey.name}: ${odds}.`;
  }

  const chaser = near.find((monster) => monsterOf(monster).mood === 'alert');
  const threat = holds(view.watched, self.at) ? near.find((monster) => !isAsleep(monster)) : undefined;
  const isDetour = bearings.stepsLeft(to, player.hasKey) > bearings.stepsLeft(self.at, player.hasKey);
  if (threat) return `Get out of the ${threat.name}'s reach.`;
  if (isDetour && chaser) return `Give ground, to get round the ${chaser.name}.`;
  if (isDetour && near[0]) return `Go round, because of the ${near[0].name}.`;
  if (player.hasKey)
    return squaresOf(exit).length === 1 ? 'Make for the exit.' : 'Look for the exit where the draught allows it.';
  return squaresOf(key).length === 1 ? 'Make for the key.' : 'Look for the key where its hum allows it.';
}

/** Reads every clue, minds its noise, and looks ten moves ahead. It plays to get out, and passes up the chests. */
export function careful(view: RoomView): Advice {
  const bearings = new Bearings(view);
  const plan = new Foresight(view.facts, bearings).best();
  const way = plan.first;
  const { question } = view.facts;
  if (question?.kind === 'attack') {
    if (question.direction === way)
      return { command: 'yes', reason: 'The odds are poor, but nothing else looks better.' };
    return { command: 'no', reason: 'There is a safer way than this fight.' };
  }
  if (!way) return { command: 'wait', reason: whyWait(view) };
  return { command: `step ${way}`, reason: whyStep(view, beside(view.player, way) as Square, plan, bearings) };
}
