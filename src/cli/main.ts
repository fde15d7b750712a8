import { version } from '../../package.json';
import { FileFault, UsageFault } from '../engine/faults';
import { listed } from '../engine/words';
import { print, warn } from '../ui/plain/output';
import { flagsIn, readArguments } from './command';
import { COMMANDS } from './commands';
import { helpFor, overview } from './help';

async function main(args: string[]): Promise<void> {
  const isHelpCommand = args[0] === 'help';
  const words = isHelpCommand ? args.slice(1) : args;
  const name = words[0]?.startsWith('-') ? undefined : words[0];
  const entry = name !== undefined && Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (name !== undefined && !entry) {
    throw new UsageFault(`"${name}" is not a command; try ${listed(Object.keys(COMMANDS), 'or')}`);
  }
  const { default: command } = await (entry?.load() ?? import('./title'));
  const rest = entry ? words.slice(1) : words;

  const flags = flagsIn(command, rest);
  if (flags.includes('--version')) return print([version]);
  if (isHelpCommand || flags.includes('--help') || flags.includes('-h')) {
    return print(name && entry ? helpFor(name, entry.about, command) : overview());
  }
  return command.run(...readArguments(name ?? 'caverns', command, rest));
}

function fail(error: unknown): never {
  // By name, since an error loses its class on the way from a worker.
  const { name, message } = error instanceof Error ? error : new Error(String(error));
  const isForeseen = name === 'FileFault' || name === 'UsageFault';
  warn(isForeseen ? message : `something went wrong in the game itself: ${message}`);
  process.exit(name === 'UsageFault' ? 2 : 1);
}

// A reader that has had enough, such as `head`, is no error.
process.stdout.on('error', (error: NodeJS.ErrnoException) =>
  error.code === 'EPIPE' ? process.exit() : fail(new FileFault('standard output', error.message)),
);
main(process.argv.slice(2)).catch(fail);
