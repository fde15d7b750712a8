import { percent } from '../../engine/odds';
import type { Review, ReviewedFight } from '../../engine/run/review';
import { adviceText, edgesText, lineText, obstacleText, verdictLines } from '../review-words';
import { heading } from '../run-words';

function fightLine(fight: ReviewedFight): string {
  const { move, foe, place, chance, won, edges, line, best } = fight;
  return [
    `Move ${move}, ${place}: ${won ? 'beat' : 'lost to'} ${foe}${chance === null ? '' : ` at ${percent(chance)}`}.`,
    edgesText(edges),
    line && `Best ${percent(line.chance)}. ${lineText(fight, line)}`,
    line && edgesText(line.edges),
    best !== null && adviceText(fight),
  ]
    .filter(Boolean)
    .join(' ');
}

/** A line for each fight, and then the verdict. */
export function reviewLines(review: Review): string[] {
  const { setup, last } = review.recording;
  return [
    `${heading(setup)}, played by ${setup.name}`,
    last.view.ending?.cause ?? 'The run is unfinished.',
    ...(review.obstacle ? [obstacleText(review.obstacle)] : []),
    ...review.fights.map(fightLine),
    ...verdictLines(review),
  ];
}

export const fightFields = ({ move, foe, chance, best, won, place, entry, line }: ReviewedFight): object => ({
  move,
  foe,
  chance,
  best,
  won,
  place,
  entry,
  line: line && { from: line.from, commands: line.commands, deeds: line.deeds },
});
