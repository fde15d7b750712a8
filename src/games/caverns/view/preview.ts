import { flightOf } from '../../../engine/aim';
import { type Area, areaOf, holds, nowhere, squaresOf, union } from '../../../engine/area';
import { isRefusal, type Refusal } from '../../../engine/game';
import { ALL_SQUARES, SIZE, type Square } from '../../../engine/grid';
import { GROUND, type GroundKind, isOpen, kindAt } from '../../../engine/ground';
import { earshotOf } from '../../../engine/noise';
import { percent } from '../../../engine/odds';
import type { Line, Preview, Tone } from '../../../engine/view';
import { CONDITIONS, type Monster } from '../creatures/monster';
import { Delve } from '../delve';
import { splashOf } from '../encounter/squares';
import { spendMove } from '../encounter/time';
import type { CavernsEvent } from '../events';
import { line } from '../narration/encounter';
import { narrate } from '../narration/narration';
import { COMMANDS } from '../rules/commands';
import { targetsOf } from '../rules/fighting';
import type { CavernsSetup, State } from '../state';
import { struckIn } from './marks';
import { oddsIn } from './odds';

/** How many of an event are worth counting: one for each creature of that name, and every wound. */
function mostOf({ company }: Delve, event: CavernsEvent): number {
  if (event.type === 'harmed') return Infinity;
  const title = 'foe' in event ? event.foe : 'who' in event && event.who;
  return company.filter((one) => one.title === title).length;
}

/** Each line comes once, with a count where there is one, as in "The Goblin wakes (x2)." */
function linesFor(delve: Delve, events: CavernsEvent[]): Line[] {
  const told = new Map<string, { tone: Tone; times: number }>();
  for (const event of events) {
    const { text, tone } = narrate(delve.setup, event);
    told.set(text, { tone, times: Math.min(mostOf(delve, event), (told.get(text)?.times ?? 0) + 1) });
  }
  return [...told].map(([text, { tone, times }]) =>
    line(tone, times > 1 ? text.replace(/[.!]?$/, (stop) => ` (x${times})${stop}`) : text),
  );
}

/** Where each creature is put or sent, and where a beast's charge would end. */
function endsOf(delve: Delve, trial: Delve): Square[] {
  const put = trial.events.flatMap((event) => (event.type === 'shifted' ? event.to : []));
  const sent = trial.company.flatMap(({ data, isBeast }) => {
    if (isBeast && data.intent?.move === 'charge') return data.intent.squares.slice(-1);
    const isSent = data.mood === 'searching' && data.goal !== delve.creature(data.id)?.data.goal;
    return isSent && data.goal !== null && data.goal !== data.at ? data.goal : [];
  });
  return [...new Set([...put, ...sent])];
}

const isWorseOff = ({ data }: Monster, { data: other }: Monster): boolean =>
  data.health < other.health ||
  (data.mood === 'asleep' && other.mood !== 'asleep') ||
  CONDITIONS.some((condition) => data[condition] > other[condition]);

/** Those who are hindered by mud laid under them, which raises no event. */
const miredBy = (delve: Delve, trial: Delve): Monster[] =>
  trial.company.filter(
    ({ data: { at, boon }, isHostile }) =>
      isHostile && boon !== 'nimble' && trial.grid[at] !== delve.grid[at] && kindAt(trial.grid, at) === 'mud',
  );

/**
 * The odds of attacking next, if the use itself has afflicted or mired the foe. A lure gets none, or the aim would be swept about for
 * the best number.
 */
function payoffOf(delve: Delve, trial: Delve): Line[] {
  const [foe] = targetsOf(trial);
  const isWorseOffThanIn = (other: Delve): boolean => {
    const same = foe && other.creature(foe.data.id);
    return !!same && isWorseOff(foe, same);
  };
  const isMired = miredBy(delve, trial).some(({ data }) => data === foe?.data);
  if (!isMired && !isWorseOffThanIn(delve)) return [];
  const waited = delve.fork();
  spendMove(waited);
  const odds = (isMired || isWorseOffThanIn(waited)) && oddsIn(trial);
  return odds ? [line('cue', `Attack straight after: ${percent(odds.chance)}.`)] : [];
}

/** A lure that takes the escort along parts nobody from anybody. */
function escortOf(trial: Delve): Line[] {
  const escorts = trial.company.filter((one) => {
    const master = trial.creature(one.data.master)?.data;
    const isLed = master?.mood === 'searching' && master.goal !== master.at;
    return isLed && one.has('loyal') && one.canAct && (one.data.goal ?? one.data.at) === one.data.at;
  });
  const isLure = trial.events.some(({ type }) => type === 'lured');
  const [first] = isLure ? escorts : [];
  const master = first && trial.creature(first.data.master);
  if (!master) return [];
  return [line('bad', `The ${master.name}'s ${first.name}${escorts.length > 1 ? 's' : ''} will keep at its heel.`)];
}

