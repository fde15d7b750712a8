import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { readBytes, TEXT_LIMIT } from './text-file';

/**
 * Plain data that is read from assets. Checking them is a fifth of a launch, so the build does it once and keeps the
 * result beside the bundle. That is used only while every file is the same to the byte; any other is read and checked.
 */
export class Prechecked<T> {
  private readonly path: string;

  /** `read` must depend on nothing but the `sources`. */
  constructor(
    name: string,
    private readonly sources: readonly string[],
    private readonly read: () => T,
    folder = join(__dirname, '..', 'checked'),
  ) {
    this.path = join(folder, `${name}.json`);
  }

  load(): T {
    return this.stored() ?? this.read();
  }

  store(): void {
    mkdirSync(dirname(this.path), { recursive: true });
    writeFileSync(this.path, JSON.stringify({ hashes: this.hashes(), data: this.read() }));
  }

  private hashes(): string {
    return this.sources.map((path) => createHash('sha1').update(readBytes(path, TEXT_LIMIT)).digest('hex')).join();
  }

  private stored(): T | undefined {
    try {
      const { hashes, data } = JSON.parse(readFileSync(this.path, 'utf8'));
      return hashes === this.hashes() ? data : undefined;
    } catch {
      // If an asset is at fault, reading it will say how.
      return undefined;
    }
  }
}
