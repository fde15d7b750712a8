import { holds } from '../../../engine/area';
import type { Advice } from '../../../engine/game';
import { beside, type Square } from '../../../engine/grid';
import { percent } from '../../../engine/odds';
import { squaresOf } from '../areas';
import { FAIR_ODDS, oddsAgainst } from '../combat';
import { isAsleep } from '../monster';
import { Player } from '../player';
import type { MonsterData } from '../state';
import type { RoomView } from '../view';
import { Bearings } from './bearings';
import { type Errand, errandFor } from './errand';
import { Foresight } from './foresight';
import { Prospects } from './prospects';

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

function whyGo({ facts }: RoomView, { aim, isSearch }: Errand): string {
  if (aim === 'chest') return `${isSearch ? 'Search for a' : 'Make for the'} chest: its health will better your odds.`;
  const player = new Player(facts.self, facts.talents);
  if (aim === 'leave') {
    const [thing, clue, area] = player.hasKey ? ['exit', 'the draught', facts.exit] : ['key', 'its hum', facts.key];
    return squaresOf(area).length === 1 ? `Make for the ${thing}.` : `Look for the ${thing} where ${clue} allows it.`;
  }
  const prey = facts.traces.find((trace) => trace.monster.gait === aim)?.monster;
  if (!prey)
    return aim === 'sleeps' ? 'Look for the key and its keeper.' : 'Search for a weaker monster to beat first.';
  return `${isSearch ? 'Search for' : 'Close on'} the ${prey.name}: you would win ${percent(oddsAgainst(player, prey).win)}.`;
}

function whyStep(view: RoomView, to: Square, errand: Errand): string {
  const { self, talents } = view.facts;
  const near = about(view);
  const foe = near.find((monster) => monster.at === to);
  if (foe) {
    const { win } = oddsAgainst(new Player(self, talents), foe);
    return `Fight the ${foe.name}: you would win ${percent(win)}, and ${win >= FAIR_ODDS ? 'gain a point of skill' : 'nothing else looks better'}.`;
  }
  const threat = near.find((monster) => !isAsleep(monster) && monster.gait !== errand.aim);
  if (threat && holds(view.watched, self.at)) return `Get out of the ${threat.name}'s reach.`;
  return whyGo(view, errand);
}

/** Reads every clue, plans its fights and chests by the odds, and looks ten moves ahead. It plays to get out, not to score. */
export function careful(view: RoomView): Advice {
  const bearings = new Bearings(view);
  const prospects = new Prospects(view.facts);
  const errand = errandFor(view.facts, bearings, prospects);
  const way = new Foresight(view.facts, bearings, prospects, errand).best().first;
  const { question } = view.facts;
  if (question?.kind === 'risk') {
    if (question.way === way) return { command: 'yes', reason: 'It is a risk, but nothing else looks better.' };
    return { command: 'no', reason: 'There is a safer way than that.' };
  }
  if (!way) return { command: 'wait', reason: whyWait(view) };
  return { command: `step ${way}`, reason: whyStep(view, beside(view.player, way) as Square, errand) };
}
