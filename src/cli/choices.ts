import { isatty } from 'node:tty';
import { UsageFault } from '../engine/faults';
import { GAME_IDS, type GameId, SKILLS, type VowName } from '../engine/game';
import { seedProblem } from '../engine/run/setup';
import { vowsFor } from '../engine/vows';
import { listed } from '../engine/words';
import type { SetupChoices } from '../storage/new-setup';
import { choice, type Given } from './command';

// The flags that several commands share.

export const GAME = { name: 'GAME', help: 'caverns (the default) or room' };
export const SEED = { value: 'S', help: 'Any text; each seed is one world (default: random)' };
export const WORLD_FLAGS = {
  skill: { value: 'LEVEL', help: 'rookie, adventurer (the default) or master' },
  map: { value: 'NAME|FILE', help: 'A map of the caverns (default: the seed picks one)' },
};
export const VOW = { value: 'NAME,NAME', help: 'Handicaps that add to the score, such as honour' };
export const PLAY_MODES = {
  plain: { help: 'One command a line, and prose back' },
  json: { help: 'One command a line, and a JSON object back' },
};

export function checkedText(
  flag: string,
  text: string | undefined,
  problemWith: (text: string) => string | null,
): string | undefined {
  const problem = text !== undefined && problemWith(text);
  if (problem) throw new UsageFault(`${flag}: ${problem}`);
  return text;
}

export function worldChoices(
  given: Given<typeof WORLD_FLAGS> & { seed?: string },
  argument: string | undefined,
): SetupChoices {
  const game = choice('GAME', argument, GAME_IDS) ?? 'caverns';
  if (game === 'room' && given.map !== undefined)
    throw new UsageFault('--map is for the caverns; the room has no maps');
  const seed = checkedText('--seed', given.seed, seedProblem);
  return { game, seed, skill: choice('--skill', given.skill, SKILLS), map: given.map };
}

export function vowsNamed(given: string | undefined, game: GameId): VowName[] | undefined {
  const known = vowsFor(game);
  return given?.split(',').map((word) => {
    const vow = known.find((name) => name === word.trim().toLowerCase());
    if (vow) return vow;
    throw new UsageFault(`--vow: "${word}" is no vow of the ${game}, which has ${listed(known)}`);
  });
}

export function isFullScreen({ plain, json }: { plain?: boolean; json?: boolean }): boolean {
  // Asking `process.stdin` would set up a stream that the screen never reads.
  return !plain && !json && isatty(0) && isatty(1) && process.env.TERM !== 'dumb';
}
