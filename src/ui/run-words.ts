// How runs and score tables are named, on the screen and in prose alike.
import type { Setup, Skill } from '../engine/game';
import type { PastRun, ScoreTable } from '../engine/run/scores';
import { vowsOf } from '../engine/vows';
import { gameOf } from '../games/catalogue';

export const SKILL_NAMES: Record<Skill, string> = {
  rookie: 'Rookie',
  adventurer: 'Adventurer',
  master: 'Master Adventurer',
};

export const NO_ODDS = 'No foe is within reach.';

export const vowsNote = (setup: Setup): string => (setup.vows ? `vows: ${vowsOf(setup).join(' ')}` : '');

export const heading = (setup: Setup): string =>
  [gameOf(setup.game).title, SKILL_NAMES[setup.skill], `seed ${setup.seed}`, vowsNote(setup)]
    .filter(Boolean)
    .join(', ');

export function tableTitle({ game, rules, skill, hero }: ScoreTable): string {
  const { title, rules: todays } = gameOf(game);
  return [title, SKILL_NAMES[skill], hero && 'with a hero', rules !== todays && `rules ${rules}`]
    .filter(Boolean)
    .join(', ');
}

/** How a listed run ended, or where it stands. */
export function resultOf({ finished, outcome, cause }: PastRun): string {
  return finished ? cause : `${outcome === 'won' ? 'Won, and still playing' : 'Unfinished'}: ${cause}`;
}
