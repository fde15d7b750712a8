import { type Odds, percent } from '../../../engine/odds';
import type { Line } from '../../../engine/view';
import type { Delve } from '../delve';
import { AVERAGE_BURN, oilFor } from '../lantern';
import { tellDragon } from '../narration';
import { wingbeatsOf } from '../rules/cues';
import { type FoeFact, isFriend, type Knowledge, type Presence } from './facts';

/** What the cave pane has room for. */
const MOST_LINES = 6;
/** The warning about the way home starts with this many turns to spare. */
const SPARE_TURNS = 4;

function tellOdds({ win, cost }: Odds): string {
  return win < 0.005 || cost < 0.5 ? percent(win) : `${percent(win)} (-${Math.round(cost)} health)`;
}

/** Each line fits the cave pane without wrapping. */
function tellFoe(foe: FoeFact, { mood, suspicion }: Presence, { nerve }: Knowledge): Line[] {
  const who = foe.title.replace(/^the /, '');
  if (foe.role === 'trader') return [{ tone: 'good', text: `${who} will talk and trade.` }];

  const isAlert = mood === 'alert';
  const { odds } = foe;
  const terms =
    odds &&
    (isAlert
      ? `Head-on ${tellOdds(odds.headOn)}.`
      : `Ambush ${tellOdds(odds.ambush)}, head-on ${percent(odds.headOn.win)}.`);
  const lines: Line[] = [
    { tone: isAlert ? 'danger' : 'place', text: `${who} ${mood}. Fleeing costs ${foe.fleeCost}.` },
    { tone: 'plain', text: terms ?? 'You need Axe, Chainmail and Boots on.' },
  ];
  return isAlert
    ? lines
    : [...lines, { tone: 'cue', text: `Suspicion ${suspicion}. Roused at ${nerve[0]} to ${nerve[1]}.` }];
}

export function noticesOf(delve: Delve, knowledge: Knowledge, company: Presence[]): Line[] {
  if (delve.state.fate || knowledge.counter === 'shop') return [];
  const urgency = ({ id, mood }: Presence): number =>
    isFriend(knowledge, id) ? -1 : id === knowledge.challenger ? 2 : Number(mood === 'alert');
  const notices = company
    .toSorted((a, b) => urgency(b) - urgency(a))
    .flatMap((one) => knowledge.foes.filter(({ id }) => id === one.id).flatMap((foe) => tellFoe(foe, one, knowledge)));

  const wingbeats = wingbeatsOf(delve);
  const warning = wingbeats && (wingbeats.here || wingbeats.direction) ? [tellDragon(wingbeats)] : [];
  const home = delve.tunnels.distance(delve.entrance, knowledge.cave);
  if (home > 0 && knowledge.oil < (home + SPARE_TURNS) * AVERAGE_BURN) {
    notices.push({ tone: 'bad', text: `The way out takes ~${oilFor(home)} of your ${knowledge.oil} oil.` });
  }
  return [...notices.slice(0, MOST_LINES - warning.length), ...warning];
}
