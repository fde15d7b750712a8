import { type Goal, walk } from '../../walking';
import type { PlaySession } from './play-session';

const STEP_PAUSE = 20;

/** Any key ends the walk. */
export async function walkTo(session: PlaySession, goal: Goal): Promise<void> {
  const { terminal, active, layer } = session;
  let isUnderWay = false;
  for (const step of walk(active.run, goal)) {
    if (typeof step !== 'string') return session.say(step.refused);
    if (!(await session.send(step, isUnderWay)) || session.isAlarmed) return;
    if (terminal.settings.animation && !(await terminal.pause(layer.showing(), STEP_PAUSE))) return;
    isUnderWay = true;
  }
}
