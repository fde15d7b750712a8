import { isRefusal } from '../../engine/game';
import type { ActiveRun } from '../../storage/runs/active-run';
import { heading } from '../share';
import { asideFor } from './asides';
import { offerDetails } from './describe';
import type { Format } from './format';
import { raceLines } from './race';
import { endLines, report } from './report';
import { expand } from './shorthand';

function answer(active: ActiveRun, line: string): string[] {
  if (line === '') return [];
  const aside = asideFor(line);
  if (aside) return aside(active);
  const { run } = active;
  const before = run.view;
  const command = expand(line, before);
  if (typeof command !== 'string') return ['Which one?', ...offerDetails(command)];
  const result = active.play(command);
  if (isRefusal(result)) return [result.refused];
  return [...report(result, run.view, before), ...endLines(run), ...raceLines(active, before)];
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
