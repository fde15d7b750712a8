import type { Review, ReviewedFight } from '../../../engine/run/review';
import type { View } from '../../../engine/view';
import { counted, nameOfFoe } from '../../../engine/words';
import { oddsIn, verdictLines } from '../../review-words';
import { clamp, type Size } from '../kit/geometry';
import { Backdrop } from '../kit/layer';
import type { Selection } from '../kit/list';
import { Pane, type Place, type Surface } from '../kit/pane';
import { FRAME, Panel } from '../kit/panel';
import { centred, type Hint, hintRow, type Row, span, wrapRows } from '../kit/text';
import { CAVE_WIDTH, CavePane } from '../panes/cave';
import { LuckChart } from './luck-chart';
import { fightDetailRows, firstShown, tableRows } from './rows';

const MOST = { width: 140, height: 42 };
/** From this size there is room to draw the cave twice, under the table. */
const ROOMY = { width: 124, height: 36 };
const CAVE = { width: CAVE_WIDTH + 2, height: 22 };
const DETAIL_WIDTH = 46;
const TABLE_WIDTH = 83;
const DETAIL_ROWS = 10;
const NO_OVERLAY = {};

type Part = 'table' | 'detail' | 'chart' | 'taken' | 'best';

function tally({ fights, isSearched, obstacle }: Review): string {
  if (!isSearched && !obstacle) return 'looking for better lines…';
  return `${fights.filter(({ won }) => won).length} won of ${counted(fights.length, 'fight')}`;
}

/** The fights above, the current one's detail and the chart below, and on a large terminal the cave both ways. */
export class ReviewPage extends Backdrop {
  constructor(
    surface: Surface,
    private readonly review: Review,
    private readonly selection: Selection<ReviewedFight>,
    hints: () => Hint[],
  ) {
    super(surface, MOST);
    const { area } = this;
    const cause = review.recording.last.view.ending?.cause ?? 'An unfinished run';
    const headline = [span(' REVIEW ', 'chosen'), span(`  ${cause}`, 'strong')];
    new Pane(area, { place: { height: 1 }, wash: 'band', rows: ({ width }) => [centred(headline, width)] });
    const table = new Panel(area, {
      title: 'Fights',
      note: () => tally(review),
      place: () => this.placeOf('table'),
      margin: 0,
    }).body;
    this.focus = new Pane(table, {
      rows: (size) => tableRows(review, selection.index, size),
      cursor: () => ({ x: 0, y: 1 + selection.index - firstShown(review, selection.index, table.size.height) }),
    });
    this.addChart();
    new Panel(area, {
      title: () => (this.fight ? `Fight ${selection.index + 1}: ${nameOfFoe(this.fight.foe)}` : 'Fight'),
      place: () => this.placeOf('detail'),
      rows: (size) => (this.fight ? fightDetailRows(review, this.fight, size) : []),
    });
    this.addCave('taken', 'As it was fought', () => this.fight?.view);
    this.addCave('best', 'By the best line', () => this.fight?.line?.view);
    new Panel(area, {
      title: 'Luck',
      place: () => ({ bottom: 1, height: this.verdict.length + 2 }),
      rows: () => this.verdict,
    });
    new Pane(area, { place: { left: 1, bottom: 0, height: 1 }, rows: () => [hintRow(hints())] });
  }

  private get fight(): ReviewedFight | undefined {
    return this.selection.current?.value;
  }

  private get verdict(): Row[] {
    const [luck = '', ...moral] = verdictLines(this.review);
    return wrapRows([luck, ...moral.map((text) => span(text, 'place'))], this.area.size.width - FRAME);
  }

  private placeOf(part: Part): Place | null {
    const { width, height } = this.area.size;
    const bottom = this.verdict.length + 2;
    if (width < ROOMY.width || height < ROOMY.height) {
      const top = clamp(this.review.fights.length + 3, 5, height - bottom - DETAIL_ROWS - 1);
      const places: Partial<Record<Part, Place>> = {
        table: { top: 1, height: top },
        detail: { top, bottom, width: DETAIL_WIDTH },
        chart: { top, bottom, left: DETAIL_WIDTH - 1 },
      };
      return places[part] ?? null;
    }
    const [lower, upper] = [
      { bottom, height: CAVE.height },
      { top: 1, bottom: bottom + CAVE.height - 1 },
    ];
    return {
      table: { ...upper, width: TABLE_WIDTH },
      chart: { ...upper, left: TABLE_WIDTH - 1 },
      taken: { ...lower, width: CAVE.width },
      best: { ...lower, left: CAVE.width - 1, width: CAVE.width },
      detail: { ...lower, left: TABLE_WIDTH - 1 },
    }[part];
  }

  private addChart(): void {
    const title = 'Chance of being alive';
    const { body } = new Panel(this.area, { title, place: () => this.placeOf('chart'), margin: 0 });
    if (!oddsIn(this.review)) return;
    new LuckChart(body, this.review, { top: 0, bottom: 1 });
    const best = this.review.obstacle ? [] : [span('── best (upper)  ', 'cue')];
    new Pane(body, {
      place: { bottom: 0, height: 1 },
      rows: ({ width }) => [centred([...best, span('── taken', 'key')], width)],
    });
  }

  private addCave(part: Part, title: string, viewOf: () => View | undefined): void {
    const rows = ({ width, height }: Size): Row[] =>
      viewOf() ? [] : [...new Array(height >> 1).fill(''), centred(span('Nothing to show', 'old'), width)];
    const { body } = new Panel(this.area, { title, place: () => this.placeOf(part), margin: 0, rows });
    const shown = (cave: View) => ({ cave, overlay: NO_OVERLAY, focus: cave.player });
    new CavePane(
      body,
      () => shown(viewOf() as View),
      () => (viewOf() ? { top: 0, bottom: 0 } : null),
    );
  }
}
