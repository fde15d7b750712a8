import { holds } from '../../engine/area';
import { bearing, beside, DIRECTIONS, type Direction, stepsApart, xOf, yOf } from '../../engine/grid';
import { GROUND, kindOf } from '../../engine/ground';
import { type Figure, type Meter, markAt, type Offer, type Stat, type View } from '../../engine/view';
import { capitalise } from '../../engine/words';

// The parts of a view as sentences. Nothing here relies on layout, so it all reads aloud.

/** A labelled list as one sentence, or nothing if the list is empty. */
export const sentence = (label: string, parts: string[]): string[] =>
  parts.length > 0 ? [`${label}${parts.join('; ')}.`] : [];

/** What lies straight ahead: so many squares of floor, and then whatever ends them. */
function ahead(view: View, direction: Direction): string {
  let clear = 0;
  let square = beside(view.player, direction);
  const figureThere = (): Figure | undefined => view.figures.find(({ at, kind }) => at === square && kind !== 'clue');
  while (square !== null && markAt(view, square) === GROUND.floor.mark && !figureThere()) {
    square = beside(square, direction);
    clear++;
  }
  const end =
    square === null ? 'the edge' : (figureThere()?.name.replace(/^The /, 'the ') ?? kindOf(markAt(view, square)));
  const next = beside(view.player, direction);
  const risk = next !== null && holds(view.watched, next) ? ' (watched)' : '';
  return `${direction}${risk} ${clear > 0 ? `${clear} clear, then ` : ''}${end}`;
}

export const surroundings = (view: View): string[] =>
  sentence(
    'Around you: ',
    DIRECTIONS.map((direction) => ahead(view, direction)),
  );

export const figureLine = ({ player }: View, { name, mood, at }: Figure): string =>
  `${capitalise(name)}${mood ? `, ${mood}` : ''}: ${bearing(player, at)}.`;

export const nearestFirst = ({ figures, player }: View): Figure[] =>
  figures.toSorted((a, b) => stepsApart(player, a.at) - stepsApart(player, b.at));

const reading = (part: Meter | Stat): string => `${part.label} ${'text' in part ? part.text : part.value}`;
export const readings = ({ meters, stats }: View): string[] => [...meters, ...stats].map(reading);

export function packLine({ pack: { entries, limit } }: View): string {
  const names = entries.map(({ name, inUse }) => (inUse ? `${name} (in use)` : name));
  return `Pack${limit === null ? '' : `, ${entries.length} of ${limit}`}: ${names.join(', ') || 'empty'}.`;
}

/** The offers, gathered under their first word, as in "go north, east". */
export function offerLine(label: string, offers: Offer[]): string[] {
  const verbs = new Map<string, string[]>();
  for (const { command } of offers) {
    const [verb = '', ...rest] = command.split(' ');
    verbs.set(verb, [...(verbs.get(verb) ?? []), rest.join(' ')]);
  }
  const phrases = [...verbs].map(([verb, objects]) => {
    const named = objects.filter(Boolean).join(', ');
    return named && objects.includes('') ? `${verb} (or ${verb} ${named})` : `${verb} ${named}`.trim();
  });
  return sentence(label, phrases);
}

export const offerDetails = (offers: Offer[]): string[] =>
  offers.map(
    ({ command, label, detail }) =>
      `  ${[command, [label, detail].filter(Boolean).join('. ')].filter(Boolean).join(': ')}`,
  );

export function counterLines({ counter, offers }: View): string[] {
  if (!counter) return [];
  const withheld = counter.wares.filter((ware) => !offers.some(({ command }) => command === ware.command));
  const beyond = sentence(
    'Beyond your purse or your pack: ',
    withheld.map(({ label = '' }) => label.replace(/^Buy /, '')),
  );
  return [counter.title, ...counter.lines, ...offerDetails(offers.filter(({ label }) => label)), ...beyond];
}

export const chartLines = ({ chart }: View): string[] => [
  ...chart.large,
  ...chart.landmarks.map(
    ({ mark, name, ways, note, status }) => `${mark} ${name} (${status}; ${ways})${note && `: ${note}`}`,
  ),
  chart.caption,
];

/** The squares themselves, for those who can see them. */
export function picture({ ground, figures, player }: View): string[] {
  const rows = ground.map((row) => [...row]);
  for (const { at, glyph } of [...figures, { at: player, glyph: '@' }]) rows[yOf(at)]?.splice(xOf(at), 1, glyph);
  return rows.map((row) => row.join(' ').trimEnd()).filter(Boolean);
}
