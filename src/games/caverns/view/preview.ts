import { flightOf } from '../../../engine/aim';
import { areaOf, nowhere, union } from '../../../engine/area';
import { isRefusal, type Refusal } from '../../../engine/game';
import { ALL_SQUARES, SIZE } from '../../../engine/grid';
import { earshotOf } from '../../../engine/noise';
import type { Line, Preview, Tone } from '../../../engine/view';
import type { Monster } from '../creatures/monster';
import { Delve } from '../delve';
import type { CavernsEvent } from '../events';
import { line } from '../narration/encounter';
import { narrate } from '../narration/narration';
import { COMMANDS } from '../rules/commands';
import type { CavernsSetup, State } from '../state';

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
    return !after || after.goal !== data.goal || after.health < data.health || after.mood !== data.mood;
  };
  const changed = ALL_SQUARES.filter((square) => trial.grid[square] !== delve.grid[square]);
  const lines = linesFor(
    delve,
    trial.events.filter(({ type }) => type !== 'threw' && type !== 'invoked'),
  );
  return {
    path: flightOf(state.player.at, target),
    struck: areaOf([target, ...changed, ...trial.struck]),
    earshot: trial.heard
      .filter(({ reach }) => reach < SIZE)
      .reduce((area, noise) => union(area, earshotOf(delve.grid, noise)), nowhere()),
    hearers: delve.company.filter(isMoved).map(({ data }) => data.at),
    harms: trial.events.filter((event) => 'who' in event && event.who === null).length,
    lines: lines.length > 0 ? lines : [line('quiet', 'Nobody takes any notice.')],
  };
}
