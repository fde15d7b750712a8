import type { PackEntry, View } from '../../../engine/view';
import type { Size } from '../kit/geometry';
import type { Key } from '../kit/keyboard';
import { PAGE_WIDTH, read } from '../kit/pager';
import type { Terminal } from '../kit/terminal';
import { flow, hanging, padded, type Row, type Span, span } from '../kit/text';

type Pack = View['pack'];

const nameOf = ({ name, inUse }: PackEntry): Span => span(inUse ? `${name}*` : name, inUse ? 'place' : 'plain');

export const packTitle = ({ entries, limit, used = entries.length }: Pack): string =>
  limit === null ? 'Pack' : `Pack ${used}/${limit}`;

export const packInBrief = ({ entries }: Pack, width: number): Row[] =>
  flow(
    entries.map((entry) => [nameOf(entry)]),
    width,
    ', ',
  );

/** A list if there is room for one, with a word on what each thing does; or two columns. With less, the names run on. */
export function packRows(pack: Pack, { width, height }: Size): Row[] {
  const names = pack.entries.map(nameOf);
  if (names.length === 0) return [span('Empty.', 'old')];
  const indent = Math.max(...names.map(({ text }) => text.length)) + 1;
  const gistOf = ({ brief, about }: PackEntry): string => (brief ?? about).replace(/\.( .*)?$/, '');
  const lineOf = (entry: PackEntry): Row => {
    const [name, gist] = [nameOf(entry), gistOf(entry)];
    return [span(padded(name.text, indent), name.tone), span(indent + gist.length <= width ? gist : '', 'quiet')];
  };
  if (names.length <= height) return pack.entries.map(lineOf);
  const [half, column] = [Math.ceil(names.length / 2), width >> 1];
  if (half > height || names.some(({ text }) => text.length >= column)) return packInBrief(pack, width);
  return names
    .slice(0, half)
    .map((name, i) => [span(padded(name.text, column), name.tone), names[half + i] ?? span('')]);
}

/** Everything in the pack, each with its full description beside it. */
export function packInFull({ entries }: Pack): Row[] {
  if (entries.length === 0) return ['Your pack is empty.'];
  const indent = Math.max(...entries.map(({ name }) => name.length)) + 3;
  const rows = entries.flatMap((entry) =>
    hanging(
      [span(padded(nameOf(entry).text, Math.min(indent, PAGE_WIDTH / 2)), 'place')],
      span(entry.about.startsWith(`${entry.name}. `) ? entry.about.slice(entry.name.length + 2) : entry.about),
      PAGE_WIDTH,
    ),
  );
  return entries.some(({ inUse }) => inUse) ? [...rows, '', span('* in use', 'quiet')] : rows;
}

/** Returns the key that closes the page. */
export const showPack = (terminal: Terminal, pack: Pack): Promise<Key> =>
  read(terminal, packTitle(pack), packInFull(pack));
