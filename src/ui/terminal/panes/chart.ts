import type { Chart, Landmark } from '../../../engine/view';
import { type Box, type Canvas, rowWidth, type Span, span } from '../kit/canvas';
import { page } from '../kit/frame';
import { clamp } from '../kit/list';
import type { Ink } from '../kit/theme';

const STATUS: Record<Landmark['status'], [sign: string, ink: Ink]> = {
  here: ['@', 'player'],
  visited: ['•', 'title'],
  unvisited: [' ', 'quiet'],
  threat: ['!', 'danger'],
};

/** What a map of landmarks draws besides them. */
const SIGNS: [glyph: string, ink: Ink][] = [
  ['+', 'remembered'],
  ['&', 'treasure'],
  ['!', 'danger'],
  ['?', 'cue'],
];

const NARROWEST_COLUMN = 28;

const widest = (picture: string[]): number => Math.max(0, ...picture.map((row) => row.length));

/** Centres a picture in a box. If it is too tall, the rows round the player are shown. */
export function paintPicture(canvas: Canvas, box: Box, picture: string[], landmarks: Landmark[]): void {
  const inks = new Map<string, Ink>(landmarks.map(({ mark, status }) => [mark, STATUS[status][1]])).set('@', 'player');
  if (landmarks.length > 0) for (const [sign, ink] of SIGNS) inks.set(sign, ink);
  const here = picture.findIndex((row) => row.includes('@'));
  const top = clamp(here - (box.height >> 1), 0, picture.length - box.height);
  const left = box.x + Math.max(0, (box.width - widest(picture)) >> 1);
  for (const [y, row] of picture.slice(top, top + box.height).entries()) {
    for (let x = 0; x < Math.min(row.length, box.width); x++) {
      const glyph = row.charAt(x) < ' ' || row.charAt(x) > '~' ? '?' : row.charAt(x);
      const ink = inks.get(glyph) ?? ('-|<>:./\\'.includes(glyph) ? 'remembered' : glyph === '#' ? 'rock2' : 'plain');
      canvas.put(left + x, box.y + y, glyph, ink);
    }
  }
}

function entryOf({ mark, name, note, status }: Landmark): Span[] {
  const [sign, ink] = STATUS[status];
  return [
    span(`${sign}${mark} `, ink),
    span(name, status === 'unvisited' ? 'quiet' : 'plain'),
    span(note && `: ${note}`, 'cue'),
  ];
}

/** The full map: the large picture, with every landmark in two columns under it. */
export function paintFullMap(canvas: Canvas, title: string, { large, landmarks, caption }: Chart): void {
  const legend =
    landmarks.length > 0 ? 'to go on    @ here  • visited  & artefact  ? something big  ! Dragon' : 'to go on';
  const box = page(canvas, title, [['Any key', legend, 'enter']], caption);
  const perColumn = Math.ceil(landmarks.length / 2);
  const spare = Math.max(0, box.height - perColumn - large.length);
  const height = Math.min(large.length, box.height - perColumn);
  paintPicture(canvas, { ...box, y: box.y + (spare >> 1), height }, large, landmarks);
  const entries = landmarks.map(entryOf);
  const [left, right] = [entries.slice(0, perColumn), entries.slice(perColumn)];
  // Long notes in one column borrow from the other.
  const [width, y] = [box.width + 2, box.y + box.height - perColumn];
  const [first, second] = [left, right].map((rows) => Math.max(0, ...rows.map(rowWidth))) as [number, number];
  const split = clamp((width + 1 + first - second) >> 1, NARROWEST_COLUMN, width - NARROWEST_COLUMN);
  canvas.rows({ x: box.x - 1, y, width: split - 1, height: perColumn }, left);
  canvas.rows({ x: box.x - 1 + split, y, width: width - split, height: perColumn }, right);
}
