import LineChart from 'blessed-contrib/lib/widget/charts/line.js';
import type { Box, Canvas } from '../kit/canvas';
import type { Ink } from '../kit/theme';

/** The widget's code for the colour of its line, which tells that from its axes. */
const YELLOW = '\x1b[33m';
/** The cells that the widget keeps for its labels, which are cut off: too few rows are left to spare any. */
const MARGIN = { left: 4, right: 6, bottom: 5 };
const BRAILLE = 0x2800;

/** The values run from 0 to 1. Returns a painter, so that the chart is worked out once and not for every frame. */
export function graphOf(values: number[], ink: Ink, width: number, height: number): (canvas: Canvas, box: Box) => void {
  // Its canvas calls `new Buffer()`, and Node would print the warning over the screen.
  process.noDeprecation = true;
  const chart = new LineChart({
    width: width + MARGIN.left + MARGIN.right,
    height: height + MARGIN.bottom,
    // It lifts the line two dots clear of its axis, so the scale leaves those two spare at the top.
    maxY: (4 * height + 1.01) / (4 * height - 1),
    numYLabels: 1,
    xPadding: 2 * MARGIN.left - 1,
    xLabelPadding: 1,
    style: { line: 'yellow', baseline: 'black' },
  });
  // It has a canvas only once it is attached, and blessed must never draw it where it stands.
  chart.screen.append(chart);
  chart.setData([{ x: values.map(() => ''), y: values }]);
  chart.detach();
  const { content, colors, width: dots } = chart.ctx._canvas;
  return (canvas: Canvas, box: Box): void => {
    canvas.clear({ ...box, width, height }, 'panel');
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const cell = (y * dots) / 2 + x + MARGIN.left;
        const glyph = String.fromCharCode(BRAILLE + (content[cell] ?? 0));
        if (colors[cell] === YELLOW) canvas.put(box.x + x, box.y + y, glyph, ink, 'panel');
      }
    }
  };
}
