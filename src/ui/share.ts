import type { Setup, Skill } from '../engine/game';
import { isDaily } from '../engine/run/setup';
import { scoreOf, type View } from '../engine/view';
import { counted } from '../engine/words';
import { gameOf } from '../games/catalogue';

export const SKILL_NAMES: Record<Skill, string> = {
  rookie: 'Rookie',
  adventurer: 'Adventurer',
  master: 'Master Adventurer',
};

/** Quoted for a POSIX shell, unless it is plainly a word. */
export const quoted = (text: string): string => (/^[\w./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`);

/** A value that starts with a dash would be taken for a flag of its own. */
export const flag = (name: string, value: string): string =>
  `--${name}${value.startsWith('-') ? '=' : ' '}${quoted(value)}`;

/** The command that starts a run in the same world. */
export function commandFor({ game, seed, skill, map }: Setup): string {
  const flags = [flag('seed', seed), flag('skill', skill), ...(map === undefined ? [] : [flag('map', map)])];
  return `caverns play ${game} ${flags.join(' ')}`;
}

/** A few lines about a finished run, to paste to a friend. */
export function shareLines(setup: Setup, { ending }: View, moves: number, marks: Iterable<string>): string[] {
  const earned = [...marks];
  const daily = isDaily(setup.seed) && !earned.includes('daily retry') && 'daily run';
  const notes = [SKILL_NAMES[setup.skill], daily, setup.hero && 'with a hero', ...earned];
  return [
    `${gameOf(setup.game).title} (${notes.filter(Boolean).join(', ')})`,
    ...(ending
      ? [
          `${setup.name}: ${ending.cause.replace(/\.$/, '')}. ${counted(scoreOf(ending), 'point')} in ${counted(moves, 'move')}.`,
        ]
      : []),
    commandFor(setup),
  ];
}

export const heading = ({ game, skill, seed }: Setup): string =>
  `${gameOf(game).title}, ${SKILL_NAMES[skill]}, seed ${seed}`;
