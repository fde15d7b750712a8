import type { Control } from '../../engine/controls';
import { grouped } from './describe';
import { shortFormOf } from './shorthand';

function controlLine(help: string, alike: Control[]): string {
  const letters = alike.flatMap((control) => shortFormOf(control) ?? []);
  const [first = '', ...others] = alike.flatMap(({ commands }) => commands);
  const commands = alike.length > 1 ? `${first}, and so on` : [first, ...others].join(', ');
  return `  ${commands}${letters.length > 0 ? ` (${letters.join(' ')})` : ''}: ${help}`;
}

export const commandHelp = (controls: readonly Control[]): string[] => [
  'Type one command a line. "commands" lists all that would work now.',
  ...grouped(controls, ({ help }) => help).map(([help, alike]) => controlLine(help, alike)),
  '  walk WHERE, explore (o): go by the quietest way, stopping before any risk',
  'WHERE is a square, as in "2 north 3 east" or "2n3e", or "at" or "to" and a name.',
  'Part of a name is enough, and "step n" will do. y and n answer questions.',
  'Free at any time: look (k), look WHERE, inspect NAME, aim THING WHERE, odds,',
  'status, pack (i), places, map (m), grid, history (j), help (h), save, quit (q),',
  'and hint, after which the run will not rank.',
];
