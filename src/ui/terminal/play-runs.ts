import type { Setup } from '../../engine/game';
import { Run } from '../../engine/run/run';
import { gameOf } from '../../games/catalogue';
import { newSetup, randomSeed } from '../../storage/new-setup';
import { ActiveRun } from '../../storage/runs/active-run';
import { shareLines } from '../share';
import type { Terminal } from './kit/terminal';
import { play } from './play/play';

/** What to print once the terminal is given back. */
export interface ExitMessage {
  lines: string[];
  /** Why the run could not be saved. */
  trouble?: string;
}

const SAVED = 'Saved. "caverns resume" goes on from here.';

/**
 * Plays a run, and then whichever others the player asks for from its end screen. `map` is the one that they chose by
 * name or file, which a new run keeps.
 */
export async function playOn(
  terminal: Terminal,
  first: ActiveRun,
  withIntro = false,
  map?: string,
): Promise<ExitMessage> {
  for (let active = first; ; ) {
    const hasQuit = await play(terminal, active, withIntro && active === first);
    const trouble = active.close() ?? undefined;
    const { setup, isOver } = active.run;
    const moved = active.relocation ? [active.relocation] : [];
    if (!isOver) return { lines: trouble ? [] : [...moved, SAVED], trouble };
    const next = hasQuit ? undefined : await (await import('./end/end-screen')).endScreen(terminal, active);
    if (!next) return { lines: [...moved, ...shareLines(active.run)], trouble };
    active = next === 'new' ? started(newSetup({ ...setup, seed: randomSeed(), map })) : ActiveRun.start(next);
  }
}

const started = (setup: Setup, record?: string): ActiveRun =>
  ActiveRun.start(Run.start(gameOf(setup.game), setup), record);

export const playNew = (terminal: Terminal, setup: Setup, record?: string, map?: string): Promise<ExitMessage> =>
  playOn(terminal, started(setup, record), !setup.quick, map);
