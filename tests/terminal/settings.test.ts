import { afterEach, expect, test, vi } from 'vitest';
import { GAME_IDS } from '../../src/engine/game';
import { boundControls } from '../../src/storage/key-bindings';
import { loadSettings } from '../../src/storage/settings';
import { freshHome, Pty } from '../support/pty';
import { Game, ROOM, STILL } from './support';

function settingsFrom(text: string | undefined, env: Record<string, string> = {}) {
  const quiet = {
    NO_COLOR: '',
    COLORTERM: '',
    STY: '',
    TMUX: '',
    XTERM_VERSION: '',
    COLORFGBG: '',
    LC_ALL: '',
    LC_CTYPE: '',
    LANG: 'en_GB.UTF-8',
  };
  const all = { ...quiet, TERM: 'xterm-256color', CAVERNS_HOME: freshHome(text), ...env };
  for (const [name, value] of Object.entries(all)) vi.stubEnv(name, value);
  return loadSettings();
}
afterEach(() => void vi.unstubAllEnvs());

test.each([
  [{}, 'dark', false],
  [{ NO_COLOR: '1' }, 'no-colour', false],
  [{ TERM: 'linux' }, '8-colour', false],
  [{ TERM: 'xterm' }, '8-colour', false],
  [{ TERM: 'xterm', XTERM_VERSION: 'XTerm(379)' }, 'dark', false],
  [{ TERM: 'screen', COLORTERM: 'truecolor', STY: '1.pts' }, '8-colour', false],
  [{ TERM: 'foot' }, 'dark', false],
  [{ COLORFGBG: '0;15' }, 'light', false],
  [{ LC_ALL: 'C' }, 'dark', true],
])('the defaults suit %j', (env, theme, ascii) => {
  expect(settingsFrom(undefined, env)).toMatchObject({ theme, ascii });
});

test('a file as people save it reads as the clean one does', () => {
  const clean = settingsFrom('theme = "colour-blind"\n[keys]\nstep-north = ["y", "up"]\nwait = "space"\n');
  const saved = '\ufeff# Mine\r\n\r\nTheme = "Color blind"\r\n[Keys]\r\nSTEP_NORTH = ["Y", "Up"]\r\nwait = "Space"';
  expect(settingsFrom(saved)).toEqual(clean);
  expect(clean).toMatchObject({ theme: 'colour-blind', keys: { 'step-north': ['y', 'up'], wait: [' '] } });
});

test.each([
  ['\ntheme = light', 'line 2: not valid TOML'],
  ['# theme\n\ntheme = "pink"', 'line 3: the theme is dark, light'],
  ['tips = true\nmouse = "no"', 'line 2: mouse is true or false'],
  ['\n__proto__ = 1', 'line 2: there is no setting "__proto__"'],
  ['[keys]\nmap = "z"\ndance = "c"', 'line 3: there is no action "dance"'],
  ['[keys]\nmap = "zz"', 'line 2: a key is one character'],
  ['[keys]\nmap = []', 'line 2: map needs at least one key'],
  ['[keys]\nmap = "z"\nhelp = "Z"', 'line 3: "z" is already the key for map'],
  ['[keys]\n\nhelp = "y"', 'line 3: "y" is already the key for yes'],
  ['[keys]\nyes = "n"', 'line 2: "n" is already the key for no'],
])('%j is refused by its line', (text, message) => {
  expect(() => settingsFrom(text)).toThrow(message);
});

test('a bad file stops the launch, and leaves the terminal alone', async () => {
  const pty = new Pty([], { home: freshHome('\n\ntheme = 3') });
  expect((await pty.exited).exitCode).toBe(1);
  expect(pty.output).toMatch(/settings\.toml, line 3/);
  expect(pty.output).not.toContain('\x1b');
});

test('rebound keys play, in either case, and the prompt shows them', async () => {
  const game = await Game.start(ROOM, { home: freshHome(`${STILL}[keys]\nwait = "z"\nmap = "c"`) });
  expect(game.pty.lines[23]).toMatch(/\[Z\]wait .*\[C\]map/);
  await game.pty.press('zZm', 'M does nothing');
  expect(await game.quit()).toEqual(['wait', 'wait']);
});

test.each(GAME_IDS)("%s: a player's own key beats a default, and every action keeps a key of its own", (game) => {
  for (const key of 'abcdefghijklmnopqrstuvwxz') {
    const controls = boundControls(game, settingsFrom(`[keys]\nlook = "${key}"`).keys);
    const keys = controls.flatMap((control) => control.keys);
    expect(controls.find(({ name }) => name === 'look').keys).toEqual([key]);
    expect(controls.filter((control) => control.keys.length === 0)).toEqual([]);
    expect(new Set(keys).size).toBe(keys.length);
  }
});
