import type { ItemData } from '../state';

export class Item {
  constructor(private readonly data: ItemData) {}

  get glyph(): string {
    return this.data.kind === 'key' ? 'k' : '$';
  }

  describe(): string {
    const { kind, name, points } = this.data;
    if (kind === 'key') return `${name}: it opens the exit. It rings as it is lifted, and its keeper will miss it.`;
    return `${name}: worth ${points} points, if you get out alive.`;
  }
}
