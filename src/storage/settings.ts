import { existsSync } from 'node:fs';
import { parse, TomlError } from 'smol-toml';
import { FileFault } from '../engine/faults';
import { isPrintable, listed, printable } from '../engine/words';
import { dataPath } from './data-path';
import { ACTIONS, type Action, type Bindings, DEFAULT_KEYS, NAMED_KEYS } from './key-bindings';
import { loadProfile } from './profile';
import { readText } from './text-file';
import { THEME_NAMES, type ThemeName } from './theme-names';

const SWITCHES = ['ascii', 'mouse', 'animation', 'tips'] as const;

export interface Settings extends Record<(typeof SWITCHES)[number], boolean> {
  theme: ThemeName;
  keys: Bindings;
}

export const settingsPath = (): string => dataPath('settings.toml');

/** What is wrong with the setting of this name, as the file spells it. */
type Complain = (name: string, problem: string) => never;

const tidy = (word: string): string => word.trim().toLowerCase().replace(/[ _]/g, '-').replace('color', 'colour');

/** What suits the terminal, going by the environment and by any theme picked on the title screen. */
function defaults({
  NO_COLOR,
  TERM = '',
  COLORTERM,
  XTERM_VERSION,
  COLORFGBG = '',
  LC_ALL,
  LC_CTYPE,
  LANG,
}: NodeJS.ProcessEnv): Settings {
  // xterm itself has 256 colours, though its TERM promises 8.
  const hasFewColours =
    /^(linux|ansi|cons|vt\d|rxvt$|screen$|xterm$|.*-(8|16|)color$)/.test(TERM) &&
    !COLORTERM &&
    !(XTERM_VERSION && TERM === 'xterm');
  const shade = /;(7|15)$/.test(COLORFGBG) ? 'light' : 'dark';
  return {
    theme: NO_COLOR ? 'no-colour' : (loadProfile().theme ?? (hasFewColours ? '8-colour' : shade)),
    ascii: process.platform !== 'win32' && !/utf-?8/i.test(LC_ALL || LC_CTYPE || LANG || ''),
    mouse: true,
    animation: true,
    tips: true,
    keys: DEFAULT_KEYS,
  };
}

function keyNamed(given: unknown): string | null {
  if (typeof given !== 'string' && typeof given !== 'number') return null;
  const name = String(given)
    .toLowerCase()
    .replace(/^space$/, ' ');
  return NAMED_KEYS.includes(name) || ([...name].length === 1 && isPrintable(name)) ? name : null;
}

/** A key that is given to one action is taken from the action that had it, which must be left with another. */
function rebound(table: object, complain: Complain): Bindings {
  const keys = { ...DEFAULT_KEYS };
  const owners = new Map<string, string>();
  const changed = new Set<Action>();
  for (const [name, given] of Object.entries(table)) {
    const action = ACTIONS.find((each) => each === tidy(name));
    if (!action) complain(name, `there is no action "${name}"; the actions are ${listed(ACTIONS)}`);
    changed.add(action);
    keys[action] = [given].flat().map((each: unknown) => {
      const key = keyNamed(each);
      if (key === null) complain(name, `a key is one character, or ${listed(['space', ...NAMED_KEYS], 'or')}`);
      if ((owners.get(key) ?? name) !== name) complain(name, `"${key}" is already the key for ${owners.get(key)}`);
      if (/^[yn]$/.test(key) && /^(map|help|quit)$/.test(action))
        complain(name, `"${key}" answers questions, and ${name} must work during one`);
      owners.set(key, name);
      return key;
    });
    if (keys[action].length === 0) complain(name, `${name} needs at least one key`);
  }
  for (const action of ACTIONS.filter((each) => !changed.has(each))) {
    const [first = ''] = keys[action];
    keys[action] = keys[action].filter((key) => !owners.has(key));
    if (keys[action].length > 0) continue;
    complain(owners.get(first) ?? '', `"${first}" is the only key for ${action}; give ${action} another`);
  }
  return keys;
}

function parsed(path: string, text: string): object {
  try {
    return parse(text);
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const cause = error.message.split('\n')[0]?.replace('Invalid TOML document: ', '');
    throw new FileFault(path, `not valid TOML (${cause}); a setting looks like theme = "light"`, error.line);
  }
}

export function loadSettings(): Settings {
  const settings = defaults(process.env);
  const path = settingsPath();
  if (!existsSync(path)) return settings;
  const text = readText(path);
  const complain: Complain = (name, problem) => {
    const lines = text.split('\n').map((line) => line.replace(/#.*/, '').split(/[\s=[\]{},."']+/));
    const first = lines.findIndex((words) => words.find(Boolean) === name);
    const index = first < 0 ? lines.findIndex((words) => words.join(' ').includes(name)) : first;
    throw new FileFault(path, printable(problem), index < 0 ? undefined : index + 1);
  };
  for (const [name, value] of Object.entries(parsed(path, text))) {
    const switched = SWITCHES.find((each) => each === tidy(name));
    if (switched) {
      settings[switched] = typeof value === 'boolean' ? value : complain(name, `${name} is true or false, unquoted`);
    } else if (tidy(name) === 'theme') {
      const theme = THEME_NAMES.find((each) => each === tidy(String(value)));
      settings.theme = theme ?? complain(name, `the theme is ${listed(THEME_NAMES, 'or')}`);
    } else if (tidy(name) === 'keys') {
      settings.keys = typeof value === 'object' ? rebound(value, complain) : complain(name, 'keys go under [keys]');
    } else {
      complain(name, `there is no setting "${name}"; the settings are ${listed(['theme', ...SWITCHES, '[keys]'])}`);
    }
  }
  return settings;
}
