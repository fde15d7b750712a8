import type { Setup } from '../engine/game';
import { isSame } from '../engine/plain-data';
import type { Played } from '../engine/run/recording';
import { isTheDaily } from '../engine/run/setup';
import { scoreOf } from '../engine/view';
import { counted } from '../engine/words';
import { gameOf } from '../games/catalogue';
import { isShippedMap } from '../storage/maps';
import { newSetup } from '../storage/new-setup';
import { SKILL_NAMES, vowsNote } from './run-words';

const BY_FILE = 'Send the file from "caverns export"; "caverns play --rival FILE" plays it.';

/** Whether sh, cmd.exe and PowerShell all leave it as it is between double quotes. */
const isPortable = (text: string): boolean => /^[\p{L}\p{M}\p{N} _.,'+:-][\p{L}\p{M}\p{N} _.,'+:/-]*$/u.test(text);

/** Quoted for any shell if it can be, and else for a POSIX one. */
function quoted(text: string): string {
  if (/^[\w./-]+$/.test(text)) return text;
  return isPortable(text) ? `"${text}"` : `'${text.replaceAll("'", "'\\''")}'`;
}

/** A value that starts with a dash would be taken for a flag of its own. */
export const flag = (name: string, value: string): string =>
  `--${name}${value.startsWith('-') ? '=' : ' '}${quoted(value)}`;

/** The command that starts the same game in any shell; null if that takes the run's file, as with a hero or one's own map. */
function commandFor(setup: Setup, rules: number): string | null {
  const { game, seed, skill, map, name, quick, rival, vows } = setup;
  if (!isPortable(seed) || (map !== undefined && !isShippedMap(map))) return null;
  if (!isSame(setup, { ...newSetup({ game, seed, skill, map, name, quick, vows }), rival })) return null;
  const flags = [flag('seed', seed), flag('skill', skill), ...(map === undefined ? [] : [flag('map', map)])];
  if (vows) flags.push(flag('vow', vows.join(',')));
  return `caverns play ${game} ${flags.join(' ')} --rules ${rules}`;
}

/** A few lines about a finished run, to paste to a friend. */
export function shareLines({ setup, rules, view: { ending }, moves, marks }: Played): string[] {
  const game = gameOf(setup.game);
  const notes = [
    SKILL_NAMES[setup.skill],
    isTheDaily(setup.seed, [...marks]) && 'daily run',
    setup.hero && 'with a hero',
    vowsNote(setup),
    rules !== game.rules && `rules ${rules}`,
    ...marks,
  ];
  const result = ending && `${ending.cause.replace(/\.$/, '')}. ${counted(scoreOf(ending), 'point')}`;
  return [
    `${game.title} (${notes.filter(Boolean).join(', ')})`,
    ...(result ? [`${setup.name}: ${result} in ${counted(moves, 'move')}.`] : []),
    commandFor(setup, rules) ?? BY_FILE,
  ];
}
