import { isRefusal } from '../../../engine/game';
import { ATTRIBUTES, type Attribute } from '../../../engine/hero';
import { FULL_NAMES } from '../../../heroes/attributes';
import { type Allowance, readIncreases } from '../../../heroes/increases';
import type { Sheet } from '../../../heroes/sheet';
import { FIELD_HINTS } from '../kit/dialogs';
import { clamp } from '../kit/geometry';
import { Dialog, type Layer, middle } from '../kit/layer';
import { strideOf } from '../kit/list';
import type { Terminal } from '../kit/terminal';
import { type Hint, hintRow, type Row, span } from '../kit/text';

export const DIALOG_WIDTH = 56;

const PLACING: Hint[] = [
  ['↑↓', 'choose'],
  ['←→', 'place'],
];

interface IncreasesOptions extends Allowance {
  title: string;
  sheet(placed: Attribute[]): Sheet;
  /** What else would change, to stand above the scores. */
  summary?(after: Sheet): Row[];
}

/** Lets the player place any points, and shows what the ranking does with the rest. Escape gives undefined. */
export async function placeIncreases(
  terminal: Terminal,
  under: Layer,
  options: IncreasesOptions,
): Promise<Attribute[] | undefined> {
  const { title, points, scores, sheet, summary } = options;
  let placed: Attribute[] = [];
  let index = 0;
  const scoreRows = (after: Sheet): Row[] => [
    ...ATTRIBUTES.map((each, row) => [
      span(` ${FULL_NAMES[each].padEnd(13)}`, row === index ? 'chosen' : 'plain'),
      span(`${scores[each]}`.padStart(4), 'strong'),
      span(
        after.scores[each] > scores[each] ? ` → ${after.scores[each]}` : '',
        placed.includes(each) ? 'good' : 'quiet',
      ),
    ]),
    '',
    span(`Placed ${placed.length} of ${points}. The rest go where the class needs them.`, 'quiet'),
    '',
  ];
  const rows = (): Row[] => {
    const after = sheet(placed);
    const hints = hintRow(points > 0 ? [...PLACING, ...FIELD_HINTS] : FIELD_HINTS);
    return ['', ...(summary?.(after) ?? []), ...(points > 0 ? scoreRows(after) : []), hints];
  };
  const dialog = new Dialog(under, { title, place: () => middle(DIALOG_WIDTH, rows().length), rows });
  for (;;) {
    const key = await terminal.key(dialog);
    if (key === 'escape') return undefined;
    if (key === 'enter') return placed;
    const attribute = ATTRIBUTES[index] as Attribute;
    index = clamp(index + strideOf(key), 0, ATTRIBUTES.length - 1);
    if (key === 'left' && placed.includes(attribute)) placed = placed.toSpliced(placed.indexOf(attribute), 1);
    if (key === 'right' && !isRefusal(readIncreases([...placed, attribute], options))) placed = [...placed, attribute];
  }
}
