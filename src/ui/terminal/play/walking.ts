import { type Goal, walk } from '../../walking';
import type { Sitting } from './sitting';

const STEP_PAUSE = 20;

/** Any key ends the walk. */
export async function walkTo(sitting: Sitting, goal: Goal): Promise<void> {
  const { terminal, active } = sitting;
  let isUnderWay = false;
  for (const step of walk(active.run, goal)) {
    if (typeof step !== 'string') return sitting.say(step.refused);
    if (!(await sitting.send(step, isUnderWay)) || sitting.isAlarmed) return;
    if (terminal.settings.animation && !(await terminal.pause(sitting.paint, STEP_PAUSE))) return;
    isUnderWay = true;
  }
}

export const explore = (sitting: Sitting): Promise<void> => walkTo(sitting, 'unknown');
