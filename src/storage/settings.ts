import { existsSync } from 'node:fs';
import { FileFault } from '../engine/faults';
import { listed, printable } from '../engine/words';
import { type ChosenKeys, type Reject, readKeys } from './key-bindings';
import { dataPath } from './paths';
import { loadProfile } from './profile';
import { THEME_NAMES, type ThemeName } from './theme-names';
import { readToml } from './toml-file';

const SWITCHES = ['ascii', 'mouse', 'animation', 'tips'] as const;

export interface Settings extends Record<(typeof SWITCHES)[number], boolean> {
  theme: ThemeName;
  hasTrueColour: boolean;
  keys: ChosenKeys;
}

export const settingsPath = (): string => dataPath('settings.toml');

const tidy = (word: string): string => word.trim().toLowerCase().replace(/[ _]/g, '-').replace('color', 'colour');

/** What suits the terminal, going by the environment and by any theme picked on the title screen. */
function defaults({
  NO_COLOR,
  TERM = '',
  COLORTERM,
  STY,
  TMUX,
  XTERM_VERSION,
  COLORFGBG = '',
  LC_ALL,
  LC_CTYPE,
  LANG,
}: NodeJS.ProcessEnv): Settings {
  // Inside GNU screen, COLORTERM is the outer terminal's. STY tells of it, unless ssh or sudo has dropped that.
  const colourTerm = STY || (TERM.startsWith('screen') && !TMUX) ? '' : (COLORTERM ?? '');
  // xterm itself has 256 colours, though its TERM promises 8.
  const hasFewColours =
    /^(linux|ansi|cons|vt\d|rxvt$|screen$|xterm$|.*-(8|16|)color$)/.test(TERM) &&
    !colourTerm &&
    !(XTERM_VERSION && TERM === 'xterm');
  const shade = /;(7|15)$/.test(COLORFGBG) ? 'light' : 'dark';
  return {
    theme: NO_COLOR ? 'no-colour' : (loadProfile().theme ?? (hasFewColours ? '8-colour' : shade)),
    ascii: process.platform !== 'win32' && !/utf-?8/i.test(LC_ALL || LC_CTYPE || LANG || ''),
    hasTrueColour: /^(truecolor|24bit)$/.test(colourTerm),
    mouse: true,
    animation: true,
    tips: true,
    keys: {},
  };
}

export function loadSettings(): Settings {
  const settings = defaults(process.env);
  const path = settingsPath();
  if (!existsSync(path)) return settings;
  const { text, data } = readToml(path, 'theme = "light"');
  const reject: Reject = (name, problem) => {
    const lines = text.split('\n').map((line) => line.replace(/#.*/, '').split(/[\s=[\]{},."']+/));
    const first = lines.findIndex((words) => words.find(Boolean) === name);
    const index = first < 0 ? lines.findIndex((words) => words.join(' ').includes(name)) : first;
    throw new FileFault(path, printable(problem), index < 0 ? undefined : index + 1);
  };
  for (const [name, value] of Object.entries(data)) {
    const switched = SWITCHES.find((each) => each === tidy(name));
    if (switched) {
      settings[switched] = typeof value === 'boolean' ? value : reject(name, `${name} is true or false, unquoted`);
    } else if (tidy(name) === 'theme') {
      const theme = THEME_NAMES.find((each) => each === tidy(String(value)));
      settings.theme = theme ?? reject(name, `the theme is ${listed(THEME_NAMES, 'or')}`);
    } else if (tidy(name) === 'keys') {
      settings.keys = typeof value === 'object' ? readKeys(value, tidy, reject) : reject(name, 'keys go under [keys]');
    } else {
      reject(name, `there is no setting "${name}"; the settings are ${listed(['theme', ...SWITCHES, '[keys]'])}`);
    }
  }
  return settings;
}
