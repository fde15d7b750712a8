import LineChart from 'blessed-contrib/lib/widget/charts/line.js';
import { type Damage, Pane } from './pane';
import type { Ink } from './theme';

/** The scale goes this far past the greatest value, whose label is the only one besides 0. */
const HEADROOM = 1.25;

/** The widget keeps six columns and two rows empty, which a small screen can't spare. */
class SnugLineChart extends LineChart {
  protected override calcSize(): void {
    this.canvasSize = { width: 2 * this.width, height: 4 * this.height + 8 };
  }
}

/** blessed-contrib's line chart of some values from 0 to `max`, filling its parent. */
export class Graph extends Pane {
  constructor(parent: Pane, values: number[], max: number, ink: Ink) {
    // Its canvas calls `new Buffer()`, and Node would print the warning over the screen.
    process.noDeprecation = true;
    // It knows only eight colours by name, and `normal` is the element's own.
    const colours = { line: 'normal', text: 'normal', baseline: 'normal' };
    const scale = {
      maxY: HEADROOM * Math.max(1, max),
      numYLabels: HEADROOM,
      wholeNumbersOnly: true,
      xPadding: 1,
      xLabelPadding: 1,
    };
    // It starts two dots in, so without some spare columns the last value would fall off the end.
    const data = [{ x: Array(Math.ceil(1.1 * values.length)).fill(''), y: values }];
    super(
      parent,
      { ink },
      (common) => new SnugLineChart({ ...common, ...scale, data, style: { ...common.style, ...colours } }),
    );
  }

  protected override update(_damage: Damage, hasMoved: boolean): boolean {
    // It sizes its canvas only on being attached.
    if (hasMoved) this.element.emit('attach');
    return hasMoved;
  }
}
