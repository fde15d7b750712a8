/** What each key does in play, unless the settings say otherwise. An action's first key is the one shown. */
export const DEFAULT_KEYS = {
  'step-north': ['up', '8'],
  'step-south': ['down', '2'],
  'step-east': ['right', '6'],
  'step-west': ['left', '4'],
  'go-north': ['n'],
  'go-south': ['s'],
  'go-east': ['e'],
  'go-west': ['w'],
  wait: ['.', ' ', '5'],
  attack: ['a'],
  flee: ['f'],
  examine: ['x'],
  take: ['t'],
  talk: ['b'],
  provisions: ['p'],
  use: ['u'],
  drop: ['d'],
  lamp: ['l'],
  travel: ['g'],
  explore: ['o'],
  look: ['k'],
  inspect: ['i'],
  history: ['j'],
  hint: ['?'],
  save: ['v'],
  map: ['m'],
  help: ['h'],
  quit: ['q'],
};

export type Action = keyof typeof DEFAULT_KEYS;
export type Bindings = Record<Action, string[]>;
export const ACTIONS = Object.keys(DEFAULT_KEYS) as Action[];

export const NAMED_KEYS = [
  'up',
  'down',
  'left',
  'right',
  'home',
  'end',
  'pageup',
  'pagedown',
  'tab',
  'backspace',
  'delete',
];
