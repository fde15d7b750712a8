import { percent } from '../../engine/odds';
import type { Line } from '../../engine/view';
import { counted } from '../../engine/words';
import { type Clues, cluesFor, type Quarter, quarterOf } from './clues';
import { FAIR_ODDS, oddsAgainst } from './combat';
import { monsterOf } from './gaits';
import { isAsleep } from './monster';
import type { Player } from './player';
import type { MonsterData, State, Trace } from './state';
import { eavesdropper, sensed } from './traces';

/** Notices lie over the room on a small screen, where a line holds this much. */
const WIDTH = 38;
const MOST = 4;
const NEAR_KEY = 1;

function oddsNotice({ monster }: Trace, player: Player): Line {
  const { win, cost } = oddsAgainst(player, monster);
  const text =
    win >= 0.5
      ? `${monster.name}: win ${percent(win)} for ~${Math.round(cost)} health.`
      : `${monster.name}, ${monsterOf(monster).doing}: win ${percent(win)}.`;
  return { tone: win >= FAIR_ODDS ? 'good' : 'bad', text };
}

const nameOf = (monster: MonsterData): string =>
  monster.rage > 0 || monster.mark !== null ? `${monsterOf(monster).doing} ${monster.name}` : monster.name;

/** The nearest that fit a line, with the quarters cut to their initials if that helps. */
function footsteps(traces: Trace[], player: Player): Line {
  const tell = (some: Trace[], spell: (quarter: string) => string): string =>
    `Heard: ${some.map(({ monster, paces }) => `${nameOf(monster)} ${paces} ${spell(quarterOf(player.data.at, monster.at))}`).join(', ')}.`;
  const initials = (quarter: string): string => quarter.replace(/(\w)\w+-?/g, '$1').toUpperCase();
  let text = tell(traces, (quarter) => quarter);
  if (text.length > WIDTH) text = tell(traces, initials);
  for (let count = traces.length; text.length > WIDTH; count--) text = tell(traces.slice(0, count), initials);
  return { tone: 'cue', text };
}

/** The key's hum, or with the key in hand the exit's draught. A chest shares the line, so that neither is crowded out. */
function goalNotice({ hum, scent, draught }: Clues, player: Player): string {
  if (scent !== null) {
    const goal = player.hasKey ? `exit ${draught ?? 'far off'}` : `key ${hum ?? `over ${player.humReach}`}`;
    return `Chest ${counted(scent, 'pace')} off; ${goal}.`;
  }
  if (player.hasKey) return draughtNotice(draught);
  return hum === null
    ? `No hum: the key is over ${player.humReach} paces off.`
    : `The key hums ${counted(hum, 'pace')} off.`;
}

const draughtNotice = (draught: Quarter | null): string =>
  draught ? `Exit's draught: from the ${draught}.` : 'No draught: the exit is far off.';

/** What might bring a monster down on the player with the next step. */
function warning(state: State, player: Player, { hum }: Clues): string | undefined {
  const sleeper = sensed(state).find(({ monster, paces }) => isAsleep(monster) && paces - 1 <= player.ring);
  if (sleeper && hum !== null && hum <= NEAR_KEY) return `The key will wake the ${sleeper.monster.name}.`;
  const ear = eavesdropper(state.memory.traces, state.moves, player);
  return ear && `${ear.name} may hear your next step.`;
}

/** The standing clues, the most pressing first. */
export function noticesOf(state: State, player: Player): Line[] {
  if (state.end || state.question?.kind === 'deeper') return [];
  const notices: Line[] = [];
  const clues = cluesFor(player, state.room);
  const traces = sensed(state);
  const nearest = traces.find((trace) => trace.placed);
  if (nearest) notices.push(oddsNotice(nearest, player));
  const risk = warning(state, player, clues);
  if (risk) notices.push({ tone: 'bad', text: risk });
  const others = traces.filter((trace) => trace !== nearest);
  if (others.length > 0) notices.push(footsteps(others, player));
  notices.push({ tone: 'cue', text: goalNotice(clues, player) });
  if (!player.hasKey && clues.draught) notices.push({ tone: 'quiet', text: draughtNotice(clues.draught) });
  return notices.slice(0, MOST);
}
