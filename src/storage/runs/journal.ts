import { appendFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { writeWhole } from '../write-whole';
import { orNothing, stampOf } from './files';
import { linesOf, PACKED_LIMIT, type Save, sealOf, UNPACKED_LIMIT } from './format';
import { parseRunFile, type RunFile, readRunFile } from './run-file';
import { withSummary } from './summary';
import { TextBuffer } from './text-buffer';

/** Text is held compressed once there is this much of it. */
const CHUNK = 2 ** 16;
/** Leaves room below the reader's limit for the moves that are not yet saved. */
const FULL = UNPACKED_LIMIT * 0.875;

const batchOf = ({ headerLine, moveLines, save, state }: RunFile): Buffer =>
  Buffer.concat([headerLine, ...moveLines, Buffer.from(linesOf([{ ...save, state: [state] }]))]);

/** Writes a run as one closed batch, which is several times smaller than many. */
export function writePacked(path: string, file: RunFile): void {
  const batch = batchOf({ ...file, save: { ...file.save, open: false } });
  writeWhole(path, withSummary(gzipSync(Buffer.concat([batch, Buffer.from(sealOf('', batch))])), file));
}

/** A run's file as it grows. It keeps its own copy, so that nothing done to the file during play can lose the run. */
export class Journal {
  private readonly chunks: Buffer[] = [];
  /** What follows the chunks: whole batches up to `sealedTo`, and then lines that wait for a save. */
  private readonly recent = new TextBuffer();
  private sealedTo = 0;
  private size = 0;
  private seal = '';
  /** How much of `recent` the file has; null if it must be written afresh. */
  private writtenTo: number | null = null;
  /** The file as this journal last knew it. */
  private known: { stamp: string | null; seal: string } = { stamp: null, seal: '' };
  private appended = 0;

  /** Goes on from a file that had this stamp when it was read. Nothing is written yet. */
  static from(file: RunFile, stamp: string | null): Journal {
    const journal = new Journal();
    journal.known = { stamp, seal: file.seal };
    journal.recent.add(batchOf(file));
    journal.sealBatch();
    return journal;
  }

  get isFull(): boolean {
    return this.size > FULL;
  }

  /** Lines count only once a save follows them. */
  add(lines: string): void {
    this.recent.add(lines);
  }

  addSave(save: Save): void {
    this.add(linesOf([save]));
    this.sealBatch();
  }

  /** Whether something else has been put in the file's place, which writing would destroy. */
  isReplaced(path: string): boolean {
    const stamp = stampOf(path);
    if (stamp === this.known.stamp) return false;
    this.writtenTo = null;
    return stamp !== null && orNothing(() => readRunFile(path).seal) !== this.known.seal;
  }

  /** Throws if the disk refuses. */
  write(path: string): void {
    const { writtenTo, sealedTo } = this;
    this.writtenTo = null;
    // A failed append may have left half a batch behind, and the run takes less room when written afresh.
    if (writtenTo === null || !orNothing(() => this.append(path, this.recent.slice(writtenTo, sealedTo)))) {
      writeWhole(path, this.bytes());
      this.appended = 0;
    }
    this.writtenTo = sealedTo;
    this.known = { stamp: stampOf(path), seal: this.seal };
  }

  /** The whole run, whether or not it has reached the disk. */
  read(path: string): RunFile {
    return parseRunFile(path, this.bytes());
  }

  /** False if the file is growing too large that way. */
  private append(path: string, text: Buffer): boolean {
    const bytes = gzipSync(text);
    this.appended += bytes.length;
    if (this.appended > PACKED_LIMIT / 2) return false;
    appendFileSync(path, bytes);
    return true;
  }

  private sealBatch(): void {
    if (this.sealedTo > CHUNK) this.compress();
    const { recent, sealedTo } = this;
    this.seal = sealOf(this.seal, recent.slice(sealedTo));
    recent.add(this.seal);
    this.size += recent.length - sealedTo;
    this.sealedTo = recent.length;
  }

  private compress(): void {
    // A copy, because zlib's result holds on to a much larger block.
    this.chunks.push(Buffer.from(gzipSync(this.recent.slice(0, this.sealedTo))));
    this.writtenTo = this.writtenTo === this.sealedTo ? 0 : null;
    this.recent.drop(this.sealedTo);
    this.sealedTo = 0;
  }

  private bytes(): Buffer {
    return Buffer.concat([...this.chunks, gzipSync(this.recent.slice(0, this.sealedTo))]);
  }
}
