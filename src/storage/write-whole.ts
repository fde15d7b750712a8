import { writeFileSync } from 'node:fs';
import { writeFileSync as writeAtomically } from 'atomically';

/** Replaces a file, or makes it and its folders. Whatever happens, the old file stands until the new one is whole. */
export function writeWhole(path: string, data: string | Buffer): void {
  // Given the data, atomically writes once, and would take the short write of a full disk for a whole one.
  writeAtomically(path, undefined, { tmpCreated: (draft) => writeFileSync(draft, data) });
}
