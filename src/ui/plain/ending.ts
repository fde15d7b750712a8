import type { Played } from '../../engine/run/recording';
import { scoreOf } from '../../engine/view';
import { shareLines } from '../share';
import { packLine, readings, sentence } from './describe';

export function endLines(run: Played): string[] {
  const { view } = run;
  const { ending, outcome } = view;
  if (!ending) return [];
  return [
    '',
    `${outcome === 'won' ? 'You have won' : 'You have lost'}. ${ending.cause.replace(/\.$/, '')}.`,
    ending.story,
    ...sentence('', readings(view)),
    packLine(view),
    `Score: ${scoreOf(ending)}.`,
    ...ending.score.map(({ label, points }) => `  ${label}: ${points}`),
    '',
    ...shareLines(run),
  ];
}