/** What nobody would choose to have laid under them. */
const BAD_UNDERFOOT: GroundKind[] = ['mud', 'oil', 'gas', 'web', 'fire'];

/** Mud, oil and gas raise no event until it is too late, and a web that catches the player is gone at once. */
function ownSquareWarning(delve: Delve, trial: Delve, harms: number): Line[] {
  const { at } = trial.state.player;
  const kind = kindAt(trial.grid, at);
  if (kind !== kindAt(delve.grid, at) && BAD_UNDERFOOT.includes(kind))
    return [line('danger', `${GROUND[kind].name} would cover your square too.`)];
  const hitsIn = (struck: Square[]): number => struck.filter((square) => square === at).length;
  const isCaught = harms > 0 && hitsIn(trial.struck) > 0 && hitsIn(trial.struck) > hitsIn(struckIn(delve));
  return isCaught ? [line('danger', 'It would catch you too.')] : [];
}

/** The squares of the blows that a use would provoke, which land a move later. A swipe has its own line. */
const provokedBy = (trial: Delve): Square[] =>
  trial.company.flatMap(({ data: { intent } }) =>
    intent && intent.move !== 'walk' && intent.move !== 'swipe' ? intent.squares : [],
  );

function trapWarning({ grid, state }: Delve, provoked: Square[]): Line[] {
  const ways = splashOf(state.player.at).filter((square) => isOpen(grid, square));
  return ways.every((square) => provoked.includes(square))
    ? [line('danger', 'No step would get you clear of that.')]
    : [];
}

/** A throw is mostly a lure, and so is a use that only makes a noise where it is aimed: neither is meant for the foe. */
function foeReachedBy(delve: Delve, trial: Delve, target: Square, struck: Area): Square | undefined {
  const [foe] = targetsOf(delve);
  const isLure =
    trial.events.some(({ type }) => type === 'threw') ||
    (squaresOf(struck).length === 1 && trial.heard.some(({ at }) => at === target));
  return foe?.isHostile && !isLure && holds(struck, foe.data.at) ? foe.data.at : undefined;
}

/** The command is played on a fork, so what is shown is what will happen. */
export function preview(setup: CavernsSetup, state: State, command: string): Preview | Refusal {
  const delve = new Delve(setup, state);
  // A fork holds only this cave, so nothing but an aimed command may be looked for in one.
  const meant = COMMANDS.find(delve, command);
  if (isRefusal(meant)) return meant;
  if (!meant.action.aim) return { refused: 'That is not aimed at a square.' };
  const trial = delve.fork();
  const { action, target } = COMMANDS.find(trial, command) as typeof meant;
  action.perform(target);
  const isMoved = ({ data }: Monster): boolean => {
    const after = trial.creature(data.id)?.data;
    const isShifted = trial.events.some((event) => event.type === 'shifted' && event.from === data.at);
    return !after || isShifted || after.goal !== data.goal || after.health < data.health || after.mood !== data.mood;
  };
  const changed = ALL_SQUARES.filter((square) => trial.grid[square] !== delve.grid[square]);
  const results = trial.events.filter(({ type }) => type !== 'threw' && type !== 'invoked');
  const harms = trial.events.filter((event) => 'who' in event && event.who === null).length;
  const warning = ownSquareWarning(delve, trial, harms);
  const provoked = provokedBy(trial);
  const lines = [
    ...warning,
    ...linesFor(delve, results),
    ...miredBy(delve, trial).map(({ title }) => line('good', `${title} is left in mud.`)),
    ...trapWarning(trial, provoked),
    ...escortOf(trial),
    ...payoffOf(delve, trial),
  ];
  const struck = areaOf([target, ...changed, ...trial.struck]);
  return {
    path: flightOf(state.player.at, target),
    struck: union(struck, areaOf(provoked)),
    foe: foeReachedBy(delve, trial, target, struck),
    earshot: trial.heard
      .filter(({ reach }) => reach < SIZE)
      .reduce((area, noise) => union(area, earshotOf(delve.grid, noise)), nowhere()),
    hearers: delve.company.filter(isMoved).map(({ data }) => data.at),
    ends: endsOf(delve, trial),
    harms: harms + warning.length,
    lines: lines.length > 0 ? lines : [line('quiet', 'Nobody takes any notice.')],
  };
}
