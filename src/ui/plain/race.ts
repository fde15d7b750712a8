import type { View } from '../../engine/view';
import type { ActiveRun, RunInPlay } from '../../storage/runs/active-run';
import { columns } from '../columns';

/** How the rival stood at this turn. */
export function rivalLines({ race, run: { view } }: RunInPlay): string[] {
  const standing = race?.standingText(view);
  return standing ? [`At turn ${view.progress?.turn}, your rival ${standing}.`] : [];
}

/** What a move changed in the race. The rival is mentioned on gaining a prize or ending, not at every step. */
export function raceLines(active: ActiveRun, before: View): string[] {
  const { race, run } = active;
  if (!race) return [];
  const split = race.split(before, run.view);
  const lines = split ? [split.text] : [];
  if (run.isOver) {
    const { rows, verdict } = race.sideBySide(active.recording());
    return [...lines, '', ...columns(rows), verdict];
  }
  const [then, now] = [race.standingAt(before), race.standingAt(run.view)];
  return then?.prizes === now?.prizes && then?.outcome === now?.outcome ? lines : [...lines, ...rivalLines(active)];
}
