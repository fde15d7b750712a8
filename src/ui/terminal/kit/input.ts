import { StringDecoder } from 'node:string_decoder';
import { ReadStream } from 'node:tty';

const STDIN = 0;

/** What is typed, once it is resumed. `onread` skips the stream's queue, for which every key would wait. */
export function openInput(deliver: (text: string) => void): ReadStream {
  const [buffer, decoder] = [Buffer.alloc(2 ** 16), new StringDecoder()];
  const callback = (length: number): boolean => {
    deliver(decoder.write(buffer.subarray(0, length)));
    return true;
  };
  return new ReadStream(STDIN, { onread: { buffer, callback } });
}
