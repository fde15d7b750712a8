import { xOf, yOf } from '../../engine/grid';
import type { Landmark, Meter, Offer, Stat, View } from '../../engine/view';

// The parts of a view as sentences. Nothing but the picture relies on layout, so it all reads aloud.

/** A labelled list as one sentence, or nothing if the list is empty. */
export const sentence = (label: string, parts: string[]): string[] =>
  parts.length > 0 ? [`${label}${parts.join('; ')}.`] : [];

/** In the order that each key first comes. */
export const grouped = <T>(things: readonly T[], keyOf: (thing: T) => string): [string, T[]][] => [
  ...Map.groupBy(things, keyOf),
];

export const verbOf = (command: string): string => command.replace(/ .*/, '');
export const objectOf = (command: string): string => command.replace(/^\S+ ?/, '');

const reading = (part: Meter | Stat): string => `${part.label} ${'text' in part ? part.text : part.value}`;
export const readings = ({ meters, stats }: View): string[] => [...meters, ...stats].map(reading);

export function packLine({ pack: { entries, limit, used = entries.length } }: View): string {
  const names = entries.map(({ name, inUse }) => (inUse ? `${name} (in use)` : name));
  return `Pack${limit === null ? '' : `, ${used} of ${limit}`}: ${names.join(', ') || 'empty'}.`;
}

/** The offers, gathered under their first word, as in "go north, east". */
export function offerLine(label: string, offers: Offer[]): string[] {
  const phrases = grouped(offers, ({ command }) => verbOf(command)).map(([verb, alike]) => {
    const objects = alike.map(({ command }) => objectOf(command));
    const named = objects.filter(Boolean).join(', ');
    return named && objects.includes('') ? `${verb} (or ${verb} ${named})` : `${verb} ${named}`.trim();
  });
  return sentence(label, phrases);
}

export const offerDetails = (offers: Offer[]): string[] =>
  offers.map(({ command, aim, label, detail }) => {
    const about = [label, detail].filter(Boolean).join('. ');
    return `  ${command}${aim ? ' WHERE' : ''}${about && `: ${about}`}`;
  });

export function counterLines({ counter, offers }: View): string[] {
  if (!counter) return [];
  const withheld = counter.wares.filter((ware) => !offers.some(({ command }) => command === ware.command));
  const beyond = sentence(
    'Beyond your purse or your pack: ',
    withheld.map(({ command, label = '' }) =>
      label.replace(new RegExp(`^${RegExp.escape(verbOf(command))} `, 'i'), ''),
    ),
  );
  return [counter.title, ...counter.lines, ...offerDetails(offers.filter(({ label }) => label)), ...beyond];
}

export const landmarkLine = ({ mark, name, ways, note, status }: Landmark): string =>
  `${mark} ${name} (${status}; ${ways})${note && `: ${note}`}`;

/** The squares themselves, for those who can see them. */
export function picture({ ground, figures, player }: View): string[] {
  const rows = ground.map((row) => [...row]);
  for (const { at, glyph } of [...figures, { at: player, glyph: '@' }]) rows[yOf(at)]?.splice(xOf(at), 1, glyph);
  return rows.map((row) => row.join(' ').trimEnd()).filter(Boolean);
}
