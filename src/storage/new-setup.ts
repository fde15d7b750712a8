import { randomInt } from 'node:crypto';
import { basename } from 'node:path';
import type { GameId, Setup, Skill, VowName } from '../engine/game';
import type { Hero } from '../engine/hero';
import { DEFAULT_NAME, NAME_LIMIT } from '../engine/run/setup';
import { vowsOf } from '../engine/vows';
import { printable } from '../engine/words';
import { loadCavernsContent } from './caverns-content';
import { loadRoomContent } from './room-content';

/** What a player may choose before a run. All but the game have defaults. */
export interface SetupChoices {
  game: GameId;
  seed?: string;
  skill?: Skill;
  name?: string;
  hero?: Hero | null;
  /** A shipped map's name, or a file. */
  map?: string;
  /** Those that the game doesn't have are left out. */
  vows?: VowName[];
  quick?: boolean;
  /** A rival's game, which settles all but the name and the quick start. */
  sameAs?: Setup;
}

const CONTENT: Record<GameId, (seed: string, map: string | undefined) => unknown> = {
  caverns: loadCavernsContent,
  room: loadRoomContent,
};

/** Four syllables, such as "kodamiru": easy to say to a friend, and one of 24 million. */
export function randomSeed(): string {
  const anyOf = (letters: string): string => letters.charAt(randomInt(letters.length));
  return Array.from({ length: 4 }, () => anyOf('bdfghklmnprstv') + anyOf('aeiou')).join('');
}

export function newSetup(choices: SetupChoices): Setup {
  const { game, seed = randomSeed(), skill = 'adventurer', hero = null, map, quick = false } = choices;
  const name = choices.name ?? [...(hero?.name || DEFAULT_NAME)].slice(0, NAME_LIMIT).join('');
  if (choices.sameAs) return { ...choices.sameAs, name, quick };
  const vows = vowsOf(choices);
  return {
    game,
    seed,
    skill,
    name,
    hero,
    quick,
    map: map && printable(basename(map)),
    ...(vows.length > 0 && { vows }),
    content: CONTENT[game](seed, map),
  };
}
