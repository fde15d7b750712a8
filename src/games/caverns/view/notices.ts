import { type Odds, percent } from '../../../engine/odds';
import type { Line } from '../../../engine/view';
import { capitalise } from '../../../engine/words';
import type { Delve } from '../delve';
import { AVERAGE_BURN, oilFor } from '../lantern';
import { tellDragon } from '../narration';
import { wingbeatsOf } from '../rules/cues';
import type { FoeFact, Knowledge, Presence } from './facts';

/** Each foe takes two lines, and the pane has room for four. */
const MOST_LINES = 4;
/** The warning about the way home starts with this many turns to spare. */
const SPARE_TURNS = 4;

const tellOdds = ({ win, cost }: Odds): string =>
  win < 0.005 ? percent(win) : `${percent(win)} (-${Math.round(cost)} health)`;

function tellFoe(foe: FoeFact, { mood, suspicion }: Presence, { nerve }: Knowledge): Line[] {
  const who = capitalise(foe.title);
  if (foe.role === 'trader') return [{ tone: 'good', text: `${who} will talk and trade.` }];

  const fleeing = `Fleeing costs ${foe.fleeCost}.`;
  const unfit = 'It takes Axe, Chainmail and Boots, in use.';
  if (mood === 'alert') {
    const terms = foe.odds ? `Head-on ${tellOdds(foe.odds.headOn)}.` : unfit;
    return [{ tone: 'danger', text: `${who} is alert. ${terms} ${fleeing}` }];
  }
  const terms = foe.odds ? `Ambush ${tellOdds(foe.odds.ambush)}, head-on ${percent(foe.odds.headOn.win)}.` : unfit;
  return [
    { tone: 'cue', text: `${who} is ${mood}. Suspicion ${suspicion}; ${nerve[0]}-${nerve[1]} rouses it.` },
    { tone: 'plain', text: `${terms} ${fleeing}` },
  ];
}

export function noticesOf(delve: Delve, knowledge: Knowledge, company: Presence[]): Line[] {
  if (delve.state.fate || knowledge.counter === 'shop') return [];
  const urgency = ({ id, mood }: Presence): number => (id === knowledge.challenger ? 2 : mood === 'alert' ? 1 : 0);
  const notices = company
    .toSorted((a, b) => urgency(b) - urgency(a))
    .flatMap((one) => knowledge.foes.filter(({ id }) => id === one.id).flatMap((foe) => tellFoe(foe, one, knowledge)));

  const wingbeats = wingbeatsOf(delve);
  const warning = wingbeats && (wingbeats.here || wingbeats.direction) ? [tellDragon(wingbeats)] : [];
  const home = delve.tunnels.distance(delve.entrance, knowledge.cave);
  if (home > 0 && knowledge.oil < (home + SPARE_TURNS) * AVERAGE_BURN) {
    notices.push({ tone: 'bad', text: `The way out takes about ${oilFor(home)} of your ${knowledge.oil} oil.` });
  }
  return [...notices.slice(0, MOST_LINES - warning.length), ...warning];
}
