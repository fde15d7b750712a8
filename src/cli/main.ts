import { version } from '../../package.json';
import { FileFault, UsageFault } from '../engine/faults';
import { listed } from '../engine/words';
import { print, warn } from '../ui/plain/output';
import { readArguments } from './command';
import { COMMANDS } from './commands';
import { helpFor, overview } from './help';

async function main(args: string[]): Promise<void> {
  if (args.includes('--version')) return print([version]);
  const wantsHelp = args[0] === 'help' || args.includes('--help') || args.includes('-h');
  const [name, ...rest] = args[0] === 'help' ? args.slice(1) : args;

  if (name === undefined || name.startsWith('-')) {
    if (wantsHelp) return print(overview());
    const { default: title } = await import('./title');
    return title.run(...readArguments('caverns', title, args));
  }
  const entry = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (!entry) throw new UsageFault(`"${name}" is not a command; try ${listed(Object.keys(COMMANDS), 'or')}`);
  const { default: command } = await entry.load();
  return wantsHelp ? print(helpFor(name, entry.about, command)) : command.run(...readArguments(name, command, rest));
}

function fail(error: unknown): never {
  const message = error instanceof Error ? error.message : String(error);
  const isForeseen = error instanceof FileFault || error instanceof UsageFault;
  warn(isForeseen ? message : `something went wrong in the game itself: ${message}`);
  process.exit(error instanceof UsageFault ? 2 : 1);
}

// A reader that has had enough, such as `head`, is no error.
process.stdout.on('error', (error: NodeJS.ErrnoException) =>
  error.code === 'EPIPE' ? process.exit() : fail(new FileFault('standard output', error.message)),
);
main(process.argv.slice(2)).catch(fail);
