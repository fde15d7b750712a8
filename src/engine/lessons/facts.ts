import type { NarratedEvent } from '../run/move';
import { kindSeenAt, type View } from '../view';

/** Something that has happened or holds now: its kind, and then the words that go with it. */
export type Fact = string[];

const edgesOn = ({ odds }: View, wanted: 'player' | 'foe'): string[] =>
  odds?.edges.flatMap(({ name, side }) => (side === wanted ? name : [])) ?? [];

/** An event is a fact of its own type. A fight also tells what it was fought `despite`, by the view before it. */
export const factsOfMove = (events: readonly NarratedEvent[], before: View): Fact[] =>
  events.flatMap(({ type, text: _text, tone: _tone, ...details }) => [
    [type, ...Object.values(details).flat().map(String)],
    ...(type === 'fight' ? [['despite', ...edgesOn(before, 'foe')]] : []),
  ]);

export function factsOfView(view: View): Fact[] {
  const [health] = view.meters;
  return [
    ['in', view.place.name],
    ['on', kindSeenAt(view, view.player)],
    ['edge', ...edgesOn(view, 'player')],
    ['against', ...edgesOn(view, 'foe')],
    ['notice', ...view.notices.map(({ text }) => text)],
    ['has', ...view.pack.entries.map(({ name }) => name)],
    ['stat', ...view.stats.map(({ label, value }) => `${label} ${value}`)],
    ...view.figures.flatMap(({ name, mood, conditions = [] }) =>
      [...(mood ? [mood] : []), ...conditions].map((state) => ['now', `${name} ${state}`]),
    ),
    ...(view.light === 0 ? [['dark']] : []),
    ...(health && health.value < health.max ? [['hurt']] : []),
  ];
}

/** A condition is phrases parted by commas, which must all hold: "dark, edge ambush, no fight". An empty one holds. */
export function isMet(condition: string, facts: readonly Fact[]): boolean {
  return condition
    .toLowerCase()
    .split(',')
    .every((phrase) => {
      const [, no, kind, words] = /^\s*(no )?(\S+)\s*(.*?)\s*$/.exec(phrase) ?? [];
      const fits = ([first, ...rest]: Fact): boolean =>
        first === kind && (!words || rest.some((each) => each.toLowerCase().includes(words)));
      return !kind || facts.some(fits) !== Boolean(no);
    });
}
