import * as v from 'valibot';
import { SIZE, SQUARES } from '../grid';
import { whole } from '../schemas';
import type { View } from '../view';

const text = v.string();
const texts = v.array(text);
const square = whole(0, SQUARES - 1);
// These change with most moves, and a schema for each row would double the time that a run takes to open.
const rows = <Row>(type: 'string' | 'number'): v.GenericSchema<Row[]> =>
  v.custom((input) => Array.isArray(input) && input.length === SIZE && input.every((row) => typeof row === type));

const offers = v.array(v.object({ command: text, label: v.optional(text), detail: v.optional(text) }));

export const OUTCOME = v.picklist(['playing', 'won', 'lost']);
export const LINE = { text, tone: v.picklist(['plain', 'quiet', 'place', 'good', 'bad', 'cue', 'danger']) };

const PARTS: { [Part in keyof View]: v.GenericSchema<unknown, View[Part]> } = {
  outcome: OUTCOME,
  ending: v.nullable(
    v.object({ kind: text, cause: text, story: text, score: v.array(v.object({ label: text, points: v.number() })) }),
  ),
  place: v.object({ name: text, description: text }),
  ground: rows<string>('string'),
  sight: rows<number>('number'),
  light: v.number(),
  watched: rows<number>('number'),
  player: square,
  figures: v.array(
    v.object({
      at: square,
      kind: v.picklist(['monster', 'hunter', 'item', 'treasure', 'exit', 'clue']),
      glyph: text,
      name: text,
      about: text,
      mood: v.optional(v.picklist(['asleep', 'watching', 'alert'])),
    }),
  ),
  meters: v.array(v.object({ label: text, value: v.number(), max: v.number(), text })),
  stats: v.array(v.object({ label: text, value: text })),
  pack: v.object({
    entries: v.array(v.object({ name: text, about: text, inUse: v.boolean() })),
    limit: v.nullable(v.number()),
  }),
  chart: v.object({
    small: texts,
    large: texts,
    landmarks: v.array(
      v.object({
        mark: text,
        name: text,
        ways: text,
        note: text,
        status: v.picklist(['here', 'visited', 'unvisited', 'threat']),
      }),
    ),
    caption: text,
  }),
  notices: v.array(v.object(LINE)),
  question: v.nullable(text),
  counter: v.nullable(v.object({ title: text, lines: texts, wares: offers })),
  offers,
};
export const VIEW_PARTS = Object.keys(PARTS) as (keyof View)[];

/** Checks a view from a file, skipping the parts that it shares with one already checked. */
export function checkView(input: unknown, checked: View | undefined): View {
  const view = Object(input) as View;
  const bad = VIEW_PARTS.find((name) => !(checked && view[name] === checked[name]) && !v.is(PARTS[name], view[name]));
  if (bad) throw new Error(`a view's "${bad}" is malformed`);
  return view;
}
