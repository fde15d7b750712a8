import { bearing } from '../../engine/grid';
import { percent } from '../../engine/odds';
import type { Line } from '../../engine/view';
import { counted } from '../../engine/words';
import { cluesFor, quarterOf } from './clues';
import { oddsAgainst } from './combat';
import { monsterOf } from './gaits';
import type { Player } from './player';
import type { MonsterData, State, Trace } from './state';
import { eavesdropper, sensed } from './traces';

/** Notices lie over the room on a small screen, so each tries for one line there, and never takes more than WIDTH. */
const ONE_LINE = 39;
const WIDTH = 70;
const MOST = 4;

function oddsNotice({ monster }: Trace, player: Player): Line {
  const { win, cost } = oddsAgainst(player, monster);
  const where = `${monster.name} ${bearing(player.data.at, monster.at)}, ${monsterOf(monster).doing}`;
  const price = win >= 0.5 ? ` for ~${Math.round(cost)} health` : '';
  return { tone: 'bad', text: `${where}: win ${percent(win)}${price}.` };
}

const nameOf = (monster: MonsterData): string =>
  monster.rage > 0 || monster.mark !== null ? `${monsterOf(monster).doing} ${monster.name}` : monster.name;

/** The nearest that fit a line, with the quarters cut to their initials if that helps. */
function footsteps(traces: Trace[], player: Player): Line {
  const tell = (some: Trace[], spell: (quarter: string) => string): string =>
    `You hear: ${some.map(({ monster, paces }) => `${nameOf(monster)} ${paces} ${spell(quarterOf(player.data.at, monster.at))}`).join(', ')}.`;
  const initials = (quarter: string): string => quarter.replace(/(\w)\w+-?/g, '$1').toUpperCase();
  let text = tell(traces, (quarter) => quarter);
  if (text.length > ONE_LINE) text = tell(traces, initials);
  for (let count = traces.length; text.length > WIDTH; count--) text = tell(traces.slice(0, count), initials);
  return { tone: 'cue', text };
}

/** The standing clues, the most pressing first. */
export function noticesOf(state: State, player: Player): Line[] {
  if (state.end || state.question?.kind === 'deeper') return [];
  const notices: Line[] = [];
  const traces = sensed(state);
  const nearest = traces.find((trace) => trace.placed);
  if (nearest) notices.push(oddsNotice(nearest, player));
  const ear = eavesdropper(state.memory.traces, state.moves, player);
  if (ear) notices.push({ tone: 'bad', text: `The ${ear.name} may hear your next step.` });
  const others = traces.filter((trace) => trace !== nearest);
  if (others.length > 0) notices.push(footsteps(others, player));

  const { hum, scent, draught } = cluesFor(player, state.room);
  const key =
    hum === null
      ? `No hum: the key is over ${player.humReach} paces off.`
      : `The key hums ${counted(hum, 'pace')} off.`;
  const exit = draught ? `Exit's draught: from the ${draught}.` : 'No draught: the exit is far off.';
  const chest = scent === null ? '' : ` A chest is ${counted(scent, 'pace')} off.`;
  notices.push({ tone: 'cue', text: (player.hasKey ? exit : key) + chest });
  if (!player.hasKey && draught) notices.push({ tone: 'quiet', text: exit });
  return notices.slice(0, MOST);
}
