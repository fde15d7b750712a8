import type { View } from '../../../engine/view';
import { type Keymap, wayOf } from '../keymap';
import { type Box, type Canvas, rowWidth, type Span, span } from '../kit/canvas';
import type { Key } from '../kit/keyboard';
import { clip } from '../kit/text';

/** Something that can be done now: in full, and as its key alone for when the line is crowded. */
interface Entry {
  spans: Span[];
  brief: Span[];
  key: Key;
}

const ALWAYS: string[] = ['map', 'help', 'quit'];
/** The order in which words are given up: those on offer all game long go first. */
const SPARED: string[] = ['wait', 'quit', 'drop', 'map', 'travel', 'lamp', 'use', 'provisions', 'examine'];

/** The key is the capital in its word, as in "eXamine", or else stands before it. */
function entry(key: Key, label: string, word: string): Entry {
  const at = label.length === 1 ? word.indexOf(label.toLowerCase()) : -1;
  const apart = word === '' ? ['', ''] : ['[', `]${word}`];
  const [before = '', after = ''] = at < 0 ? apart : [word.slice(0, at), word.slice(at + 1)];
  return { key, brief: [span(label, 'key')], spans: [span(before), span(label, 'key'), span(after)] };
}

function entriesOf(keys: Keymap, { offers, question, ending }: View): Entry[] {
  if (ending) return [entry('enter', 'Enter', ' to go on')];
  const named = (action: string, word: string = action): Entry => entry(keys.key(action), keys.label(action), word);
  const always = ALWAYS.map((action) => named(action));
  if (question !== null) return [...['yes', 'no'].map((word) => named(word)), ...always];

  const offered = new Set(offers.map(({ command }) => keys.actionFor(command)));
  const actions = keys.controls.map(({ name }) => name).filter((action) => offered.has(action));
  const arrows = (['step-west', 'step-north', 'step-south', 'step-east'] as const).map((action) => keys.label(action));
  return [
    ...(actions.some(wayOf) ? [entry('click', arrows.join(''), '')] : []),
    ...actions
      .filter((action) => !wayOf(action))
      .map((action) => named(action, action.startsWith('go-') ? '' : action)),
    ...always,
  ];
}

/** The player's name, and whatever can be done now. Words give way to their bare keys until it fits. */
export function paintPrompt(canvas: Canvas, line: Box, name: string, keys: Keymap, view: View): void {
  const entries = entriesOf(keys, view);
  let x = canvas.write(line.x + 1, line.y, span(`${clip(name, 12)}?`, 'strong')) + 1;
  let excess = entries.reduce((end, { spans }) => end + rowWidth(spans) + 1, x) - line.x - line.width;
  for (const each of SPARED.flatMap((action) => entries.filter(({ key }) => key === keys.key(action)))) {
    if (excess <= 0) break;
    excess -= rowWidth(each.spans) - rowWidth(each.brief);
    each.spans = each.brief;
  }
  for (const { spans, key } of entries) {
    const end = canvas.write(x, line.y, spans);
    canvas.hotspot({ ...line, x, width: end - x }, key);
    x = end + 1;
  }
}
