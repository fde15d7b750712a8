import LineChart from 'blessed-contrib/lib/widget/charts/line.js';
import type { Review } from '../../../engine/run/review';
import { oddsIn, survival } from '../../review-words';
import { DEFAULT } from '../kit/attributes';
import { type Damage, Pane, type PaneOptions } from '../kit/pane';
import type { Ink } from '../kit/theme';

/** Points to a fight: enough that each is drawn as a step down, and not as a slope. */
const STEP = 128;
/** The top of the scale. The widget drops whatever comes within two dots of it. */
const CEILING = 112;

/** The widget keeps six columns and a row empty, which a small screen can't spare. */
class LabelledLineChart extends LineChart {
  protected override calcSize(): void {
    this.canvasSize = { width: 2 * this.width, height: 4 * this.height + 4 };
  }
}

/** blessed-contrib's line chart of the chance of being alive after each fight: as it was played, and by the best lines. */
export class LuckChart extends Pane {
  private readonly data: object[];
  private drawn = '';

  constructor(
    parent: Pane,
    private readonly review: Review,
    place: PaneOptions['place'],
  ) {
    // Its canvas calls `new Buffer()`, and Node would print the warning over the screen.
    process.noDeprecation = true;
    const data: object[] = [];
    const scale = { maxY: CEILING, numYLabels: CEILING / 50.5, wholeNumbersOnly: true, showNthLabel: STEP };
    const colours = { text: 'normal', baseline: 'normal' };
    super(
      parent,
      { place, ink: 'old' },
      (common) =>
        new LabelledLineChart({
          ...common,
          ...scale,
          xPadding: 1,
          data,
          style: { ...common.style, ...colours },
        }),
    );
    this.data = data;
    data.push(this.series([], 'key'));
  }

  protected override update(_damage: Damage, hasMoved: boolean): boolean {
    const { taken = [], best = [] } = oddsIn(this.review) ?? {};
    if (!hasMoved && this.drawn === `${best}`) return false;
    this.drawn = `${best}`;
    this.data.splice(0, 2, this.series(best, 'cue'), this.series(taken, 'key'));
    // It sizes its canvas and draws only on being attached.
    this.element.emit('attach');
    return true;
  }

  private series(chances: number[], ink: Ink): object {
    const y = survival(chances).flatMap((alive) => new Array<number>(STEP).fill(100 * alive));
    const { fg } = this.surface.theme.style(ink, this.wash).options;
    return {
      // It would print an empty label as "null".
      x: y.map((_, point) => (point > 0 && point % STEP === 0 ? `${point / STEP}` : ' ')),
      y,
      style: { line: fg === DEFAULT ? 'normal' : fg },
    };
  }
}
