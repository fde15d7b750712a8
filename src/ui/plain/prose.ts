import { isRefusal } from '../../engine/game';
import type { ActiveRun, RunInPlay } from '../../storage/runs/active-run';
import { heading } from '../run-words';
import { choiceLines } from './aiming';
import { endLines } from './ending';
import type { Format } from './format';
import { freeCommandFor } from './free-commands';
import { raceLines } from './race';
import { report } from './report';
import { expand } from './shorthand';
import { isWalk, walkLines } from './walks';

function moveLines(active: RunInPlay, line: string): string[] {
  const { view: before, game } = active.run;
  const command = expand(line, before, game.controls);
  if (typeof command !== 'string') return choiceLines(command);
  const result = active.play(command);
  return isRefusal(result) ? [result.refused] : report(result, active.run.view, before);
}

export function replyTo(active: RunInPlay, line: string): string[] {
  if (line === '') return [];
  const free = freeCommandFor(line);
  if (free) return free(active);
  return isWalk(line) ? walkLines(active, line) : moveLines(active, line);
}

function answer(active: ActiveRun, line: string): string[] {
  const { run } = active;
  const before = run.view;
  const lines = replyTo(active, line);
  return run.view === before ? lines : [...lines, ...endLines(run), ...raceLines(active, before)];
}

export const prose: Format = {
  opening: ({ run }, notice) => [
    `${heading(run.setup)}. ${run.moves > 0 ? 'Welcome back' : 'Good luck'}, ${run.setup.name}. "help" lists the commands.`,
    ...(notice ? [notice] : []),
    ...report(run.events, run.view),
  ],
  answer,
  closing: ['Your run is saved. "caverns resume" goes on with it.'],
};
