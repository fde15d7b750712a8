import { type ParseArgsConfig, parseArgs } from 'node:util';
import { UsageFault } from '../engine/faults';
import { listed } from '../engine/words';

/** `value` names what follows the flag, such as "FILE". A flag without one is a switch. */
interface Flag {
  value?: string;
  help: string;
}

type Flags = Record<string, Flag>;
export type Given<F extends Flags> = { [Name in keyof F]?: F[Name] extends { value: string } ? string : boolean };

export interface Command<F extends Flags = Flags> {
  /** The one optional argument, if it takes any. */
  argument?: { name: string; help: string };
  flags: F;
  run(given: Given<F>, argument: string | undefined): Promise<void>;
}

/** Types what `run` is given by the flags declared beside it. */
export const command = <F extends Flags>(definition: Command<F>): Command<F> => definition;

const optionsOf = (flags: Flags): ParseArgsConfig['options'] =>
  Object.fromEntries(Object.entries(flags).map(([flag, { value }]) => [flag, { type: value ? 'string' : 'boolean' }]));

/** The flags as they were written, without any flag's value: `--seed -h` holds no `-h`. */
export function flagsIn({ flags }: Command, args: string[]): string[] {
  const { tokens } = parseArgs({ args, options: optionsOf(flags), strict: false, tokens: true });
  return tokens.flatMap((token) =>
    token.kind === 'option' && args[token.index] === token.rawName ? token.rawName : [],
  );
}

/** Reads the words after a command's name. The tokens are checked here to give each mistake its own message. */
export function readArguments(name: string, { flags, argument }: Command, args: string[]): Parameters<Command['run']> {
  const { values, positionals, tokens } = parseArgs({ args, options: optionsOf(flags), strict: false, tokens: true });
  const seen = new Set<string>();
  for (const token of tokens.filter((each) => each.kind === 'option')) {
    const { rawName, value, inlineValue } = token;
    if (!Object.hasOwn(flags, token.name)) throw new UsageFault(`"${name}" has no flag ${rawName}`);
    const wanted = flags[token.name]?.value;
    if (!wanted && value !== undefined) throw new UsageFault(`${rawName} takes no value`);
    if (wanted && (!value || (!inlineValue && value.startsWith('--')))) {
      throw new UsageFault(`${rawName} needs a value, as in ${rawName} ${wanted}`);
    }
    if (wanted && seen.has(token.name)) throw new UsageFault(`${rawName} is given twice`);
    seen.add(token.name);
  }
  const extra = positionals[argument ? 1 : 0];
  if (extra !== undefined) throw new UsageFault(`"${name}" has no use for "${extra}"`);
  return [values as Given<Flags>, positionals[0]];
}

/** One of a few words, in any letter case. */
export function choice<T extends string>(
  what: string,
  given: string | undefined,
  choices: readonly T[],
): T | undefined {
  const chosen = choices.find((each) => each === given?.toLowerCase());
  if (given !== undefined && !chosen) throw new UsageFault(`${what} must be ${listed(choices, 'or')}, not "${given}"`);
  return chosen;
}

export function atMostOne<F extends Flags>(given: Given<F>, ...names: (keyof F & string)[]): void {
  const used = names.filter((name) => given[name] !== undefined).map((name) => `--${name}`);
  if (used.length > 1) throw new UsageFault(`${listed(used)} can't be used together`);
}
