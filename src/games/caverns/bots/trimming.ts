import { DIRECTIONS } from '../../../engine/grid';
import type { Delve } from '../delve';
import { type Objective, replayed, STEPS, type Tactic } from './trial';

/** The most cuts of each kind that are tried, each of which is a replay. */
const CUTS = 12;

/** Each way of leaving out a run of steps and waits that ends where it began, the longest first. */
function withoutADetour(commands: readonly string[]): string[][] {
  const detours: [from: number, length: number][] = [];
  for (let from = 0; from < commands.length; from++) {
    const steps = { north: 0, south: 0, east: 0, west: 0 };
    for (let to = from; to < commands.length; to++) {
      const way = DIRECTIONS.find((each) => STEPS[each] === commands[to]);
      if (way) steps[way]++;
      else if (commands[to] !== 'wait') break;
      if (steps.north === steps.south && steps.east === steps.west) detours.push([from, to + 1 - from]);
    }
  }
  const longest = detours.sort((a, b) => b[1] - a[1]).slice(0, CUTS);
  return longest.map(([from, length]) => commands.toSpliced(from, length));
}

/** Each way of waiting instead of a throw, a use or a spell of light. */
function withoutAnExpense(commands: readonly string[]): string[][] {
  return commands.flatMap((command, index) => {
    if (/^(throw|use) /.test(command)) return [commands.with(index, 'wait')];
    if (command !== 'lamp') return [];
    const next = commands.indexOf('lamp', index + 1);
    return [next < 0 ? commands.toSpliced(index, 1) : commands.toSpliced(next, 1).with(index, 'wait')];
  });
}

/** The same tactic without the waste and the dawdling that chance put into it. */
export function trimmed(delve: Delve, objective: Objective, tactic: Tactic): Tactic {
  let best = tactic;
  for (const cutsOf of [withoutAnExpense, withoutADetour]) {
    let cuts = cutsOf(best.commands);
    for (let left = CUTS; left > 0 && cuts.length > 0; left--) {
      const leaner = replayed(delve, objective, cuts.shift() as string[]);
      if (leaner && leaner.price < best.price && leaner.chance >= best.chance)
        [best, cuts] = [leaner, cutsOf(leaner.commands)];
    }
  }
  return best;
}
