import Box from 'blessed/lib/widgets/box.js';

/** An element that can leave its background and some children as they stand in blessed's picture of the screen. */
export class Sheet extends Box {
  /** The children to leave, or null to render everything. The others must cover all that they covered before. */
  kept: readonly Box[] | null = null;

  override render(): void {
    if (this.kept === null) super.render();
    else for (const child of this.children) if (!this.kept.includes(child)) child.render();
  }
}
