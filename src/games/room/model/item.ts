import type { ItemData } from '../state';

export class Item {
  constructor(private readonly data: ItemData) {}

  get glyph(): string {
    return this.data.kind === 'key' ? 'k' : '$';
  }

  describe(): string {
    const { kind, points } = this.data;
    if (kind === 'key') return 'Opens the exit. It rings as it is lifted, and its keeper will miss it.';
    return `Worth ${points} points, if you get out alive.`;
  }
}
