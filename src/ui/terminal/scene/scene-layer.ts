import { SIZE } from '../../../engine/grid';
import { gameOf } from '../../../games/catalogue';
import { isCreature } from '../../walking';
import { cached } from '../kit/cached';
import type { Size } from '../kit/geometry';
import type { Layer } from '../kit/layer';
import { Pane, type Place, type Surface } from '../kit/pane';
import { addDivider, Panel } from '../kit/panel';
import { type Row, span, spansOf, wrap } from '../kit/text';
import { CAVE_WIDTH, CavePane } from '../panes/cave';
import { inBrief, type LegendEntry, legendOf } from '../panes/legend';
import { slotContents } from './contents';
import { type Layout, layOut, SLOTS, type Slot } from './layout';
import type { Scene } from './scene';

const NO_OVERLAY = {};

/** The description on arriving, and where there is nobody to watch; otherwise the legend. A tip comes before either. */
function bandRows(place: Scene['view']['place'] | null, tip: string | null, legend: LegendEntry[], size: Size): Row[] {
  const width = size.width - 2;
  const lines = (text: string): string[] => {
    const all = wrap(text, width);
    return [...all.slice(0, size.height - 1), all.slice(size.height - 1).join(' ')];
  };
  const rows: Row[] = tip
    ? lines(`Tip: ${tip}`).map((line) => span(line, 'place'))
    : place
      ? lines(place.description)
      : [];
  return (rows.length > 0 ? rows : inBrief(legend, width)).map((row) => [span(' '), ...spansOf(row)]);
}

/** The cave and every pane about it. */
export class SceneLayer extends Pane implements Layer {
  readonly root: Pane = this;
  readonly focus: Pane;
  // These two are set first thing in every frame.
  private scene!: Scene;
  private layout!: Layout;
  private changes: Partial<Scene> = {};
  private legend: LegendEntry[] = [];
  private readonly contents = slotContents(
    () => this.scene,
    () => this.legend,
  );

  constructor(
    surface: Surface,
    private readonly source: () => Scene,
  ) {
    super(surface);
    const cave = new Panel(this, {
      place: () => this.layout.cave,
      title: () => (this.layout.band ? this.scene.view.place.name : gameOf(this.scene.setup.game).title),

      margin: 0,
    });
    this.focus = new CavePane(
      cave.body,
      () => {
        const { view, overlay = NO_OVERLAY, focus = view.player } = this.scene;
        return { cave: view, overlay, focus };
      },
      (): Place => ({ top: 0, height: (SIZE * cave.body.size.width) / CAVE_WIDTH }),
    );
    for (const slot of SLOTS) {
      const { title, note, rows } = this.contents[slot];
      new Panel(this, {
        place: () => this.layout[slot] ?? null,
        title,
        note,
        rows,
        margin: slot === 'map' ? 0 : 1,
      });
    }
    for (const index of [0, 1]) addDivider(this, () => this.layout.dividers[index] ?? null);
    const band = cached(bandRows);
    new Pane(this, {
      place: () => this.layout.band ?? null,
      wash: 'band',
      rows: (size) => {
        const { view, isArrival, tip = null } = this.scene;
        const isDescribed = isArrival || !view.figures.some(isCreature);
        return band(isDescribed ? view.place : null, tip, isDescribed ? [] : this.legend, size);
      },
    });
    new Pane(this, {
      place: () => ({ ...this.layout.footer, left: this.layout.footer.left + 1, width: this.layout.footer.width - 1 }),
      rows: ({ width }) => [
        ...(this.scene.timeline ? [this.scene.timeline(width - 1)] : []),
        this.scene.lastLine(width),
      ],
    });
  }

  /** Where a list may lie, as of the last frame. */
  get listPlace(): Layout['list'] {
    return this.layout.list;
  }

  /** From now on it shows its source's scene with these changes. */
  showing(changes: Partial<Scene> = {}): this {
    this.changes = changes;
    return this;
  }

  protected override update(): boolean {
    this.scene = { ...this.source(), ...this.changes };
    const { view, timeline } = this.scene;
    this.legend = legendOf(view, this.surface.isAscii);
    this.layout = layOut(this.size, {
      rows: (slot, width) => this.needs(slot, width),
      largeMapRows: view.chart.large.length,
      footerRows: timeline ? 2 : 1,
    });
    return false;
  }

  private needs(slot: Slot, width: number): number {
    const { needs, rows } = this.contents[slot];
    return needs ? needs(width) : rows({ width, height: 0 }).length;
  }
}
