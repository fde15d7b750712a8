import { appendFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { writeWhole } from '../write-whole';
import { orNothing, stampOf } from './files';
import { linesOf, PACKED_LIMIT, type Save, sealOf, UNPACKED_LIMIT } from './format';
import { parseRunFile, type RunFile, readRunFile } from './run-file';

/** Text is held compressed once there is this much of it. */
const CHUNK = 2 ** 16;
/** Leaves room below the reader's limit for the moves that are not yet saved. */
const FULL = UNPACKED_LIMIT * 0.875;

const batchOf = ({ lines, save, state }: RunFile): string =>
  `${lines.join('\n')}\n${linesOf([{ ...save, state: [state] }])}`;

/** Writes a run as one closed batch, which is several times smaller than many. */
export function writePacked(path: string, file: RunFile): void {
  const batch = batchOf({ ...file, save: { ...file.save, open: false } });
  writeWhole(path, gzipSync(batch + sealOf('', batch)));
}

/** A run's file as it grows. It keeps its own copy, so that nothing done to the file during play can lose the run. */
export class Journal {
  private readonly chunks: Buffer[] = [];
  private recent = '';
  private size = 0;
  private seal = '';
  /** What the file lacks; null if it must be written afresh. */
  private unwritten: string | null = null;
  /** The file as this journal last knew it. */
  private known: { stamp: string | null; seal: string } = { stamp: null, seal: '' };
  private appended = 0;

  /** Goes on from a file that had this stamp when it was read. Nothing is written yet. */
  static from(file: RunFile, stamp: string | null): Journal {
    const journal = new Journal();
    journal.known = { stamp, seal: file.seal };
    journal.keep(batchOf(file));
    return journal;
  }

  get isFull(): boolean {
    return this.size > FULL;
  }

  add(lines: string, save: Save): void {
    this.keep(lines + linesOf([save]));
  }

  /** Whether something else has been put in the file's place, which writing would destroy. */
  isReplaced(path: string): boolean {
    const stamp = stampOf(path);
    if (stamp === this.known.stamp) return false;
    this.unwritten = null;
    return stamp !== null && orNothing(() => readRunFile(path).seal) !== this.known.seal;
  }

  /** Throws if the disk refuses. */
  write(path: string): void {
    const { unwritten } = this;
    this.unwritten = null;
    // A failed append may have left half a batch behind, and the run takes less room when written afresh.
    if (unwritten === null || !orNothing(() => this.append(path, unwritten))) {
      writeWhole(path, this.bytes());
      this.appended = 0;
    }
    this.unwritten = '';
    this.known = { stamp: stampOf(path), seal: this.seal };
  }

  /** The whole run, whether or not it has reached the disk. */
  read(path: string): RunFile {
    return parseRunFile(path, this.bytes());
  }

  /** False if the file is growing too large that way. */
  private append(path: string, text: string): boolean {
    const bytes = gzipSync(text);
    this.appended += bytes.length;
    if (this.appended > PACKED_LIMIT / 2) return false;
    appendFileSync(path, bytes);
    return true;
  }

  private keep(batch: string): void {
    if (this.recent.length > CHUNK) {
      this.chunks.push(gzipSync(this.recent));
      this.recent = '';
    }
    this.seal = sealOf(this.seal, batch);
    const sealed = batch + this.seal;
    this.recent += sealed;
    this.size += Buffer.byteLength(sealed);
    if (this.unwritten !== null) this.unwritten += sealed;
  }

  private bytes(): Buffer {
    return Buffer.concat([...this.chunks, gzipSync(this.recent)]);
  }
}
