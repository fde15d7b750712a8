import { gunzipSync, type InflateRaw, inflateRawSync } from 'node:zlib';
import { FileFault } from '../../engine/faults';
import { UNPACKED_LIMIT } from './format';

export const FOREIGN = 'not a Treasure Caverns run file';

/** The bytes before and after each gzip member's data, as zlib writes them. */
export const HEAD = 10;
const TAIL = 8;
/** Room for most runs, which are then unpacked in one piece. */
const CHUNK = 2 ** 20;

export interface Unpacked {
  text: Buffer;
  /** What is wrong with the rest of the file, if only the start of it is sound. */
  flaw: string | null;
}

/** The members up to the first bad one. A power cut may leave the last cut short, or filled with zeros or rubbish. */
function soundMembers(bytes: Buffer): Buffer {
  const members: Buffer[] = [];
  try {
    for (let [start, room] = [0, UNPACKED_LIMIT]; start < bytes.length; ) {
      const inflated: unknown = inflateRawSync(bytes.subarray(start + HEAD), { info: true, maxOutputLength: room });
      const end = start + HEAD + (inflated as { engine: InflateRaw }).engine.bytesWritten + TAIL;
      // Only this checks the member's sum. The copy lets go of zlib's far larger buffer.
      const member = Buffer.from(gunzipSync(bytes.subarray(start, end), { maxOutputLength: room }));
      members.push(member);
      [start, room] = [end, room - member.length];
    }
  } catch {
    // The caller has the cause already.
  }
  return Buffer.concat(members);
}

export function unpack(path: string, bytes: Buffer): Unpacked {
  if (bytes[0] !== 0x1f) throw new FileFault(path, FOREIGN);
  try {
    return { text: gunzipSync(bytes, { maxOutputLength: UNPACKED_LIMIT, chunkSize: CHUNK }), flaw: null };
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'ERR_BUFFER_TOO_LARGE') {
      throw new FileFault(path, `unpacks to more than the limit of ${UNPACKED_LIMIT / 2 ** 20} MB`);
    }
    return { text: soundMembers(bytes), flaw: code === 'Z_BUF_ERROR' ? 'cut short' : `damaged (${message})` };
  }
}
