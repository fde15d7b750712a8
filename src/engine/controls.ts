import { DIRECTIONS } from './grid';

/** One key's worth of a game's commands. Front ends know a game's verbs only through these. */
export interface Control {
  /** As settings.toml names it. Two games that share a name share its keys. */
  name: string;
  /** The default keys. The first is the one shown, and if it is a letter it is plain mode's short form too. */
  keys: string[];
  /** It sends the offers that are, or begin with, one of these. With none on offer it sends the first, to be told why. */
  commands: string[];
  /** What it does, in at most 28 characters. Controls with the same words share a line of the help. */
  help: string;
}

const ARROWS = { north: ['up', '8'], south: ['down', '2'], east: ['right', '6'], west: ['left', '4'] };

export const control = (name: string, key: string, help: string, commands = [name]): Control => ({
  name,
  keys: [key],
  commands,
  help,
});

/** Stepping, going and waiting, which both games have. */
export const movingControls = (goHelp: string): Control[] => [
  ...DIRECTIONS.map((way) => ({
    name: `step-${way}`,
    keys: ARROWS[way],
    commands: [`step ${way}`],
    help: 'take one step',
  })),
  ...DIRECTIONS.map((way) => control(`go-${way}`, way.charAt(0), goHelp, [`go ${way}`])),
  { name: 'wait', keys: ['.', ' ', '5'], commands: ['wait'], help: 'wait a moment' },
];

export const THROW = control('throw', 'r', 'throw something');

export const controlFor = (controls: readonly Control[], command: string): Control | undefined =>
  controls.find(({ commands }) => commands.some((start) => command === start || command.startsWith(`${start} `)));
