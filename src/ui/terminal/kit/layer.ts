import { type Size, SMALLEST } from './geometry';
import { Pane, type Place, type Surface } from './pane';
import { Panel, type PanelOptions } from './panel';
import { type Hint, hintRow } from './text';

/** A whole screen, or a dialog over another layer. Only the top one takes clicks and the cursor. */
export interface Layer {
  readonly root: Pane;
  readonly under?: Layer;
  /** The pane that places the cursor; with none it is hidden. */
  focus?: Pane;
}

/** A blank screen, with an area in the middle that grows from the smallest screen to a limit. */
export class Backdrop implements Layer {
  readonly root: Pane;
  readonly area: Pane;
  focus?: Pane;

  constructor(surface: Surface, limit: Partial<Size> | (() => Size) = {}) {
    this.root = new Pane(surface);
    const place = (): Place => {
      const { size } = this.root;
      const most = typeof limit === 'function' ? limit() : limit;
      const width = Math.min(size.width, most.width ?? SMALLEST.width);
      const height = Math.min(size.height, Math.max(SMALLEST.height, most.height ?? 0));
      return { left: (size.width - width) >> 1, top: (size.height - height) >> 1, width, height };
    };
    this.area = new Pane(this.root, { place });
  }
}

interface PageOptions extends Omit<PanelOptions, 'place'> {
  hints: () => readonly Hint[];
  most?: Partial<Size>;
}

/** A titled page with its keys underneath. Its body is at least 76 columns by 21 rows. */
export class Page extends Backdrop {
  readonly body: Pane;

  constructor(surface: Surface, { hints, most, ...panel }: PageOptions) {
    super(surface, most);
    this.body = new Panel(this.area, { ...panel, place: { top: 0, bottom: 1 } }).body;
    new Pane(this.area, { place: { left: 1, bottom: 0, height: 1 }, rows: () => [hintRow(hints())] });
  }
}

/** A panel over another layer. */
export class Dialog implements Layer {
  readonly root: Panel;
  focus?: Pane;

  constructor(
    readonly under: Layer,
    options: PanelOptions,
  ) {
    this.root = new Panel(under.root.surface, { ...options, borderInk: 'earth' });
  }
}

/** The place of a dialog in the middle of the screen, with this much room inside it. */
export const middle = (width: number, height: number): Place => ({
  left: 'center',
  top: 'center',
  width: width + 4,
  height: height + 2,
});
