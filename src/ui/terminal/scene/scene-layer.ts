import { SIZE } from '../../../engine/grid';
import { gameOf } from '../../../games/catalogue';
import { isCreature } from '../../walking';
import { cached } from '../kit/cached';
import type { Rectangle, Size } from '../kit/geometry';
import type { Layer } from '../kit/layer';
import { Pane, type Surface } from '../kit/pane';
import { addDivider, Panel } from '../kit/panel';
import { type Row, span, spansOf, wrap, wrapRows } from '../kit/text';
import { CAVE_WIDTH, CavePane, type CaveShown } from '../panes/cave';
import { inBrief, type LegendEntry, legendOf, sightsOf } from '../panes/legend';
import { type Contents, slotSources, tipRows } from './contents';
import { type Layout, layOut, SLOTS, type Slot } from './layout';
import type { Scene } from './scene';

const NO_OVERLAY = {};

/** Any tip, and then the description or the legend. */
function bandRows(tip: string | undefined, rest: string | LegendEntry[], { width, height }: Size): Row[] {
  const tips = wrapRows(tipRows(tip), width - 2);
  const last = Math.max(0, height - tips.length - 1);
  const lines = typeof rest === 'string' ? wrap(rest, width - 2) : [];
  const others =
    typeof rest === 'string' ? [...lines.slice(0, last), lines.slice(last).join(' ')] : inBrief(rest, width - 2);
  return [...tips, ...others].map((row) => [span(' '), ...spansOf(row)]);
}

/** The cave and every pane about it. */
export class SceneLayer extends Pane implements Layer {
  readonly root: Pane = this;
  readonly focus: Pane;
  private readonly sources = slotSources();
  private readonly legendFor = cached(legendOf);
  private readonly contents = {} as Record<Slot, Contents>;
  private changes: Partial<Scene> = {};
  // These are set first thing in a frame.
  private scene!: Scene;
  private legend!: LegendEntry[];
  private layout!: Layout;
  /** What the layout was told, to tell when it must be done again. */
  private demands: { slot: Slot; width: number; rows: number }[] = [];

  constructor(
    surface: Surface,
    private readonly source: () => Scene,
  ) {
    super(surface);
    this.focus = this.addCave();
    for (const slot of SLOTS) {
      new Panel(this, {
        place: () => this.layout[slot] ?? null,
        watch: () => this.contents[slot],
        title: () => this.contents[slot].title,
        note: (size) => this.contents[slot].note?.(size) ?? '',
        rows: (size) => this.contents[slot].rows(size),
        margin: slot === 'map' ? 0 : 1,
      });
    }
    for (const index of [0, 1]) addDivider(this, () => this.layout.dividers[index] ?? null);
    this.addFoot();
  }

  /** Where a list may lie, as of the last frame. */
  get listPlace(): Rectangle {
    return this.layout.list;
  }

  /** From now on it shows its source's scene with these changes. */
  showing(changes: Partial<Scene> = {}): this {
    this.changes = changes;
    return this;
  }

  protected override update(_damage: unknown, hasMoved: boolean): boolean {
    this.scene = { ...this.source(), ...this.changes };
    this.legend = this.legendFor(sightsOf(this.scene.view), this.surface.isAscii);
    for (const slot of SLOTS) this.contents[slot] = this.sources[slot](this.scene, this.legend);
    if (hasMoved || this.demands.some(({ slot, width, rows }) => this.contents[slot].needs(width) !== rows))
      this.arrange();
    return false;
  }

  private arrange(): void {
    const { view, timeline } = this.scene;
    const demands = new Map<Slot, (typeof this.demands)[number]>();
    const rows = (slot: Slot, width: number): number => {
      const demand = { slot, width, rows: this.contents[slot].needs(width) };
      demands.set(slot, demand);
      return demand.rows;
    };
    const { large, landmarks } = view.chart;
    this.layout = layOut(this.size, {
      rows,
      largeMapRows: large.length,
      isMapVital: landmarks.length > 0,
      footerRows: timeline ? 2 : 1,
    });
    this.demands = [...demands.values()];
  }

  private addCave(): Pane {
    const title = (): string => (this.layout.band ? this.scene.view.place.name : gameOf(this.scene.setup.game).title);
    const { body } = new Panel(this, { place: () => this.layout.cave, title, margin: 0 });
    const shown = (): CaveShown => {
      const { view, overlay = NO_OVERLAY, focus = view.player } = this.scene;
      return { cave: view, overlay, focus };
    };
    return new CavePane(body, shown, () => ({ top: 0, height: (SIZE * body.size.width) / CAVE_WIDTH }));
  }

  private addFoot(): void {
    const band = cached(bandRows);
    new Pane(this, {
      place: () => this.layout.band ?? null,
      wash: 'band',
      rows: (size) => {
        const { view, isArrival, tip, overlay } = this.scene;
        const isLegendWanted = (!isArrival || overlay) && !this.layout.legend && view.figures.some(isCreature);
        return band(tip, isLegendWanted ? this.legend : view.place.description, size);
      },
    });
    const lines = cached((...rows: (Row | undefined)[]) =>
      rows.flatMap((row) => (row ? [[span(' '), ...spansOf(row)]] : [])),
    );
    new Pane(this, {
      place: () => this.layout.footer,
      rows: ({ width }) => lines(this.scene.timeline?.(width - 2), this.scene.lastLine(width - 1)),
    });
  }
}
