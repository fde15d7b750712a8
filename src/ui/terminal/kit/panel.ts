import Box from 'blessed/lib/widgets/box.js';
import { cached } from '../../../engine/memo';
import { widthOf } from '../../text-width';
import { toCells } from './charset';
import type { Size } from './geometry';
import { type Damage, Pane, type PaneOptions, type Place, type Surface } from './pane';
import { clip, type Row, span } from './text';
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

interface Captions {
  title: string;
  note: { place: Place; rows: Row[] } | null;
}

/** As much of a title and a note as fits in a top border. */
function captionsOf(heading: string, remark: string, width: number): Captions {
  const title = clip(heading, width - 6);
  const room = width - widthOf(title) - 9;
  if (!remark || room <= 3) return { title, note: null };
  const text = ` ${clip(remark, room)} `;
  return {
    title,
    note: { place: { top: -1, right: 1, width: widthOf(text), height: 1 }, rows: [span(text, 'quiet')] },
  };
}

/** A frame with a label. What it shows is in `body`, so that a change there leaves shared borders alone. */
export class Panel extends Pane {
  readonly body: Pane;
  private readonly fitted = cached(captionsOf);
  private captions: Captions = { title: '', note: null };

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
    new Pane(this, { place: () => this.captions.note?.place ?? null, rows: () => this.captions.note?.rows ?? [] });
  }

  protected override update(damage: Damage): boolean {
    const { title: heading, note = '', margin = 1 } = this.given;
    const inside = { width: this.size.width - 2 - 2 * margin, height: this.size.height - 2 };
    const before = this.captions.title;
    this.captions = this.fitted(
      typeof heading === 'string' ? heading : heading(inside),
      typeof note === 'string' ? note : note(inside),
      this.size.width,
    );
    if (this.captions.title !== before) {
      this.element.setLabel(toCells(` ${this.captions.title} `));
      damage.isTotal = true;
    }
    return false;
  }
}

/** blessed breaks a shared upright border where two corners meet it on neighbouring rows, so it is drawn again over them. */
export function addDivider(parent: Pane, place: PaneOptions['place']): void {
  new Pane(parent, { place, ink: 'frame' }, (common) => new Box({ ...common, ch: '│' }));
}
