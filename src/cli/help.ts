import { columns } from '../ui/columns';
import type { Command } from './command';
import { COMMANDS } from './commands';

const indented = (rows: string[][]): string[] => columns(rows).map((line) => `  ${line}`);

export const overview = (): string[] => [
  'Treasure Caverns: two short roguelikes and a D&D character generator.',
  '',
  'Usage: caverns [COMMAND] [FLAGS]',
  '',
  ...indented([
    ['(none)', 'Open the title screen'],
    ...Object.entries(COMMANDS).map(([name, { about }]) => [name, about]),
  ]),
  '',
  '"caverns COMMAND --help" lists its flags, and --version gives the version.',
  "Runs and heroes are kept in CAVERNS_HOME, or else in the system's data folder.",
];

export const helpFor = (name: string, about: string, { argument, flags }: Command): string[] => [
  `${about}.`,
  '',
  `Usage: caverns ${name}${argument ? ` [${argument.name}]` : ''} [FLAGS]`,
  '',
  ...indented([
    ...(argument ? [[argument.name, argument.help]] : []),
    ...Object.entries(flags).map(([flag, { value = '', help }]) => [`--${flag} ${value}`, help]),
  ]),
];
