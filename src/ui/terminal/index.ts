import type { Recording } from '../../engine/run/recording';
import { newSetup, type SetupChoices } from '../../storage/new-setup';
import { ActiveRun } from '../../storage/runs/active-run';
import { reserveFile } from '../../storage/runs/folder';
import { print, warn } from '../plain/output';
import { Backdrop } from './kit/layer';
import { withTerminal } from './kit/session';
import type { Terminal } from './kit/terminal';
import { type ExitMessage, playNew, playOn } from './play-runs';

/** Takes over the terminal for some screens, and prints their exit message once it is given back. */
export async function onScreen(screens: (terminal: Terminal) => Promise<ExitMessage | undefined>): Promise<void> {
  const { lines = [], trouble } = (await withTerminal(screens)) ?? {};
  await print(lines);
  if (trouble === undefined) return;
  warn(trouble);
  process.exitCode = 1;
}

export const titleOnScreen = (): Promise<void> =>
  onScreen(async (terminal) => (await import('./title/title')).titleScreen(terminal));

/** Asks only for what the flags left open. Returns undefined if the player backs out. */
async function completed(terminal: Terminal, choices: SetupChoices): Promise<SetupChoices | undefined> {
  const { askHero, askName, hasHeroes } = await import('./title/questions');
  const [{ offerLessons }, { bannerLayer }] = [await import('./lessons/offer'), await import('./title/banner')];
  await offerLessons(terminal, bannerLayer(terminal.display));
  const hero = hasHeroes() ? await askHero(terminal) : null;
  if (hero !== null) return hero && { ...choices, hero };
  const name = await askName(terminal);
  return name === undefined ? undefined : { ...choices, name };
}

export function startOnScreen(choices: SetupChoices, record: string | undefined): Promise<void> {
  // A bad map or file is reported before anything is asked.
  const setup = newSetup(choices);
  if (record !== undefined) reserveFile(record);
  return onScreen(async (terminal) => {
    if (choices.quick || choices.hero || choices.name !== undefined)
      return playNew(terminal, setup, record, choices.map);
    const answered = await completed(terminal, choices);
    return answered && playNew(terminal, newSetup(answered), record, choices.map);
  });
}

export const resumeOnScreen = (active: ActiveRun): Promise<void> => onScreen((terminal) => playOn(terminal, active));

export const watchOnScreen = (recording: Recording, path: string, at: number | undefined): Promise<void> =>
  onScreen(async (terminal) => {
    const run = await (await import('./replay/viewer')).watch(terminal, recording, path, at);
    return run && playOn(terminal, ActiveRun.start(run));
  });

export const reviewOnScreen = (recording: Recording, path: string): Promise<void> =>
  onScreen(async (terminal) => {
    const [{ review }, { watch }] = [await import('./review/review'), await import('./replay/viewer')];
    const run = await review(terminal, new Backdrop(terminal.display), recording, path, watch);
    return run && playOn(terminal, ActiveRun.start(run));
  });
