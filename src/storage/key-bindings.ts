import { type Control, control } from '../engine/controls';
import { GAME_IDS, type GameId } from '../engine/game';
import { isPrintable, listed } from '../engine/words';
import { gameOf } from '../games/catalogue';

/** What the screen itself offers in every game. None sends a command of its own. */
const SCREEN_CONTROLS: Control[] = [
  control('explore', 'o', 'explore until something new', []),
  control('look', 'k', 'look at any square', []),
  control('inspect', 'i', 'inspect the pack', []),
  control('history', 'j', 'all the messages', []),
  control('hint', '?', 'a hint (the run won’t rank)', []),
  control('save', 'v', 'save now (it saves itself)', []),
  control('map', 'm', 'the full map', []),
  control('help', 'h', 'this page', []),
  control('quit', 'q', 'save and quit', []),
];

/** These work during a question too, so they can't share a key with its answers. */
export const ANY_TIME = ['map', 'help', 'quit'];

const ANSWERS = { yes: ['y'], no: ['n'] };
const NAMED_KEYS = 'up down left right home end pageup pagedown tab backspace delete'.split(' ');
const SPARE_KEYS = [...'abcdefghijklmnopqrstuvwxyz;,/=-[]\\`0123456789'];

/** The keys that a player has chosen, by the name of the control or answer. */
export type ChosenKeys = Partial<Record<string, string[]>>;

/** What is wrong with the setting of this name, as the file spells it. */
export type Reject = (name: string, problem: string) => never;

export const answerKeys = (chosen: ChosenKeys): typeof ANSWERS => ({
  yes: chosen.yes ?? ANSWERS.yes,
  no: chosen.no ?? ANSWERS.no,
});

const controlsIn = (game: GameId): Control[] => [...gameOf(game).controls, ...SCREEN_CONTROLS];

/** A game's controls with the player's keys. One that has lost all its usual keys to those is given a spare. */
export function boundControls(game: GameId, chosen: ChosenKeys): Control[] {
  const controls = controlsIn(game);
  const taken = controls.flatMap(({ name }) => chosen[name] ?? []);
  const used = [...taken, ...controls.flatMap(({ name, keys }) => (chosen[name] ? [] : keys))];
  const answers = Object.values(answerKeys(chosen)).flat();
  const spares = SPARE_KEYS.filter((key) => !used.includes(key) && !answers.includes(key));
  return controls.map((each) => {
    const isFree = (key: string): boolean =>
      !taken.includes(key) && !(ANY_TIME.includes(each.name) && answers.includes(key));
    const keys = chosen[each.name] ?? each.keys.filter(isFree);
    return { ...each, keys: keys.length > 0 ? keys : spares.splice(0, 1) };
  });
}

function keyNamed(given: unknown): string | null {
  if (typeof given !== 'string' && typeof given !== 'number') return null;
  const name = String(given)
    .toLowerCase()
    .replace(/^space$/, ' ');
  return NAMED_KEYS.includes(name) || ([...name].length === 1 && isPrintable(name)) ? name : null;
}

/** Reads the settings' table of keys. `tidy` gives a name's usual spelling. */
export function readKeys(table: object, tidy: (name: string) => string, reject: Reject): ChosenKeys {
  const games = GAME_IDS.map((game) => controlsIn(game).map(({ name }) => name));
  const groups = [...games, [...ANY_TIME, ...Object.keys(ANSWERS)]];
  const names = [...new Set(groups.flat())];
  const chosen: ChosenKeys = {};
  for (const [spelt, given] of Object.entries(table)) {
    const name = tidy(spelt);
    if (!names.includes(name)) reject(spelt, `there is no action "${spelt}"; the actions are ${listed(names)}`);
    const keys = [given].flat().map((each: unknown) => {
      return keyNamed(each) ?? reject(spelt, `a key is one character, or ${listed(['space', ...NAMED_KEYS], 'or')}`);
    });
    if (keys.length === 0) reject(spelt, `${spelt} needs at least one key`);
    chosen[name] = keys;
  }
  const held: ChosenKeys = answerKeys(chosen);
  for (const spelt of Object.keys(table)) {
    const name = tidy(spelt);
    const others = groups.filter((group) => group.includes(name)).flat();
    for (const key of chosen[name] ?? []) {
      const owner = others.find((other) => other !== name && held[other]?.includes(key));
      if (owner) reject(spelt, `"${key}" is already the key for ${owner}`);
    }
    held[name] = chosen[name];
  }
  for (const { name, keys } of GAME_IDS.flatMap((game) => boundControls(game, chosen))) {
    if (keys.length === 0) reject('keys', `no key is left for ${name}; give it one`);
  }
  return chosen;
}
