import { createHash, type Hash } from 'node:crypto';
import { readFileSync, statSync, writeFileSync } from 'node:fs';

const SEAL_BYTES = 20;

/** The Node that is running. Builds of one version differ, so the executable itself is part of it. */
export function nodeBuild(): string {
  const { size, mtimeMs } = statSync(process.execPath);
  return JSON.stringify([process.versions, process.platform, process.arch, process.execPath, size, mtimeMs]);
}

/**
 * V8's compiled code for one source, kept in a file. V8 checks little more than the source's length, and crashes on
 * code that is damaged or from another build of Node. So the file starts with a hash of the build, source and code.
 */
export class CodeCache {
  private readonly origin: Hash;

  constructor(
    private readonly path: string,
    build: string,
    source: Buffer,
  ) {
    this.origin = createHash('sha1').update(build).update(source);
  }

  private sealOf(code: Buffer): Buffer {
    return this.origin.copy().update(code).digest();
  }

  read(): Buffer | undefined {
    try {
      const file = readFileSync(this.path);
      const code = file.subarray(SEAL_BYTES);
      return this.sealOf(code).equals(file.subarray(0, SEAL_BYTES)) ? code : undefined;
    } catch {
      return undefined;
    }
  }

  /** A write that fails, or is read half done, only costs the next launch some time. */
  write(code: Buffer): void {
    try {
      writeFileSync(this.path, Buffer.concat([this.sealOf(code), code]));
    } catch {}
  }
}
