import { appendFileSync, readFileSync, renameSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { linesOf, type Save, sealOf } from './format';
import { parseRunFile, type RunFile } from './run-file';

/** Writes a run file as one batch. The old file stands until the new one is whole. Returns its size and seal. */
export function rewrite({ path, lines, save, state }: RunFile): Written {
  const batch = `${lines.join('\n')}\n${linesOf([{ ...save, state: [state] }])}`;
  const seal = sealOf('', batch);
  const bytes = gzipSync(batch + seal);
  const draft = `${path}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, bytes, { flush: true, mode: statSync(path).mode });
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
  return { size: bytes.length, seal };
}

interface Written {
  size: number;
  seal: string;
}

/** The growing end of a run file. Batches that the disk refuses wait here, and go out with the next. */
export class Journal {
  private unwritten = '';

  constructor(
    private readonly path: string,
    private written: Written = { size: 0, seal: '' },
  ) {}

  /** Throws if the disk refuses. */
  append(lines: string, save: Save): void {
    const batch = lines + linesOf([save]);
    this.written.seal = sealOf(this.written.seal, batch);
    this.unwritten += batch + this.written.seal;
    const bytes = gzipSync(this.unwritten);
    // A failed write may have left half a batch behind. This also fails, as it should, if the file has gone.
    if (this.written.size > 0) truncateSync(this.path, this.written.size);
    appendFileSync(this.path, bytes, { flag: this.written.size > 0 ? 'a' : 'w' });
    this.written.size += bytes.length;
    this.unwritten = '';
  }

  /** Writes the file again as one closed batch, which is several times smaller. */
  pack(): RunFile {
    const file = this.read();
    this.written = rewrite({ ...file, save: { ...file.save, open: false } });
    this.unwritten = '';
    return file;
  }

  /** The whole run, whether or not it all reached the disk. */
  read(): RunFile {
    const onDisk = this.written.size > 0 ? [readFileSync(this.path).subarray(0, this.written.size)] : [];
    return parseRunFile(this.path, Buffer.concat([...onDisk, gzipSync(this.unwritten)]));
  }
}
