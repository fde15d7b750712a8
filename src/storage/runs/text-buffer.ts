/** Text that is gathered as bytes, in room that is used again. Strings would be copied by every garbage collection. */
export class TextBuffer {
  length = 0;
  private bytes = Buffer.alloc(0);

  add(text: string | Buffer): void {
    const needed = this.length + Buffer.byteLength(text);
    if (needed > this.bytes.length) this.bytes = Buffer.concat([this.bytes], 2 * needed);
    this.length += typeof text === 'string' ? this.bytes.write(text, this.length) : text.copy(this.bytes, this.length);
  }

  /** Good only until the next `drop`. */
  slice(start: number, end = this.length): Buffer {
    return this.bytes.subarray(start, end);
  }

  /** Forgets so many bytes from the start. */
  drop(count: number): void {
    this.bytes.copyWithin(0, count, this.length);
    this.length -= count;
  }
}
