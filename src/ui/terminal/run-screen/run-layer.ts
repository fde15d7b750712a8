import { cached } from '../../../engine/memo';
import { isSame } from '../../../engine/plain-data';
import type { View } from '../../../engine/view';
import { gameOf } from '../../../games/catalogue';
import type { Rectangle } from '../kit/geometry';
import type { Layer } from '../kit/layer';
import { PaintedText } from '../kit/painted-pane';
import { Pane, type Surface } from '../kit/pane';
import { addDivider, FRAME, Panel } from '../kit/panel';
import { Sheet } from '../kit/sheet';
import { type Row, span, spansOf } from '../kit/text';
import { CavePane, type CaveShown } from '../panes/cave';
import { bandRows, type Notices, shareNotices } from './band';
import { type Contents, slotSources } from './contents';
import { layOutScreen, type ScreenLayout, SLOTS, type Slot, spareInBand } from './layout';
import type { ScreenState } from './screen-state';

const NO_OVERLAY = {};

/** What the layout asked about a slot, and the rows that it was told. */
interface Demand {
  slot: Slot;
  width: number;
  least: number;
  rows: number;
}

const isMapVital = ({ chart }: View): boolean => chart.landmarks.length > 0;

const hasSameFrame = (a: ScreenLayout, b: ScreenLayout): boolean =>
  a === b || (isSame(a.cave, b.cave) && isSame(a.footer, b.footer));

/** The cave and every pane about it. */
export class RunLayer extends Pane<Sheet> implements Layer {
  readonly root: Pane = this;
  readonly focus: Pane;
  private readonly sources = slotSources(this.surface.isAscii);
  private readonly share = cached(shareNotices);
  private readonly panels = new Map<Slot | 'cave', Panel>();
  /** The cave and its frame. The other panes may move, but always share out the same room. */
  private readonly fixed: readonly Pane['element'][];
  private order: readonly Slot[] = SLOTS;
  /** This frame's, for the slots that have been asked for. */
  private contents = new Map<Slot, Contents>();
  private changes: Partial<ScreenState> = {};
  // These are set first thing in a frame.
  private state!: ScreenState;
  private notices!: Notices;
  private layout!: ScreenLayout;
  /** These tell when the layout must be done again. */
  private demands: Demand[] = [];

  constructor(
    surface: Surface,
    private readonly source: () => ScreenState,
  ) {
    super(surface, {}, (common) => new Sheet(common));
    this.focus = this.addCave();
    this.fixed = [...this.element.children];
    for (const slot of SLOTS) {
      const panel = new Panel(this, {
        place: () => this.layout[slot] ?? null,
        watch: () => this.contentsOf(slot),
        title: (size) => this.contentsOf(slot).title(size),
        note: (size) => this.contentsOf(slot).note?.(size) ?? '',
        rows: (size) => this.contentsOf(slot).rows(size),
        margin: slot === 'map' ? 0 : 1,
        createBody: (frame, options) => new PaintedText(frame, options),
      });
      this.panels.set(slot, panel);
    }
    for (const index of [0, 1]) addDivider(this, () => this.layout.dividers[index] ?? null);
    this.addFoot();
  }

  /** Where a list may lie, as of the last frame. */
  get listPlace(): Rectangle {
    return this.layout.list;
  }

  /** From now on it shows its source's state with these changes. */
  showing(changes: Partial<ScreenState> = {}): this {
    this.changes = changes;
    return this;
  }

  protected override update(_damage: unknown, hasMoved: boolean): boolean {
    const { state, layout } = this;
    this.state = { ...this.source(), ...this.changes };
    const { view, tip } = this.state;
    this.notices = this.share(view.notices, tip, spareInBand(this.size, isMapVital(view)));
    // Not `clear`, whose old table points to the new one in V8: every frame's contents would outlive collections.
    this.contents = new Map();
    if (hasMoved || this.demands.some(({ slot, width, least, rows }) => this.needOf(slot, width, least) !== rows))
      this.arrange();
    const isSteady = !hasMoved && state.setup === this.state.setup && hasSameFrame(layout, this.layout);
    this.element.kept = isSteady ? this.fixed : null;
    return false;
  }

  private contentsOf(slot: Slot): Contents {
    const contents = this.contents.get(slot) ?? this.sources[slot](this.state, this.notices);
    this.contents.set(slot, contents);
    return contents;
  }

  private needOf(slot: Slot, width: number, least: number): number {
    return Math.max(least, this.contentsOf(slot).needs(width));
  }

  private arrange(): void {
    const { view, timeline, listRows = () => 0 } = this.state;
    const demands = new Map<Slot, Demand>();
    const rows = (slot: Slot, width: number, least = 0): number => {
      const demand = { slot, width, least, rows: this.needOf(slot, width, least) };
      demands.set(slot, demand);
      return demand.rows;
    };
    this.layout = layOutScreen(this.size, {
      rows,
      largeMapRows: view.chart.large.length,
      isMapVital: isMapVital(view),
      footerRows: timeline ? 2 : 1,
      listRows,
    });
    this.demands = [...demands.values()];
    if (this.layout.order !== this.order) this.restack(this.layout.order);
  }

  /** A title lies on a border that the panel above shares, so panels must be drawn from the top down. */
  private restack(order: readonly Slot[]): void {
    for (const name of ['cave' as const, ...order].reverse()) this.panels.get(name)?.element.setBack();
    this.order = order;
  }

  private addCave(): Pane {
    const title = (): string => gameOf(this.state.setup.game).title;
    // The grid lies over its frame and not within it, so that a step leaves the frame alone.
    const frame = new Panel(this, { place: () => this.layout.cave, watch: () => this.state.setup, title });
    this.panels.set('cave', frame);
    const shown = (): CaveShown => {
      const { view, overlay = NO_OVERLAY, focus = view.player } = this.state;
      return { cave: view, overlay, focus };
    };
    return new CavePane(this, shown, () => this.layout.grid);
  }

  /** A tip is shown only once, so one that the Now pane has no room for takes the band. */
  private crowdedOutTip(): Row | undefined {
    const [{ tip }, { notices: pane }] = [this.state, this.layout];
    if (!tip || (pane && this.needOf('notices', pane.width - FRAME, 0) <= pane.height - 2)) return undefined;
    return span(tip, 'place');
  }

  private addFoot(): void {
    const band = cached(bandRows);
    new PaintedText(this, {
      place: () => this.layout.band ?? null,
      wash: 'band',
      rows: (size) => band(this.state.view.place, this.notices.spilt ?? this.crowdedOutTip(), size),
    });
    const lines = cached((...rows: (Row | undefined)[]) =>
      rows.flatMap((row) => (row ? [[span(' '), ...spansOf(row)]] : [])),
    );
    new PaintedText(this, {
      place: () => this.layout.footer,
      rows: ({ width }) => lines(this.state.timeline?.(width - 2), this.state.lastLine(width - 1)),
    });
  }
}
