import * as v from 'valibot';
import { SIZE } from '../grid';
import { LIGHT_SOURCES } from '../light';
import { direction, square } from '../schemas';
import { FIGURE_KINDS, MOODS, PORTENTS, type View } from '../view';
import { recheckOf } from './recheck';

const text = v.string();
const texts = v.array(text);
// These change with most moves, and a schema for each row would double the time that a run takes to open.
const rows = <Row>(type: 'string' | 'number'): v.GenericSchema<Row[]> =>
  v.custom((input) => Array.isArray(input) && input.length === SIZE && input.every((row) => typeof row === type));

const offers = v.array(
  v.object({
    command: text,
    label: v.optional(text),
    detail: v.optional(text),
    aim: v.optional(rows<number>('number')),
    care: v.optional(v.picklist(['named', 'grave'])),
  }),
);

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
  lights: v.optional(v.array(v.object({ source: v.picklist(LIGHT_SOURCES), at: square, radius: v.number() })), []),
  portents: v.optional(
    v.array(v.object({ at: square, kind: v.picklist(PORTENTS), by: text, way: v.optional(direction) })),
    [],
  ),
  odds: v.optional(
    v.nullable(
      v.object({
        foe: text,
        chance: v.number(),
        cost: v.number(),
        worst: v.number(),
        edges: v.array(v.object({ name: text, label: text, side: v.picklist(['player', 'foe']), effect: text })),
      }),
    ),
    null,
  ),
  progress: v.optional(v.nullable(v.object({ turn: v.number(), prize: text, prizes: v.number() })), null),
  player: square,
  figures: v.array(
    v.object({
      at: square,
      kind: v.picklist(FIGURE_KINDS),
      glyph: text,
      name: text,
      about: text,
      brief: v.optional(text),
      mood: v.optional(v.picklist(MOODS)),
      facing: v.optional(direction),
      conditions: v.optional(texts),
    }),
  ),
  meters: v.array(v.object({ label: text, value: v.number(), max: v.number(), text })),
  stats: v.array(v.object({ label: text, value: text })),
  pack: v.object({
    entries: v.array(v.object({ name: text, about: text, brief: v.optional(text), inUse: v.boolean() })),
    limit: v.nullable(v.number()),
    used: v.optional(v.number()),
  }),
  chart: v.object({
    small: texts,
    large: texts,
    legend: v.optional(texts),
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
const VIEW_PARTS = Object.keys(PARTS) as (keyof View)[];

/** Gives a whole view from a file the defaults for any parts that views didn't have when it was stored. */
export function addNewParts(input: unknown): void {
  const view = Object(input);
  for (const name of VIEW_PARTS) if (!(name in view)) view[name] = v.getDefault(PARTS[name]);
}

const CHECKS = VIEW_PARTS.map((name) => ({ name, isSound: recheckOf(PARTS[name]) }));

/** Checks a view from a file, skipping whatever it shares with one already checked. */
export function checkView(input: unknown, checked: View | undefined): View {
  const view = Object(input) as View;
  for (const { name, isSound } of CHECKS) {
    const part = view[name];
    if (part !== undefined && (part === checked?.[name] || isSound(part, checked?.[name]))) continue;
    throw new Error(`a view's "${name}" is malformed`);
  }
  return view;
}
