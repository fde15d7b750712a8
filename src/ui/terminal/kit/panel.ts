import Box from 'blessed/lib/widgets/box.js';
import { widthOf } from '../../text-width';
import { toCells } from './charset';
import type { Size } from './geometry';
import { type Damage, Pane, type PaneOptions, type Place, type Surface } from './pane';
import { clip, span } from './text';
import type { Ink } from './theme';

export interface PanelOptions extends Pick<PaneOptions, 'place' | 'rows' | 'watch'> {
  title: string | ((inside: Size) => string);
  /** A few quiet words at the right of the top border. */
  note?: string | ((inside: Size) => string);
  /** Columns between the border and the body. */
  margin?: number;
  /** blessed joins only borders that look alike. */
  borderInk?: Ink;
  /** Makes any body but a plain pane. */
  createBody?(panel: Pane, options: PaneOptions): Pane;
}

/** The columns that a panel's two sides and their margins take. */
export const FRAME = 4;

/** A frame with a label. What it shows is in `body`, so that a change there leaves shared borders alone. */
export class Panel extends Pane {
  readonly body: Pane;
  private title = '';
  private note = '';

  constructor(
    parent: Pane | Surface,
    private readonly given: PanelOptions,
  ) {
    const { place, rows, watch, margin = 1, borderInk = 'frame' } = given;
    const { theme } = parent instanceof Pane ? parent.surface : parent;
    const [border, label] = [theme.style(borderInk, 'page').options, theme.style('title', 'page').options];
    super(
      parent,
      { place, watch },
      (common) => new Box({ ...common, border: 'line', style: { ...common.style, border, label } }),
    );
    const inside = { place: { left: margin, right: margin, top: 0, bottom: 0 }, rows };
    this.body = given.createBody?.(this, inside) ?? new Pane(this, inside);
    const notePlace = (): Place | null =>
      this.note ? { top: -1, right: 1, width: widthOf(this.note) + 2, height: 1 } : null;
    new Pane(this, { place: notePlace, rows: () => [span(` ${this.note} `, 'quiet')] });
  }

  protected override update(damage: Damage): boolean {
    const { title: heading, note = '', margin = 1 } = this.given;
    const inside = { width: this.size.width - 2 - 2 * margin, height: this.size.height - 2 };
    const title = clip(typeof heading === 'string' ? heading : heading(inside), this.size.width - 6);
    const room = this.size.width - widthOf(title) - 9;
    this.note = room > 3 ? clip(typeof note === 'string' ? note : note(inside), room) : '';
    if (title !== this.title) {
      this.title = title;
      this.element.setLabel(toCells(` ${title} `));
      damage.isTotal = true;
    }
    return false;
  }
}

/** blessed breaks a shared upright border where two corners meet it on neighbouring rows, so it is drawn again over them. */
export function addDivider(parent: Pane, place: PaneOptions['place']): void {
  new Pane(parent, { place, ink: 'frame' }, (common) => new Box({ ...common, ch: '│' }));
}
