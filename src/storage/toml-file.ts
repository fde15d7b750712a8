import { parse, TomlError } from 'smol-toml';
import { FileFault } from '../engine/faults';
import { readText } from './text-file';

/** `example` is a line of such a file, to show with a mistake. */
export function readToml(path: string, example: string): { text: string; data: object } {
  // Text copied from a web page has no-break spaces, which TOML refuses and nobody can see.
  const text = readText(path).replaceAll('\u00a0', ' ');
  try {
    return { text, data: parse(text) };
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const cause = error.message.split('\n')[0]?.replace('Invalid TOML document: ', '');
    throw new FileFault(path, `not valid TOML (${cause}); a setting looks like ${example}`, error.line);
  }
}
